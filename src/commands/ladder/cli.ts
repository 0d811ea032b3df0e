// What `ladder add` and `ladder show` both print.

import { warn } from "../../cli/print.js";
import { storyText } from "../../report/terminal.js";
import { ladderReport } from "./report.js";
import type { LadderResult } from "./result.js";

export const ladderText = (result: LadderResult): string => storyText(ladderReport(result));

export function warnOfLadder(result: LadderResult): void {
  for (const warning of ladderReport(result).warnings) warn(warning);
}
