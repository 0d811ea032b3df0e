import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { destinationOf, writeThrough } from "./destination.js";
import { codeOf, InputError, reasonOf } from "./errors.js";

export class WriteError extends InputError {
  constructor(path: string, cause: unknown, fix = "Fix that, or choose another place.") {
    super(`cannot write ${path}: ${reasonOf(cause)}. ${fix}`, { cause });
  }
}

/** Runs a file operation, and turns its failure into an error that a user can act on. */
export function writing<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new WriteError(path, error);
  }
}

/** Makes a folder and its parents. Node's own `recursive` never returns for some places, such as under /proc. */
export function makeFolder(path: string): void {
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) === "EEXIST" && statSync(path).isDirectory()) return;
    if (codeOf(error) !== "ENOENT" || existsSync(dirname(path))) throw error;
    makeFolder(dirname(path));
    makeFolder(path);
  }
}

function replaceFile(path: string, content: string): void {
  const draft = `${path}.draft`;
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
export function writeWhole(path: string, content: string): void {
  writing(path, () => {
    const destination = destinationOf(path);
    if (destination.kind === "file") replaceFile(destination.path, content);
    else writeThrough(destination, content);
  });
}

/** Whether `writeWhole` would take the place of a file that is there now. */
export const wouldReplace = (path: string): boolean => existsSync(path) && destinationOf(path).kind === "file";

/** Refuses, before any work is done, a path that `writeWhole` would fail on. */
export function checkWritable(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) throw new InputError(`${path} is a folder. Name a file.`);
  writing(path, () => {
    const { kind, path: target } = destinationOf(path);
    if (kind === "descriptor") return;
    if (kind !== "file") return accessSync(target, constants.W_OK);
    makeFolder(dirname(target));
    writeFileSync(`${target}.draft`, "");
    rmSync(`${target}.draft`);
  });
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
