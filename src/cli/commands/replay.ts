import { existsSync, statSync } from "node:fs";
import { catalog } from "../../catalog.js";
import { Arena } from "../../executors/arena.js";
import { InputError } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { formatCount } from "../../input/numbers.js";
import { plural } from "../../output/text.js";
import { retell } from "../../play/retell.js";
import { readRecords, type StoredGame } from "../../storage/records/record-file.js";
import { replay } from "../../storage/records/replay.js";
import { findGame, mismatchOf } from "../../storage/runs/find-game.js";
import { readJobFile } from "../../storage/runs/job-file.js";
import { type Command, Exit } from "../args.js";
import { valued } from "../flags.js";
import { interruption } from "../interruption.js";
import { print, warn } from "../print.js";

function conclude(mismatch: string | undefined, agreement: string): number {
  print(`\n${mismatch ?? agreement}`);
  return mismatch ? Exit.difference : Exit.done;
}

async function replayFromFolder(folder: string, game: number | undefined): Promise<number> {
  const file = readJobFile(folder);
  if (game === undefined) throw new InputError(`say which game of ${folder} to show, as in --game 0.`);
  const arena = new Arena({ catalog, limits: file.job.limits, signal: interruption(), warn });
  const found = await findGame(folder, file, game, arena).finally(() => arena.close());
  const { rules, record, row, faultRow, changes, isFromRecord } = found;
  for (const change of changes)
    warn(
      `${change}${isFromRecord ? ". This is the game as it was recorded." : ", so this may not be the game that was played."}`,
    );
  if (!record) {
    print(`Game ${game} was not played. ${faultRow?.strategy} forfeited it, because ${faultRow?.message}`);
    return Exit.done;
  }
  const retold = retell(rules, record);
  print(retold.lines.join("\n"));
  const mismatch = retold.mismatch ?? mismatchOf(found);
  const agreement = row
    ? "This agrees with the game's row in games.csv."
    : "The run has no games.csv to check this against.";
  return conclude(mismatch && `This differs from the run: ${mismatch}.`, agreement);
}

function isMoreOfAGame({ record }: StoredGame, { record: other }: StoredGame): boolean {
  return other.outcome === "abandoned" && (record.outcome !== "abandoned" || record.moves.length > other.moves.length);
}

/**
 * Without a game's number, every game is checked. The first that differs is shown, or else the first that was played
 * to its end, or else the longest.
 */
function replayFromRecord(path: string, game: number | undefined): number {
  let shown: StoredGame | undefined;
  let games = 0;
  let differing = 0;
  for (const stored of readRecords(path)) {
    if (game !== undefined && stored.record.game !== game) continue;
    games++;
    if (replay(stored.rules, stored.record) && differing++ === 0) shown = stored;
    else if (differing === 0 && (!shown || isMoreOfAGame(stored, shown))) shown = stored;
    if (game !== undefined) break;
  }
  if (!shown)
    throw new InputError(
      `${path} has no game${game === undefined ? "" : ` ${formatCount(game)}`}. Games count from 0.`,
    );
  const { lines, mismatch } = retell(shown.rules, shown.record);
  print(lines.join("\n"));
  const others =
    games > 1
      ? ` Of the file's ${plural(games, "game")}, ${differing === 0 ? "none" : formatCount(differing)} differ. Pick one with --game N.`
      : "";
  return conclude(
    mismatch && `This differs from ${shown.where}: ${mismatch}.${others}`,
    `This agrees with the record.${others}`,
  );
}

export const command: Command = {
  flags: { game: valued("the game's number, from 0") },
  examples: [
    ["replay reports/bot --game 4711", "any game of a run"],
    ["replay my-game.jsonl", "a record, without the strategies that played it"],
  ],
  async run(args) {
    const [path] = args.all("path");
    const game = args.count("game", 0, LIMITS.gamesPerCommand);
    return existsSync(path) && statSync(path).isDirectory()
      ? replayFromFolder(path, game)
      : replayFromRecord(path, game);
  },
};
