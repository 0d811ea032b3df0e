// From what the user named to the commands that start console programs.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { extname, join, parse, resolve } from "node:path";
import { InputError, quote } from "../../../io/errors.js";
import { isFolder, listFolder } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { shellWord } from "../../../io/text.js";

export interface ConsoleProgram {
  readonly name: string;
  readonly command: string;
  /** Why a submission cannot be run, and what to do. It then has no command. */
  readonly obstacle?: string;
}

/** Windows has no permission to execute, and goes by the ending. */
const WINDOWS_PROGRAMS = [".exe", ".com", ".bat", ".cmd"];
const NOT_EXECUTABLE = 'is not executable. Compile it, or give a command such as "cmd:python3 uno.py".';

/** The command in `cmd:python3 uno.py`. */
export function parseCommand(text: string): string | undefined {
  const command = /^cmd:(.*)$/is.exec(text)?.[1].trim();
  if (command === "") throw new InputError('"cmd:" needs a command after it, as in "cmd:node adapter.js".');
  return command;
}

function programAt(path: string, platform: NodeJS.Platform): ConsoleProgram {
  const cannotRun = (obstacle: string): ConsoleProgram => ({ name: path, command: "", obstacle });
  if (!existsSync(path)) return cannotRun("is a link that leads nowhere. Mend it.");
  const stats = statSync(path);
  if (stats.isDirectory()) return cannotRun("is a folder. Name the program in it, or compile that beside the others.");
  if (!stats.isFile()) return cannotRun(NOT_EXECUTABLE);
  if (platform === "win32") {
    if (!WINDOWS_PROGRAMS.includes(extname(path).toLowerCase())) return cannotRun(NOT_EXECUTABLE);
    // cmd.exe expands %NAME% even between quotes, and takes an escape only outside them.
    return { name: path, command: `"${resolve(path).replaceAll("%", '"^%"')}"` };
  }
  try {
    accessSync(path, constants.X_OK);
    return { name: path, command: `exec ${shellWord(resolve(path))}` };
  } catch {
    return cannotRun(NOT_EXECUTABLE);
  }
}

/** Every entry is a submission, except hidden ones and the source of a program beside it, as ann.cpp is of ann. */
function submissionsIn(folder: string, platform: NodeJS.Platform): ConsoleProgram[] {
  const names = listFolder(folder).filter((name) => !name.startsWith("."));
  if (names.length === 0) throw new InputError(`the folder ${folder} is empty. Compile the programs into it.`);
  const entries = names.map((name) => programAt(join(folder, name), platform));
  const built = new Set(entries.flatMap((entry) => (entry.obstacle ? [] : builtName(entry.name))));
  return entries.filter((entry) => !entry.obstacle || !built.has(parse(entry.name).name));
}

function builtName(path: string): string {
  const { base, name, ext } = parse(path);
  return [...WINDOWS_PROGRAMS, ".out"].includes(ext.toLowerCase()) ? name : base;
}

function programsNamed(text: string, platform: NodeJS.Platform): ConsoleProgram[] {
  const command =
    parseCommand(text) ?? (/\s/.test(text) && !existsSync(text.trim()) && !existsSync(text) ? text : undefined);
  if (command !== undefined) return [{ name: text, command }];
  if (!existsSync(text))
    throw new InputError(`there is no program ${quote(text)}. Check the path, or write "cmd:" before a command.`);
  if (isFolder(text)) return submissionsIn(text, platform);
  const program = programAt(text, platform);
  if (program.obstacle) throw new InputError(`${text} ${program.obstacle}`);
  return [program];
}

/** Each text is an executable file, a folder of submissions, or a command. */
export function findPrograms(texts: readonly string[], platform = process.platform): ConsoleProgram[] {
  const programs = texts.flatMap((text) => programsNamed(text, platform));
  if (programs.length <= LIMITS.folderEntries) return programs;
  throw new InputError(`that is over the limit of ${LIMITS.folderEntries} programs. Verify them in parts.`);
}
