// A ladder's copy of one version. The files keep their places beside each other, so that imports and paths still work.
import { copyFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { Entrant } from "../../../bots/entrant.js";
import { pathFrom } from "../../../bots/source.js";
import { InputError } from "../../../io/errors.js";
import { makeFolder, withWriteError } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { formatCount } from "../../../io/numbers.js";
import { CODE, type LadderEntrant } from "../ladder-file.js";
import { linksAmong } from "./modules.js";
import { filesInParams, readCommand } from "./named-files.js";
import { packageFolder } from "./needs.js";
import { foldersUpFrom, isInside } from "./paths.js";

export const copyFolder = (ladder: string, index: number): string => resolve(ladder, CODE, String(index));

export function removeCopy(ladder: string, index: number): void {
  rmSync(copyFolder(ladder, index), { recursive: true, force: true });
}

function checkSize(label: string, files: readonly string[]): void {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const count = new Set(files.map((file) => packageFolder(file) ?? file)).size;
  if (count <= LIMITS.folderEntries && bytes <= LIMITS.ladderCodeBytes) return;
  throw new InputError(
    `${label} needs more than the limit of ${formatCount(LIMITS.folderEntries)} files and packages, or ${formatCount(LIMITS.ladderCodeBytes)} bytes, that a ladder copies. Keep the large files in a hidden folder, such as .models, and name them in parameters.`,
  );
}

/** Where a file goes, from the folder that the bot's own folder becomes. Nothing in a ladder is hidden. */
export const wayInCopy = (botFolder: string, path: string): string =>
  relative(botFolder, path).replace(/(^|[/\\])\.(?=\w)/g, "$1_");

/** Copies the files for the entrant of this index. It gives paths from the ladder's folder. */
export function copyFiles(
  ladder: string,
  index: number,
  entrant: Entrant,
  files: readonly string[],
): Pick<LadderEntrant, "source" | "files" | "pathParams"> {
  const { source, label } = entrant;
  checkSize(label, files);
  const links = linksAmong(files);
  const all = [...files, ...links.keys()];
  const root = foldersUpFrom(source.folder).find((folder) => all.every((path) => isInside(folder, path))) ?? sep;
  const inCopy = (path: string): string => join(copyFolder(ladder, index), wayInCopy(root, path));
  withWriteError(copyFolder(ladder, index), () => {
    removeCopy(ladder, index);
    for (const folder of [source.folder, ...all.map((path) => dirname(path))]) makeFolder(inCopy(folder));
    for (const file of files) copyFileSync(file, inCopy(file));
    for (const [link, target] of links)
      symlinkSync(relative(dirname(inCopy(link)), inCopy(target)), inCopy(link), "junction");
  });
  const stored = (path: string): string => relative(ladder, inCopy(path)).split(sep).join("/");
  const params = Object.entries(filesInParams(entrant));
  const name = source.kind === "program" ? readCommand(source).command : source.name;
  return {
    source: { kind: source.kind, name, folder: stored(source.folder) },
    files: files.map(stored),
    pathParams: Object.fromEntries(
      params.map(([key, file]) => [key, files.includes(file) ? stored(file) : pathFrom(ladder, file)]),
    ),
  };
}

/** For people: a package stands for all its files. */
export function listFiles(files: readonly string[], botFolder: string): string {
  const nameOf = (file: string): string => {
    const [, name] =
      /^.*(?:node_modules|-packages)[/\\]((?:@[^/\\]+[/\\])?[^/\\]+)/.exec(relative(botFolder, file)) ?? [];
    return name ? `the package ${name}` : relative(botFolder, file);
  };
  return [...new Set(files.map(nameOf))].join(", ");
}
