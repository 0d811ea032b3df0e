// The folder that `verify` writes.
import { join } from "node:path";
import { writeAtomically } from "../../io/files.js";
import { pasteable } from "../../io/text.js";
import type { Report } from "../../report/document.js";
import { scenarioYaml } from "../scenario/writing.js";
import { type ResultFiles, readResults } from "../shared/report/files.js";
import { VERIFY_CSV, verifyStory } from "./report.js";
import type { VerifyResult } from "./result.js";

const SCENARIOS = "scenarios.yaml";

function scenariosIn(results: readonly VerifyResult[]): string[] {
  return results.flatMap(({ causes }) => causes.flatMap(({ scenario }) => (scenario ? scenarioYaml(scenario) : [])));
}

function verifyReport(results: readonly VerifyResult[]): Report {
  const [{ seed, check }] = results;
  return {
    ...verifyStory(results),
    rules: check ? [check.rules] : [],
    seed,
    version: check?.version ?? "1.0.0",
    command: pasteable(check?.command ?? "# These results do not hold their command."),
    warnings: results.flatMap(({ program, notes }) => notes.map((note) => `${program}: ${note}`)),
    reassurance: "A game is checked up to its first difference, so mending one cause may bring another to light.",
  };
}

export const VERIFY_FILES: ResultFiles<VerifyResult> = {
  name: "verify",
  files: [...VERIFY_CSV.map(({ name }) => name), SCENARIOS],
  savedWith: (results) => (scenariosIn(results).length > 0 ? [SCENARIOS] : []),
  read: async (folder) => readResults(folder, "verify", (await import("./result.js")).schema),
  report: verifyReport,
};

export function writeScenarios(folder: string, results: readonly VerifyResult[]): void {
  const scenarios = scenariosIn(results);
  if (scenarios.length > 0) writeAtomically(join(folder, SCENARIOS), `${scenarios.join("\n\n")}\n`);
}
