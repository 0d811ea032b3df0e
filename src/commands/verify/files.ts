// The folder that `verify` writes.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { checkWritable, writeWhole, writing } from "../../io/files.js";
import { VERSION } from "../../io/package.js";
import type { Report } from "../../report/document.js";
import { PAGE, writeResults } from "../shared/report/files.js";
import { scenarioYaml, type Verified, verifyStory } from "./report.js";

const SCENARIOS = "scenarios.yaml";
const NAMES = ["verify.json", "programs.csv", "causes.csv", SCENARIOS, PAGE];

/** Refuses, before any work is done, a folder that cannot be written or whose files would be lost. */
export function checkFolder(folder: string, overwrite: boolean): void {
  const old = NAMES.find((name) => existsSync(join(folder, name)));
  if (old && !(overwrite && existsSync(join(folder, NAMES[0])))) {
    const fix = existsSync(join(folder, NAMES[0])) ? ", or add --overwrite to replace it" : "";
    throw new InputError(`${folder} already holds ${old}. Choose another folder${fix}.`);
  }
  checkWritable(join(folder, PAGE));
}

/** `document` is what `--json` prints. */
export async function writeFolder(
  folder: string,
  results: readonly Verified[],
  document: unknown,
  { bom, ...about }: Pick<Report, "rules" | "seed" | "command"> & { readonly bom: boolean },
): Promise<void> {
  const report: Report = {
    ...verifyStory(results),
    ...about,
    warnings: results.flatMap(({ program, notes }) => notes.map((note) => `${program}: ${note}`)),
    reassurance: "A game is checked up to its first difference, so mending one cause may bring another to light.",
    version: VERSION,
  };
  for (const name of NAMES) writing(folder, () => rmSync(join(folder, name), { force: true }));
  await writeResults(folder, "verify", document, report, bom);
  const scenarios = results.flatMap(({ causes }) => causes.flatMap(({ scenario }) => scenario ?? []));
  if (scenarios.length > 0) writeWhole(join(folder, SCENARIOS), `${scenarios.map(scenarioYaml).join("\n\n")}\n`);
}
