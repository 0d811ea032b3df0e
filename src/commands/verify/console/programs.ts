// From what the user named to the commands that start console programs.
import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, quote } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { shellWord } from "../../../io/text.js";

export interface ConsoleProgram {
  readonly name: string;
  readonly command: string;
}

/** The command in `cmd:python3 uno.py`. */
export function commandIn(text: string): string | undefined {
  const command = /^cmd:(.*)$/is.exec(text)?.[1].trim();
  if (command === "") throw new InputError('"cmd:" needs a command after it, as in "cmd:node adapter.js".');
  return command;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const programAt = (path: string): ConsoleProgram => ({ name: path, command: `exec ${shellWord(resolve(path))}` });

function programsNamed(text: string): ConsoleProgram[] {
  const command =
    commandIn(text) ?? (/\s/.test(text) && !existsSync(text.trim()) && !existsSync(text) ? text : undefined);
  if (command !== undefined) return [{ name: text, command }];
  if (!existsSync(text))
    throw new InputError(`there is no program ${quote(text)}. Check the path, or write "cmd:" before a command.`);
  if (isExecutable(text)) return [programAt(text)];
  if (!statSync(text).isDirectory()) {
    throw new InputError(`${text} is not executable. Compile it, or give a command such as "cmd:python3 uno.py".`);
  }
  const paths = readdirSync(text)
    .sort()
    .map((name) => join(text, name))
    .filter(isExecutable);
  if (paths.length === 0)
    throw new InputError(`the folder ${text} holds no executable file. Compile the programs into it.`);
  return paths.map(programAt);
}

/** Each is an executable file, a folder of them, or a command. */
export function programsOf(texts: readonly string[]): ConsoleProgram[] {
  const programs = texts.flatMap(programsNamed);
  if (programs.length <= LIMITS.folderEntries) return programs;
  throw new InputError(`that is over the limit of ${LIMITS.folderEntries} programs. Verify them in parts.`);
}
