import { showLadder, writeLadderReport } from "../ladder/command.js";
import { hasLadder } from "../ladder/ladder-file.js";
import { argument, readText } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { MESSAGES } from "../shared/options/shared.js";
import { readResults, writePage } from "../shared/report/files.js";
import { reportOf } from "../shared/report/report.js";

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
