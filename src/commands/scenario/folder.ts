import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type DataPart, readData } from "../../io/data-file.js";
import { failureReason, InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { parseScenarios, type Scenario } from "./file.js";

const DATA_FILE = /\.(ya?ml|json)$/i;

function* walk(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith(".") && name !== "node_modules",
  );
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.isDirectory()) yield* walk(join(folder, entry.name));
    else if (DATA_FILE.test(entry.name)) yield join(folder, entry.name);
  }
}

function listDataFiles(folder: string): string[] {
  const files: string[] = [];
  try {
    for (const file of walk(folder)) if (files.push(file) > LIMITS.folderEntries) break;
  } catch (error) {
    throw new InputError(`cannot read ${folder}: ${failureReason(error)}. Check the path.`);
  }
  if (files.length <= LIMITS.folderEntries) return files;
  throw new InputError(`${folder} is over the limit of ${LIMITS.folderEntries} files. Name its folders one by one.`);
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
    const isFolder = existsSync(path) && statSync(path).isDirectory();
    const found = (isFolder ? listDataFiles(path) : [path]).flatMap((file) => {
      const data = readData(file, "a scenario");
      if (!isRuleFile(data)) return parseScenarios(data, file).map((scenario) => ({ file, scenario }));
      if (!isFolder)
        data.refuse("this is a rule file, and not a scenario. Name it in a scenario's rules, or with --rules.");
      note(`${file} is a rule file, and is not run.`);
      return [];
    });
    if (found.length === 0)
      throw new InputError(`the folder ${path} holds no scenario. Put .yaml or .json files in it.`);
    return found;
  });
}
