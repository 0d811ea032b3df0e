// The options that commands share, so that each means the same everywhere.
import { DEFAULT_TIME_LIMITS, type TimeLimits } from "../../../bots/entrant.js";
import { chooseSeed } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import type { FinishedGame } from "../on-game.js";
import { callback, count, custom, list, readText, text, toggle } from "./kinds.js";
import type { Checked, Values } from "./option.js";

const RUNNING_GROUP = { group: "Running:", isIncidental: true };
export const OUTPUT_GROUP = { group: "Output:", isIncidental: true };

export const SEED = {
  seed: custom<string | number, string>(
    "value",
    "any text; the same seed gives the same games",
    (value, name) => chooseSeed(readText(value, name)),
    { defaultHelp: "a new one, which is printed", isInJob: true },
  ),
};

export const DUPLICATE = {
  duplicate: toggle("deal new cards for every game, instead of replaying each deal with the seats rotated", {
    default: true,
    isInJob: true,
  }),
};

export const JUNIT = { junit: text("write the results to this file as JUnit XML", OUTPUT_GROUP) };

export interface Progress {
  /** The games that are finished, counting those of a run that is resumed. */
  readonly games: number;
  /** An experiment that stops by itself corrects this as it goes. */
  readonly total: number;
}

export const MESSAGES = {
  onNote: callback<(text: string) => void>("gets what the command would say on stderr, other than warnings"),
  onWarning: callback<(text: string) => void>("gets each warning; without it they go to process.emitWarning"),
};

export const SIGNAL = {
  signal: custom<AbortSignal, AbortSignal>(undefined, "stops the work, as Ctrl-C does", (value, name) => {
    if (value instanceof AbortSignal) return value;
    throw new InputError(`${name} must be an AbortSignal, such as the signal of an AbortController.`);
  }),
};

/** For every function that takes a while. */
export const HOOKS = {
  ...SIGNAL,
  ...MESSAGES,
  onProgress: callback<(progress: Progress) => void>("is called as games are finished"),
};

function timeLimit(purpose: string, byDefault: number) {
  const about = { group: RUNNING_GROUP.group, isInJob: true, hidesDefault: true, max: LIMITS.timeoutMilliseconds };
  return count(`milliseconds that a file or program may take ${purpose}`, { ...about, default: byDefault });
}

export const TIME_LIMITS = {
  moveTimeout: timeLimit("for one move", DEFAULT_TIME_LIMITS.move),
  loadTimeout: timeLimit("to load", DEFAULT_TIME_LIMITS.load),
};

export function timeLimits({ moveTimeout, loadTimeout }: Checked<typeof TIME_LIMITS>): TimeLimits {
  return { move: moveTimeout, load: loadTimeout };
}

/** For every command that plays games. `withArena` takes these. */
export const RUNNING = {
  workers: count("the number of worker threads on this machine", {
    ...RUNNING_GROUP,
    max: LIMITS.workers,
    defaultHelp: "one for each core",
  }),
  concurrency: count("games that each of those workers keeps going, for bots that await their moves or take batches", {
    ...RUNNING_GROUP,
    max: LIMITS.concurrency,
    defaultHelp: "1",
  }),
  ...TIME_LIMITS,
  ...HOOKS,
};

export const QUEUE = {
  queue: text("play on other machines, through the Redis server at this redis:// URL", {
    ...RUNNING_GROUP,
    refusal(request) {
      const idle = ["workers", "concurrency"].find((name) => request[name] !== undefined);
      return (
        idle !== undefined && `plays on other machines, so --${idle} would do nothing. Give it to uno-arena worker.`
      );
    },
  }),
};

const IN_FOLDER = {
  ...OUTPUT_GROUP,
  refusal: ({ out }: Values) => out === undefined && "needs a folder. Add --out DIR.",
};

/** For every command that can write its results to a folder. */
export const OUT = {
  out: text("write CSV files, JSON and report.html to this folder", OUTPUT_GROUP),
  overwrite: toggle("replace the results in --out", IN_FOLDER),
  bom: toggle("start each CSV file with a byte order mark, so that Excel reads it as UTF-8", IN_FOLDER),
};

/** For every experiment. Most also take `QUEUE`. */
export const EXPERIMENT = {
  ...DUPLICATE,
  ...OUT,
  resume: toggle("continue the interrupted run in --out", {
    ...OUTPUT_GROUP,
    refusal: (request) =>
      IN_FOLDER.refusal(request) || (request.overwrite === true && "keeps a run, and --overwrite drops it. Give one."),
  }),
  ...RUNNING,
  ...SEED,
};

/** For experiments that can keep something of each game. */
export const EACH_GAME = {
  gamesCsv: toggle("leave out games.csv, which has a row for each game", { ...OUTPUT_GROUP, default: true }),
  record: toggle("write every game's cards and moves to games.jsonl", IN_FOLDER),
  trace: toggle("like --record, with the view and the legal moves of each decision", IN_FOLDER),
  onGame: callback<(game: FinishedGame) => void>("is called for each game, in game order"),
};

export const FACTS = {
  facts: list("facts to count, as in reshuffles,max_hand,./my-facts.ts, or all; uno-arena list shows them", {
    names: "facts",
  }),
  by: list("facts to split the win rates by, as in opening_wilds; copies gives the worth of each card", {
    names: "facts",
  }),
};

export const ADJUST_LUCK = {
  adjustLuck: toggle("take the luck of the cards out of the win rates, so that a slow bot needs fewer games"),
};

export const TIME_MOVES = { timeMoves: toggle("measure each strategy's time per move", OUTPUT_GROUP) };

/** Moves are numbered as `replay` shows them. */
export const STEP = {
  step: count("with --game: only this move, counting from 1", {
    max: Number.MAX_SAFE_INTEGER,
    refusal: ({ game }) => game === undefined && "is a move of one game. Add --game N.",
  }),
};
