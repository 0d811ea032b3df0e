import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, InputError, reasonOf } from "../input/errors.js";

/** Runs a file operation, and turns its failure into an error that a user can act on. */
export function writing<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot write ${path}: ${reasonOf(error)}. Fix that, or choose another place.`);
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

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
