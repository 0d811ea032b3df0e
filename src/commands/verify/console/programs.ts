// From what the user named to the commands that start console programs.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { extname, join, parse, relative, resolve } from "node:path";
import { InputError, quote } from "../../../io/errors.js";
import { isFolder, listFolder } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { startsLike } from "../../../io/overwriting.js";
import { shellWord } from "../../../io/text.js";

/** The commands of --build and --start. */
export interface Recipe {
  readonly build?: string;
  readonly start?: string;
}

export interface ConsoleProgram {
  readonly name: string;
  readonly command: string;
  /** Where it runs, if not in the working folder. */
  readonly folder?: string;
  /** For a submission that has to be made ready first. It then has no command, and its name is its path. */
  readonly recipe?: Recipe;
  /** Why a submission cannot be run, and what to do. It then has no command. */
  readonly obstacle?: string;
}

/** Windows has no permission to execute, and goes by the ending. */
const WINDOWS_PROGRAMS = [".exe", ".com", ".bat", ".cmd"];
const NOT_EXECUTABLE = 'is not executable. Give --build to compile it, or a command such as "cmd:python3 uno.py".';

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
  if (stats.isDirectory()) return programIn(path, platform);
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

/** Some disks mark every file as executable, so a program must also begin as one: a script, ELF or Mach-O. */
const PROGRAM_START = /^(#!|\x7fELF|\ufffd)/;
const DEEPEST = 3;

/** The one program that lies least deep in a student's folder, of those that pass the test. */
export function programIn(
  folder: string,
  platform = process.platform,
  isWanted = (_: string): boolean => true,
): ConsoleProgram {
  const cannotRun = (obstacle: string): ConsoleProgram => ({ name: folder, command: "", obstacle });
  for (let depth = 0, folders = [folder]; depth < DEEPEST; depth++) {
    const paths = folders.flatMap((one) => visibleNames(one).map((name) => join(one, name)));
    const programs = paths
      .filter((path) => !isFolder(path) && isWanted(path))
      .map((path) => programAt(path, platform))
      .filter(({ name, obstacle }) => !obstacle && (platform === "win32" || startsLike(name, PROGRAM_START)));
    if (programs.length === 1) return { name: folder, command: programs[0].command, folder };
    const names = programs.map(({ name }) => relative(folder, name)).join(", ");
    if (programs.length > 1) return cannotRun(`has several programs: ${names}. Say which with --start.`);
    folders = paths.filter(isFolder);
  }
  return cannotRun("is a folder with no program in it. Give --build to compile it, or --start to run a script.");
}

/** An archive that was made on a Mac brings a folder of its own. */
const visibleNames = (folder: string): string[] => listFolder(folder).filter((name) => !/^(\.|__MACOSX$)/.test(name));

/** Every entry is a submission, except hidden ones and the source of a program beside it, as ann.cpp is of ann. */
function submissionsIn(folder: string, recipe: Recipe | undefined, platform: NodeJS.Platform): ConsoleProgram[] {
  const names = visibleNames(folder);
  if (names.length === 0) throw new InputError(`the folder ${folder} is empty. Put the submissions in it.`);
  if (recipe) return names.map((name) => ({ name: join(folder, name), command: "", recipe }));
  const entries = names.map((name) => programAt(join(folder, name), platform));
  const built = new Set(entries.flatMap((entry) => (entry.obstacle || entry.folder ? [] : builtName(entry.name))));
  return entries.filter((entry) => !entry.obstacle || isFolder(entry.name) || !built.has(parse(entry.name).name));
}

function builtName(path: string): string {
  const { base, name, ext } = parse(path);
  return [...WINDOWS_PROGRAMS, ".out"].includes(ext.toLowerCase()) ? name : base;
}

function programsNamed(text: string, recipe: Recipe | undefined, platform: NodeJS.Platform): ConsoleProgram[] {
  const command =
    parseCommand(text) ?? (/\s/.test(text) && !existsSync(text.trim()) && !existsSync(text) ? text : undefined);
  if (command !== undefined && recipe)
    throw new InputError(
      `--build and --start are for files and folders, and ${quote(text)} is a command. Leave them out.`,
    );
  if (command !== undefined) return [{ name: text, command }];
  if (!existsSync(text))
    throw new InputError(`there is no program ${quote(text)}. Check the path, or write "cmd:" before a command.`);
  if (isFolder(text)) return submissionsIn(text, recipe, platform);
  if (recipe) return [{ name: text, command: "", recipe }];
  const program = programAt(text, platform);
  if (program.obstacle) throw new InputError(`${text} ${program.obstacle}`);
  return [program];
}

/** Each text is an executable file, a folder of submissions, or a command. */
export function findPrograms(
  texts: readonly string[],
  { build, start }: Recipe = {},
  platform = process.platform,
): ConsoleProgram[] {
  const recipe = (build ?? start) === undefined ? undefined : { build, start };
  const programs = texts.flatMap((text) => programsNamed(text, recipe, platform));
  if (programs.length <= LIMITS.folderEntries) return programs;
  throw new InputError(`that is over the limit of ${LIMITS.folderEntries} programs. Verify them in parts.`);
}
