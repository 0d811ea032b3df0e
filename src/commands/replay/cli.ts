import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { recordFrom } from "../../runner/records/plain-record.js";
import { retell } from "../play/retell.js";
import { REPLAY_OPTIONS, type ReplayResult, replay } from "./command.js";

function verdictText({ mismatch, checkedAgainst, file }: ReplayResult): string {
  if (file) {
    const { where, games, differing } = file;
    const others = ` Of the file's ${plural(games, "game")}, ${differing === 0 ? "none" : formatCount(differing)} differ. Pick one with --game N.`;
    const verdict = mismatch ? `This differs from ${where}: ${mismatch}.` : "This agrees with the record.";
    return games > 1 ? verdict + others : verdict;
  }
  if (mismatch) return `This differs from the run: ${mismatch}.`;
  return checkedAgainst
    ? "This agrees with the game's row in games.csv."
    : "The run has no games.csv to check this against.";
}

function* replayText(result: ReplayResult): Generator<string> {
  if (result.outcome === "forfeit") {
    yield `Game ${result.game} was not played. ${result.strategy} forfeited it, because ${result.message}`;
    return;
  }
  yield* retell(result.rules, recordFrom(result, result.rules));
  yield `\n${verdictText(result)}`;
}

export const command = libraryCommand({
  options: REPLAY_OPTIONS,
  call: replay,
  text: replayText,
  exitCode: ({ mismatch }) => (mismatch ? Exit.difference : Exit.done),
  examples: [
    ["replay reports/bot --game 4711", "show any game of a run"],
    ["replay my-game.jsonl", "show a recorded game, which needs none of its strategies"],
  ],
});
