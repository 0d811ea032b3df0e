// What `ladder add` and `ladder show` both print.
import type { LadderResult } from "../experiments/ladder/result.js";
import { ladderReport } from "../report/ladder.js";
import { storyText } from "../report/terminal.js";
import { warn } from "./print.js";

export const ladderText = (result: LadderResult): string => storyText(ladderReport(result));

export function warnOfLadder(result: LadderResult): void {
  for (const warning of ladderReport(result).warnings) warn(warning);
}
