import { join, resolve } from "node:path";
import type { Entrant } from "../bots/entrant.js";
import { withRelativeImports } from "../bots/fingerprint.js";

/** The paths of the files that a strategy, or a file of facts, is made of or reads. */
export function codeFiles({ source, inputs = {} }: Pick<Entrant, "source" | "inputs">): string[] {
  const modules = source.kind === "file" ? withRelativeImports(join(source.folder, source.name)) : [];
  return [...modules, ...Object.keys(inputs).map((path) => resolve(source.folder, path))];
}
