import { readResults, writePage } from "../report/files.js";
import { reportOf } from "../report/report.js";
import { hasLadder } from "../storage/ladders/ladder-file.js";
import { showLadder, writeLadderReport } from "./ladder.js";
import { argument, readText } from "./options/kinds.js";
import { type OptionsOf, readOptions } from "./options/option.js";
import { MESSAGES } from "./options/shared.js";

export const REPORT_OPTIONS = {
  folder: argument<string, string>("a folder that was written with --out", readText),
  ...MESSAGES,
};

export interface ReportOptions extends OptionsOf<typeof REPORT_OPTIONS> {}

export interface ReportResult {
  readonly format: 1;
  /** The path of the page. */
  readonly report: string;
}

/** Writes the report.html of a run or a ladder again, from its stored results. */
export async function report(given: ReportOptions): Promise<ReportResult> {
  const { folder } = readOptions("report", REPORT_OPTIONS, given);
  if (hasLadder(folder)) return { format: 1, report: await writeLadderReport(folder, await showLadder({ folder })) };
  return { format: 1, report: await writePage(folder, reportOf(await readResults(folder))) };
}
