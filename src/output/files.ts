import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, InputError, reasonOf } from "../input/errors.js";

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

/** Writes a file whole or not at all, making its folder if need be. */
export function writeWhole(path: string, content: string): void {
  const draft = `${path}.draft`;
  writing(path, () => {
    if (!existsSync(dirname(path))) makeFolder(dirname(path));
    try {
      writeFileSync(draft, content, { flush: true });
      renameSync(draft, path);
    } finally {
      if (existsSync(draft)) rmSync(draft);
    }
  });
}

/** Refuses, before any work is done, a path that `writeWhole` would fail on. */
export function checkWritable(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) throw new InputError(`${path} is a folder. Name a file.`);
  writing(path, () => {
    makeFolder(dirname(path));
    writeFileSync(`${path}.draft`, "");
    rmSync(`${path}.draft`);
  });
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
