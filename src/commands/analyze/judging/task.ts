// The two questions that a worker answers about the positions of a stored game.
import { crashOf } from "../../../bots/crash.js";
import type { Entrant, TimeLimits } from "../../../bots/entrant.js";
import type { Loader } from "../../../bots/loader.js";
import type { Loaded } from "../../../bots/seated-bot.js";
import { keysOf, type Rules } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { parseGameLine } from "../../../runner/records/game-line.js";
import { positionsOf } from "../../../runner/records/positions.js";
import { beatOf, type Heartbeat, LOADING, NOBODY, Slot } from "../../../runner/table/heartbeat.js";
import { internRules } from "../../../runner/table/play-chunk.js";
import { type Cast, Imagined } from "./imagined.js";
import { type Opinion, opinionOf } from "./opinion.js";
import { type Measurement, measure, type Trial } from "./playouts.js";

interface AboutGame {
  readonly rules: Rules;
  /** The game as a line of a record. */
  readonly game: string;
  readonly entrants: readonly Entrant[];
  readonly seed: string;
  readonly limits: TimeLimits;
}

/** What would each entrant play in place of these moves? They count from 1, and must not go backwards. */
export interface OpinionsTask extends AboutGame {
  readonly type: "opinions";
  readonly steps: readonly number[];
}

/** What chance of winning does each of several moves leave? The trials are all of one seat, in the order of the game. */
export interface PlayoutsTask extends AboutGame {
  readonly type: "playouts";
  readonly cast: Cast;
  readonly trials: readonly Trial[];
}

export type AnalysisTask = OpinionsTask | PlayoutsTask;

export interface AnalysisReplies {
  /** By step, and then by entrant. */
  opinions: Opinion[][];
  playouts: Measurement[];
}

async function loadAll(entrants: readonly Entrant[], loader: Loader, heartbeat: Heartbeat): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  heartbeat[Slot.game] = LOADING;
  for (const [index, { source, label }] of entrants.entries()) {
    heartbeat[Slot.beat] = beatOf(0, index);
    try {
      loaded.push(await loader.load(source));
    } catch (error) {
      throw new InputError(`${label} cannot load: ${crashOf(error).message}. Mend it, and try again.`);
    }
  }
  heartbeat[Slot.game] = 0;
  heartbeat[Slot.beat] = NOBODY;
  return loaded;
}

export async function performAnalysis(
  task: AnalysisTask,
  loader: Loader,
  heartbeat: Heartbeat,
): Promise<AnalysisReplies[AnalysisTask["type"]]> {
  const { entrants, limits } = task;
  const loaded = await loadAll(entrants, loader, heartbeat);
  const rules = internRules(task.rules);
  const record = parseGameLine(task.game, rules);
  const before = positionsOf(rules, record);
  const keys = keysOf(task.seed, `analysis of game ${record.game}`);
  if (task.type === "playouts") {
    const imagined = new Imagined(rules, task.cast, entrants, loaded, heartbeat);
    return task.trials.map((trial) => measure(before(trial.step).view(task.cast.seat), trial, imagined, keys.deck));
  }
  const opinions: Opinion[][] = [];
  for (const [asked, step] of task.steps.entries()) {
    const referee = before(step);
    const chance = { key: keys.seats[referee.turn], step, again: asked - task.steps.indexOf(step) };
    opinions.push([]);
    for (const [index, entrant] of entrants.entries()) {
      heartbeat[Slot.beat] = beatOf(asked + 1, index);
      opinions[asked].push(await opinionOf(referee, entrant, loaded[index], chance, limits));
    }
  }
  return opinions;
}
