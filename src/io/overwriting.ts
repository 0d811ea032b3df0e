// No command replaces a file that it did not write, or one that it reads. These checks come before any work is done.
import { type BigIntStats, closeSync, lstatSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "./errors.js";
import { checkWritable, withWriteError } from "./files.js";

/** A kind of file that a command saves, and may save again. */
export interface FileKind {
  /** As in "a baseline". */
  readonly what: string;
  /** What the start of such a file matches, if we wrote it. */
  readonly start: RegExp;
}

const START_BYTES = 64 * 1024;

function statIfAny(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

export function startsLike(path: string, start: RegExp): boolean {
  if (!statIfAny(path)?.isFile()) return false;
  const bytes = Buffer.alloc(START_BYTES);
  const file = withWriteError(path, () => openSync(path, "r"));
  try {
    return start.test(bytes.toString("utf8", 0, readSync(file, bytes)));
  } finally {
    closeSync(file);
  }
}

/** Refuses a path that cannot be written, or that holds a file of another kind. Gives whether it holds one of this. */
export function checkOutputFile(path: string, { what, start }: FileKind, fix = "Choose another name."): boolean {
  if (!checkWritable(path) || !statIfAny(path)?.size) return false;
  if (startsLike(path, start)) return true;
  throw new InputError(`${path} exists, and is not ${what} that uno-arena wrote. ${fix}`);
}

/** The same for a model or a tuned file, which can be named as a strategy only by its ending. */
export function checkStrategyFile(path: string, kind: FileKind): void {
  if (!/\.json$/i.test(path)) throw new InputError(`${kind.what}'s file must end in .json. Try --save ${path}.json.`);
  checkOutputFile(path, kind);
}

/** Files are told apart by the disk, so links, letter case and relative paths hide nothing. */
export function isSameFile(path: string, other: string): boolean {
  const [a, b] = [path, other].map(statIfAny);
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

export function checkNotInputs(outputs: readonly string[], inputs: readonly string[]): void {
  const lost = outputs.find((output) => inputs.some((input) => isSameFile(output, input)));
  if (lost) throw new InputError(`${lost} is read by this command, which would replace it. Write to another place.`);
}

/** Those of the names that the folder has, be it only as a link that leads nowhere. */
export function namesIn(folder: string, names: readonly string[]): string[] {
  return withWriteError(folder, () => names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })));
}
