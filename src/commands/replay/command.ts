import type { Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import { type Plain, toPlainJson } from "../../io/plain.js";
import { findGame, findRowMismatch } from "../../runner/folder/find-game.js";
import { readReplayableJob } from "../../runner/folder/stored-run.js";
import type { GameRecord } from "../../runner/records/record.js";
import type { StoredGame } from "../../runner/records/record-file.js";
import { findReplayMismatch } from "../../runner/records/replay.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { type GameFile, LOG_RULES, openGameFile } from "../shared/game-file.js";
import { count, requiredPath } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { MESSAGES, SIGNAL, STEP } from "../shared/options/shared.js";
import { replayText } from "./report.js";

const OPTIONS = {
  path: requiredPath("<path>", "a folder that was written with --out, a record, or a log of another program's games"),
  ...LOG_RULES,
  game: count("the game's number, counting from 0", { min: 0, max: LIMITS.gamesPerCommand }),
  ...STEP,
  ...SIGNAL,
  ...MESSAGES,
};

export interface ReplayOptions extends OptionsOf<typeof OPTIONS> {}

interface Verdict {
  readonly format: 1;
  readonly rules: Rules;
  /** How the game goes differently now, or null if it does not. */
  readonly mismatch: string | null;
  /** What it was compared with. A run without games.csv has nothing. */
  readonly checkedAgainst: "games.csv" | "record" | "log" | null;
  /** For a record or a log: the shown game's place in it, how many games were checked, and how many of them differ. */
  readonly file?: { readonly where: string; readonly games: number; readonly differing: number };
  /** The move that was asked for: it is `moves[step - 1]`. */
  readonly step?: number;
}

/** A game that a strategy lost without playing, because of its faults in earlier ones. */
interface Forfeit {
  readonly game: number;
  readonly outcome: "forfeit";
  readonly strategy: string;
  readonly message: string;
}

export type ReplayResult = Verdict & (Plain<GameRecord> | Forfeit);

async function replayFromFolder(options: Checked<typeof OPTIONS>): Promise<ReplayResult> {
  const { path, game } = options;
  const file = readReplayableJob(path);
  if (game === undefined) throw new InputError(`say which game of ${path} to show, as in --game 0.`);
  const found = await withArena({ ...options, limits: file.job.limits }, async (arena) => {
    const found = await findGame(path, file, game, arena);
    const meaning = found.isFromRecord
      ? ". This is the game as it was recorded."
      : ", so this may not be the game that was played.";
    for (const change of found.changes) arena.options.warn(change + meaning);
    return found;
  });
  const { rules, record, row, faultRow: { strategy, message } = {} } = found;
  const mismatch = (record && findReplayMismatch(rules, record)) ?? findRowMismatch(found) ?? null;
  const played = record ?? ({ game, outcome: "forfeit", strategy, message } as Forfeit);
  return toPlainJson({ format: 1, ...played, rules, mismatch, checkedAgainst: row ? "games.csv" : null });
}

function isMoreOfAGame({ record }: StoredGame, { record: other }: StoredGame): boolean {
  return other.outcome === "abandoned" && (record.outcome !== "abandoned" || record.moves.length > other.moves.length);
}

/**
 * Without a game's number, every game is checked. The first that differs is given, or else the first that was played
 * to its end, or else the longest.
 */
function replayFromFile({ games: read, isLog }: GameFile, path: string, game: number | undefined): ReplayResult {
  let shown: StoredGame | undefined;
  let games = 0;
  let differing = 0;
  for (const stored of read()) {
    if (game !== undefined && stored.record.game !== game) continue;
    games++;
    if (findReplayMismatch(stored.rules, stored.record) && differing++ === 0) shown = stored;
    else if (differing === 0 && (!shown || isMoreOfAGame(stored, shown))) shown = stored;
    if (game !== undefined) break;
  }
  if (!shown) {
    const which = game === undefined ? "" : ` ${formatCount(game)}`;
    throw new InputError(`${path} has no game${which}. Games count from 0.`);
  }
  const { rules, record, where } = shown;
  const mismatch = findReplayMismatch(rules, record) ?? null;
  const file = { where, games, differing };
  return toPlainJson({ format: 1, ...record, rules, mismatch, checkedAgainst: isLog ? "log" : "record", file });
}

async function perform(options: Checked<typeof OPTIONS>): Promise<ReplayResult> {
  const { path, game, step } = options;
  const file = await openGameFile(options);
  const result = file ? replayFromFile(file, path, game) : await replayFromFolder(options);
  if (step === undefined) return result;
  const moves = "moves" in result ? result.moves.length : 0;
  if (step <= moves) return { ...result, step };
  throw new InputError(
    `game ${game} has no move ${step}. ${moves > 0 ? `Give one from 1 to ${moves}.` : "Leave out --step."}`,
  );
}

export const command = defineCommand({
  name: "replay",
  summary: "show one game of a run, a record or a log",
  examples: [
    ["replay reports/bot --game 4711", "show any game of a run"],
    ["replay reports/bot --game 4711 --step 12", "show one move, with every hand, as analyze points to it"],
    ["replay my-game.jsonl", "show a recorded game, which needs none of its strategies"],
  ],
  options: OPTIONS,
  perform,
  text: replayText,
  exitCode: ({ mismatch }) => (mismatch ? Exit.difference : Exit.done),
});

/** Plays one game of a run, a record or a log again, and checks it against what was stored. */
export const replay = libraryFunction("replay", command);
