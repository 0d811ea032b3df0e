import { dirname, join, resolve } from "node:path";
import type { Entrant } from "../../../bots/entrant.js";
import { isInPackage } from "../../../bots/files/specifiers.js";
import { isFile } from "../../../io/files.js";
import { builtPath } from "../../../io/package.js";
import { configsFor, SCRIPT, withImports } from "./modules.js";
import { filesInParams, filesNamedInCode, quotedPaths, readCommand, readWithoutComments } from "./named-files.js";
import { isConfig, isHidden, isInside, isPythonPackage } from "./paths.js";

const SYSTEM = /^\/(proc|sys|dev|etc|usr\/(s?bin|lib\w*|share)|s?bin|lib\w*)\//;
const FINDS_OWN_FOLDER = /import\.meta|__dirname|__filename|require\.resolve/;

/** The folder of the package in a node_modules that holds this file. */
export const packageFolder = (path: string): string | undefined =>
  /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0];

/** Every file that the entrant may need, given those that it was seen to `read`. Its own code comes first. */
export async function findNeededFiles(entrant: Entrant, read: readonly string[]): Promise<string[]> {
  const { kind, folder, name } = entrant.source;
  const isProgram = kind === "program";
  const entries = isProgram ? readCommand(entrant.source).files : [join(folder, name)];
  const loaded = Object.keys(isProgram ? {} : (entrant.inputs ?? {})).map((path) => resolve(folder, path));
  const seen = read.filter((path) => !isInPackage(path) && !isConfig(path));
  const known = [...new Set([...entries, ...Object.values(filesInParams(entrant)), ...loaded, ...seen].filter(isFile))];
  const scripts = known.filter((path) => SCRIPT.test(path) && !isPythonPackage(path));
  const modules = scripts.length > 0 ? await withImports(scripts) : [];
  // Of all that was read in a node_modules, the rest is uno-arena's own.
  const packages = new Set(modules.map(packageFolder));
  const packageData = read.filter((path) => isInPackage(path) && packages.has(packageFolder(path)));
  const files = new Set([...known, ...modules, ...packageData]);

  let allCode = "";
  const starts = [folder, ...entries.filter((entry) => !isHidden(entry, folder)).map((entry) => dirname(entry))];
  for (const file of files) {
    if (isHidden(file, folder) || isPythonPackage(file) || (isInPackage(file) && !isInPackage(folder))) continue;
    const code = await readWithoutComments(file);
    allCode += code;
    for (const named of filesNamedInCode(file, code, starts)) if (!isHidden(named, folder)) files.add(named);
  }
  // A file that never asks where it lies can only mean the working folder.
  if (!isProgram && /["'](node:)?fs\b/.test(allCode) && !FINDS_OWN_FOLDER.test(allCode))
    for (const path of quotedPaths(allCode.replace(/(from|import\(?|require\()["'].*?["']/g, "")))
      if (isFile(path) && !isHidden(resolve(path), folder)) files.add(resolve(path));

  const isOwn = (path: string): boolean =>
    isPythonPackage(path) || isInside(folder, path) || !(SYSTEM.test(path) || isInside(builtPath(""), path));
  return [...new Set([...files, ...configsFor(modules, folder, isProgram)])].filter(isFile).filter(isOwn);
}
