import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { findOwner } from "../../runner/folder/output-folder.js";
// biome-ignore lint/suspicious/noImportCycles: the list loads this file on demand, and is read only in `perform`.
import { COMMANDS } from "../index.js";
import { showLadder, writeLadderReport } from "../ladder/command.js";
import { hasLadder } from "../ladder/ladder-file.js";
import { defineCommand, libraryFunction } from "../shared/command.js";
import { requiredPath } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { MESSAGES } from "../shared/options/shared.js";
import { readResults, resultName, writePage } from "../shared/report/files.js";

const OPTIONS = {
  folder: requiredPath("<folder>", "a folder that was written with --out"),
  ...MESSAGES,
};

export interface ReportOptions extends OptionsOf<typeof OPTIONS> {}

export interface ReportResult {
  readonly format: 1;
  /** The path of the page. */
  readonly report: string;
}

async function perform({ folder }: Checked<typeof OPTIONS>): Promise<ReportResult> {
  if (hasLadder(folder)) return { format: 1, report: await writeLadderReport(folder, await showLadder({ folder })) };
  const hasResult = (name: string): boolean => existsSync(join(folder, resultName(name)));
  const owner = findOwner(folder);
  const maker = Object.keys(COMMANDS).find((name) => (owner ?? name) === name && hasResult(name));
  const files = maker && (await COMMANDS[maker]()).files;
  if (files) return { format: 1, report: await writePage(folder, files.report(await readResults(folder, files))) };
  throw new InputError(
    `${folder} holds no results. Name a folder that was written with --out, or finish its run with --resume.`,
  );
}

export const command = defineCommand({
  name: "report",
  summary: "write a folder's report.html again",
  examples: [["report reports/bot", "write reports/bot/report.html again"]],
  options: OPTIONS,
  perform,
  text: (result) => `The report is ${result.report}`,
});

/** Writes the report.html of a folder or a ladder again, from its stored results. */
export const report = libraryFunction("report", command);
