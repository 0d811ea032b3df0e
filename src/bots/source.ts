import { isAbsolute, relative, sep } from "node:path";
import type { Source } from "./entrant.js";

/** A path that means the same on every system, and that cannot be taken for a built-in name. */
export function pathFrom(folder: string, path: string): string {
  const way = relative(folder, path).split(sep).join("/") || ".";
  return /^\.\.?(\/|$)/.test(way) || isAbsolute(way) ? way : `./${way}`;
}

/** How a source is typed in its own folder. */
export function formatSource({ kind, name }: Source): string {
  return { builtin: name, file: `./${name}`, program: `cmd:${name}` }[kind];
}
