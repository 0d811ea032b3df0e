// The files that a strategy depends on beyond those in its hash, and whether they are still as they were.

import { extname, join, resolve } from "node:path";
import { InputError } from "../io/errors.js";
import { isFile } from "../io/files.js";
import type { Code, Entrant, Source } from "./entrant.js";
import { filesNamedIn, hashFiles, withRelativeImports } from "./fingerprint.js";
import { pathFrom } from "./source.js";
import type { ParamSpecs, Params } from "./strategy.js";

/** Any other file may be one that the bot itself writes, such as a log. */
const CODE_ENDING = /^\.([cm]?[jt]s|py|rb|pl|php|lua|r|jl|sh|jar|exe)$/i;

/** By path from the strategy's folder: the hashes of what it has `read`, and of files that its command or parameters name. */
export function hashInputs(
  source: Source,
  read: readonly string[],
  params: Params,
  specs: ParamSpecs = {},
): Entrant["inputs"] {
  const { kind, folder, name } = source;
  if (kind === "builtin") return undefined;
  const texts = Object.entries(params).filter(([, value]) => typeof value === "string" && !value.includes("\0"));
  // A choice is written in the strategy, so a file that it names lies there, and not where the user happens to be.
  const named = texts.flatMap(([key, text]) =>
    ["choices" in specs[key] ? folder : ".", folder].map((from) => resolve(from, String(text))),
  );
  const modules = kind === "file" ? withRelativeImports(join(folder, name)) : [];
  const all = [...read, ...named, ...(kind === "program" ? filesNamedIn(source) : [])];
  const paths = all.filter((path) => isFile(path) && !modules.includes(path)).sort();
  if (paths.length === 0) return undefined;
  return Object.fromEntries(paths.map((path) => [pathFrom(folder, path), hashFiles([path])]));
}

/** The paths of the files that a strategy, or a file of facts, is made of or reads. */
export function codeFiles({ source, inputs = {} }: Code): string[] {
  const modules = source.kind === "file" ? withRelativeImports(join(source.folder, source.name)) : [];
  return [...modules, ...Object.keys(inputs).map((path) => resolve(source.folder, path))];
}

/** The first of its files that is no longer as it was when it was entered. */
export function findChangedFile({ source, hash, inputs = {} }: Code, isCodeOnly = false): string | undefined {
  const { kind, folder, name } = source;
  if (kind === "file" && hashFiles(withRelativeImports(join(folder, name))) !== hash)
    return `${name}, or a file that it imports,`;
  return Object.keys(inputs).find(
    (path) => (!isCodeOnly || CODE_ENDING.test(extname(path))) && hashFiles([resolve(folder, path)]) !== inputs[path],
  );
}

/** For code that has just been loaded: new code must not play under the old hash. */
export function requireUnchanged(all: readonly Code[]): void {
  for (const code of all) {
    const changed = findChangedFile(code, true);
    if (changed) throw new InputError(`${changed} has changed since the start. Put it back, or start again.`);
  }
}
