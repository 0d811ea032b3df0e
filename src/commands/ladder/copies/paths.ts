import { statSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { LIMITS } from "../../../io/limits.js";

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The folder, and each one above it. */
export const foldersUpFrom = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

export const isPythonPackage = (path: string): boolean => /[/\\](site|dist)-packages[/\\]/.test(path);

/** Such a file only says how modules are found and compiled. */
export const isConfig = (path: string): boolean => /(^|[/\\])(package|[tj]sconfig[\w.-]*)\.json$/.test(path);

/** A hidden file, such as .env, may hold secrets, and a ladder may be shared. pnpm keeps its packages in .pnpm. */
export const isHidden = (path: string, botFolder: string): boolean =>
  /(^|[/\\])\.(?!\.?([/\\]|$)|pnpm[/\\])/.test(relative(botFolder, path));

/** A copy uses such a file where it is, for as long as it does not change. */
export const staysInPlace = (path: string, botFolder: string): boolean =>
  isHidden(path, botFolder) || isPythonPackage(path) || statSync(path).size > LIMITS.ladderCodeBytes;
