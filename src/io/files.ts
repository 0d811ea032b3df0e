import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { findDestination, writeThrough } from "./destination.js";
import { errorCode, failureReason, InputError } from "./errors.js";

export class WriteError extends InputError {
  constructor(path: string, cause: unknown, fix = "Fix that, or choose another place.") {
    super(`cannot write ${path}: ${failureReason(cause)}. ${fix}`, { cause });
  }
}

/** Runs a file operation, and turns its failure into an error that a user can act on. */
export function withWriteError<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new WriteError(path, error);
  }
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The names in a folder, in order. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new InputError(`cannot read ${folder}: ${failureReason(error)}. Check the path.`);
  }
}

/** Makes a folder and its parents. Node's own `recursive` never returns for some places, such as under /proc. */
export function makeFolder(path: string): void {
  try {
    mkdirSync(path);
  } catch (error) {
    if (errorCode(error) === "EEXIST" && statSync(path).isDirectory()) return;
    if (errorCode(error) !== "ENOENT" || existsSync(dirname(path))) throw error;
    makeFolder(dirname(path));
    makeFolder(path);
  }
}

/** A name that no file of the user's has. One that a killed process left is reused. */
const draftPath = (path: string): string => `${path}.uno-arena.draft`;

/** write-file-atomic will not do: it takes a short write to a full disk for a whole one, and it handles signals. */
function replaceFile(path: string, content: string): void {
  const draft = draftPath(path);
  if (!existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    writeFileSync(draft, content, { flush: true });
    if (existsSync(path)) chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Writes a file whole or not at all, making its folder if need be. A link, a pipe or a device stays what it is. */
export function writeAtomically(path: string, content: string): void {
  withWriteError(path, () => {
    const destination = findDestination(path);
    if (destination.kind === "file") replaceFile(destination.path, content);
    else writeThrough(destination, content);
  });
}

/** Refuses a path that `writeAtomically` would fail on. Gives whether it would replace, and not write through, what is there. */
export function checkWritable(path: string): boolean {
  if (isFolder(path)) throw new InputError(`${path} is a folder. Name a file.`);
  return withWriteError(path, () => {
    const { kind, path: target } = findDestination(path);
    if (kind === "file") {
      makeFolder(dirname(target));
      writeFileSync(draftPath(target), "");
      rmSync(draftPath(target));
    } else if (kind !== "descriptor") accessSync(target, constants.W_OK);
    return kind === "file";
  });
}

export function removeFiles(folder: string, names: readonly string[]): void {
  for (const name of names) withWriteError(folder, () => rmSync(join(folder, name), { force: true }));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
