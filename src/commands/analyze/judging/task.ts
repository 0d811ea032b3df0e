// The two questions that a worker answers about the positions of a stored game.
import { toCrash } from "../../../bots/crash.js";
import type { Entrant } from "../../../bots/entrant.js";
import type { Loader } from "../../../bots/loader.js";
import type { Loaded } from "../../../bots/seated-bot.js";
import { type Rules, seedKeys } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { type GameRecord, parseGameLine } from "../../../runner/records/record.js";
import { stepThrough } from "../../../runner/records/replay.js";
import { type Heartbeat, markLoading, NOBODY, packBeat, Slot } from "../../../runner/table/heartbeat.js";
import { internRules } from "../../../runner/table/play-chunk.js";
import type { CommandInput, Handler } from "../../../runner/workers/tasks.js";
import { type Cast, ImaginedPlayers } from "./imagined.js";
import { askOpinion, type Opinion } from "./opinion.js";
import { type Measurement, measure, type Trial } from "./playouts.js";

interface AboutGame extends CommandInput {
  readonly rules: Rules;
  /** The game as a line of a record. */
  readonly game: string;
  readonly seed: string;
}

/** What would each entrant play in place of these moves? They count from 1, and must not go backwards. */
interface OpinionsTask extends AboutGame {
  readonly steps: readonly number[];
}

/** What chance of winning does each of several moves leave? The trials are all of one seat, in the order of the game. */
interface PlayoutsTask extends AboutGame {
  readonly cast: Cast;
  readonly trials: readonly Trial[];
}

/** What a file remembers of another seat or game must tell it nothing about these cards. */
async function loadAll(
  entrants: readonly Entrant[],
  { game, deal }: GameRecord,
  seat: number,
  loader: Loader,
  heartbeat: Heartbeat,
): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  for (const [index, { source, label }] of entrants.entries()) {
    markLoading(heartbeat, index);
    try {
      loaded.push(await loader.copyFor(source, deal, `${game} ${seat}`));
    } catch (error) {
      throw new InputError(`${label} cannot load: ${toCrash(error).message}. Mend it, and try again.`);
    }
  }
  heartbeat[Slot.game] = 0;
  heartbeat[Slot.beat] = NOBODY;
  return loaded;
}

function openGame({ rules: given, game, seed }: AboutGame) {
  const rules = internRules(given);
  const record = parseGameLine(game, rules);
  return { rules, record, before: stepThrough(rules, record), keys: seedKeys(seed, `analysis of game ${record.game}`) };
}

/** It replies by step, and then by entrant. */
export const askOpinions: Handler<OpinionsTask, Opinion[][]> = {
  name: "opinions",
  async perform(task, loader, heartbeat) {
    const { record, before, keys } = openGame(task);
    const opinions: Opinion[][] = [];
    for (const [asked, step] of task.steps.entries()) {
      const referee = before(step);
      const loaded = await loadAll(task.entrants, record, referee.turn, loader, heartbeat);
      const chance = { key: keys.seats[referee.turn], step, again: asked - task.steps.indexOf(step) };
      opinions.push([]);
      for (const [index, entrant] of task.entrants.entries()) {
        heartbeat[Slot.beat] = packBeat(asked + 1, index);
        opinions[asked].push(await askOpinion(referee, entrant, loaded[index], chance, task.limits));
      }
    }
    return opinions;
  },
};

export const playOutMoves: Handler<PlayoutsTask, Measurement[]> = {
  name: "playouts",
  async perform(task, loader, heartbeat) {
    const { entrants, cast, trials } = task;
    const { rules, record, before, keys } = openGame(task);
    const loaded = await loadAll(entrants, record, cast.seat, loader, heartbeat);
    const imagined = new ImaginedPlayers(rules, cast, entrants, loaded, heartbeat);
    return trials.map((trial) => measure(before(trial.step).view(cast.seat), trial, imagined, keys.deck));
  },
};
