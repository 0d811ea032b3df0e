// A ladder's copy of one version's code. The files keep their places beside each other, so that imports still work.
import { copyFileSync, rmSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Source } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import { makeFolder, writing } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import type { Code } from "./code-files.js";
import { CODE, type LadderEntrant } from "./ladder-file.js";

function commonFolder(folders: readonly string[]): string {
  const isOutside = (way: string): boolean => way.split(sep)[0] === ".." || isAbsolute(way);
  let common = folders[0];
  while (common !== dirname(common) && folders.some((folder) => isOutside(relative(common, folder))))
    common = dirname(common);
  return common;
}

export function checkSize(label: string, files: readonly string[]): void {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  if (files.length <= LIMITS.folderEntries && bytes <= LIMITS.ladderCodeBytes) return;
  throw new InputError(
    `the files of ${label} are over the limit of ${formatCount(LIMITS.folderEntries)} files or ${formatCount(LIMITS.ladderCodeBytes)} bytes that a ladder copies. Keep the large ones in another folder, and read them by absolute paths.`,
  );
}

export function removeCopy(ladder: string, index: number): void {
  rmSync(join(ladder, CODE, String(index)), { recursive: true, force: true });
}

/** Copies the files for the entrant of this index. It gives paths from the ladder's folder. */
export function copyCode(
  ladder: string,
  index: number,
  source: Source,
  { name, files, pathParams }: Code,
): Pick<LadderEntrant, "source" | "files" | "pathParams"> {
  const root = commonFolder([source.folder, ...files.map((file) => dirname(file))]);
  const placeOf = (path: string): string => join(CODE, String(index), relative(root, path)).split(sep).join("/");
  writing(join(ladder, placeOf(root)), () => {
    removeCopy(ladder, index);
    makeFolder(join(ladder, placeOf(source.folder)));
    for (const file of files) {
      makeFolder(join(ladder, placeOf(dirname(file))));
      copyFileSync(file, join(ladder, placeOf(file)));
    }
  });
  return {
    source: { ...source, name, folder: placeOf(source.folder) },
    files: files.map(placeOf),
    pathParams: Object.fromEntries(Object.entries(pathParams).map(([key, file]) => [key, placeOf(file)])),
  };
}
