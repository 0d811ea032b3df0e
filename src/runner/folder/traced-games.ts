import { setImmediate } from "node:timers/promises";
import type { Rules } from "../../core/index.js";
import { parseGameLine } from "../records/game-line.js";
import { hasTrace, tracedPieces } from "../records/trace.js";
import type { GrowingFile } from "./growing-file.js";

const BLOCK_LENGTH = 2 ** 20;

/** Adds games' lines to a record, with the traces that a worker had no room for. False means that the signal came. */
export async function addTraced(file: GrowingFile, lines: string, rules: Rules, signal: AbortSignal): Promise<boolean> {
  let block = "";
  for (const line of lines.split("\n").slice(0, -1)) {
    for (const piece of hasTrace(line) ? [`${line}\n`] : tracedPieces(line, rules, parseGameLine(line, rules))) {
      block += piece;
      if (block.length < BLOCK_LENGTH) continue;
      file.add(block);
      block = "";
      await setImmediate();
      if (signal.aborted) return false;
    }
  }
  file.add(block);
  return true;
}
