import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type DataPart, readData } from "../../io/data-file.js";
import { InputError } from "../../io/errors.js";
import { isFolder, listFolder } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { parseScenarios, type Scenario } from "./file.js";

const DATA_FILE = /\.(ya?ml|json)$/i;

/** Links to folders are not followed, as they may go round in a circle. */
function* walk(folder: string): Generator<string> {
  for (const name of listFolder(folder)) {
    const path = join(folder, name);
    if (name.startsWith(".") || name === "node_modules") continue;
    if (isFolder(path) && !lstatSync(path).isSymbolicLink()) yield* walk(path);
    else if (DATA_FILE.test(name)) yield path;
  }
}

function listDataFiles(folder: string): string[] {
  const files: string[] = [];
  for (const file of walk(folder))
    if (files.push(file) > LIMITS.folderEntries)
      throw new InputError(
        `${folder} is over the limit of ${LIMITS.folderEntries} files. Name its folders one by one.`,
      );
  return files;
}

/** A rule file may lie beside the scenarios that test it. */
const isRuleFile = (data: DataPart): boolean =>
  (data.has("extends") || data.has("deck")) &&
  !["hands", "top", "deal", "moves", "expect"].some((key) => data.has(key));

/** All are read before any is run, so that a mistake in one file is not hidden among results. */
export function readScenarios(
  paths: readonly string[],
  note: (text: string) => void,
): { file: string; scenario: Scenario }[] {
  return paths.flatMap((path) => {
    const found = (isFolder(path) ? listDataFiles(path) : [path]).flatMap((file) => {
      const data = readData(file, "a scenario");
      if (!isRuleFile(data)) return parseScenarios(data, file).map((scenario) => ({ file, scenario }));
      if (file === path)
        data.refuse("this is a rule file, and not a scenario. Name it in a scenario's rules, or with --rules.");
      note(`${file} is a rule file, and is not run.`);
      return [];
    });
    if (found.length === 0)
      throw new InputError(`the folder ${path} holds no scenario. Put .yaml or .json files in it.`);
    return found;
  });
}
