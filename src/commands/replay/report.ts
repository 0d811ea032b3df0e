import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { parseRecord } from "../../runner/records/record.js";
import { retell } from "../play/retell.js";
import type { ReplayResult } from "./command.js";

function verdictText({ mismatch, checkedAgainst, file }: ReplayResult): string {
  if (file) {
    const { where, games, differing } = file;
    const others = ` Of the file's ${plural(games, "game")}, ${differing === 0 ? "none" : formatCount(differing)} differ. Pick one with --game N.`;
    const verdict = mismatch ? `This differs from ${where}: ${mismatch}.` : `This agrees with the ${checkedAgainst}.`;
    return games > 1 ? verdict + others : verdict;
  }
  if (mismatch) return `This differs from the run: ${mismatch}.`;
  return checkedAgainst
    ? "This agrees with the game's row in games.csv."
    : "The run has no games.csv to check this against.";
}

export function* replayText(result: ReplayResult): Generator<string> {
  if (result.outcome === "forfeit") {
    yield `Game ${result.game} was not played. ${result.strategy} forfeited it, because ${result.message}`;
    return;
  }
  yield* retell(result.rules, parseRecord(result, result.rules), result.step);
  yield `\n${verdictText(result)}`;
}
