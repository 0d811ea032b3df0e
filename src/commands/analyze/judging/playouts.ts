// Tries several moves in the same imagined worlds. It has only the seat's view, so no hidden card can sway it.
import {
  type Key,
  type Move,
  parseMove,
  type Rng,
  rngFromStream,
  Stream,
  type View,
  type World,
} from "../../../core/index.js";
import { RunningMean, type SampledMean } from "../../../stats/noisy.js";
import type { ImaginedPlayers } from "./imagined.js";
import { worthTo } from "./match-equity.js";
import { beforeWildFour, isWildFour } from "./wild-four.js";

export interface Trial {
  /** The move of the game that it stands in for, from 1. */
  readonly step: number;
  readonly moves: readonly string[];
  /** Each round has worlds of its own. */
  readonly round: number;
  /** As many worlds are tried as take about this many turns, within the two bounds. */
  readonly turns: number;
  readonly fewest: number;
  readonly most: number;
}

export interface Measurement {
  /** Of winning, after the first move. */
  readonly chance: SampledMean;
  /** By move: how much greater the chance is than after the first. */
  readonly gains: readonly SampledMean[];
}

const PILOT_WORLDS = 4;
/** What it costs to deal a world and to lay it out, in turns. */
const SETUP_TURNS = 8;
const TRIES_PER_WORLD = 20;
const FEWEST_FITTING = 8;

/** It is settled on worlds that are not counted, as stopping by the work done would favour short games. */
function worldsFor({ turns, fewest, most, moves }: Trial, playOnce: () => number): number {
  if (fewest === most) return most;
  let pilot = 0;
  for (let world = 0; world < PILOT_WORLDS; world++) pilot += SETUP_TURNS + playOnce();
  return Math.max(fewest, Math.min(most, Math.round((turns * PILOT_WORLDS) / (pilot * moves.length))));
}

/** Lays one world after another. After a W+4 it keeps only those in which that opponent would have played it. */
function* layWorlds(view: View, world: World, count: number, rng: Rng, imagined: ImaginedPlayers): Generator<void> {
  world.rewind();
  const takeBack = beforeWildFour(view, world);
  let found = 0;
  for (let tries = 0; takeBack && found < count && tries < count * TRIES_PER_WORLD; tries++) {
    world.resample(rng);
    const habit = imagined.habitIn(takeBack());
    if (!habit || !isWildFour(habit)) continue;
    found++;
    yield;
  }
  // If hardly any world explains the card, what is assumed of its player is wrong, and all worlds count.
  if (found >= Math.min(count, FEWEST_FITTING)) return;
  for (; found < count; found++) yield world.resample(rng);
}

export function measure(view: View, trial: Trial, imagined: ImaginedPlayers, key: Key): Measurement {
  const moves: Move[] = trial.moves.map((text) => parseMove(text, view.rules));
  const stream = new Stream().restart(key, trial.step, 2 * trial.round);
  const rng = rngFromStream(stream);
  const world = view.sample(rng);
  const worthIn = worthTo(view);
  imagined.stream.restart(key, trial.step, 2 * trial.round + 1);
  const count = worldsFor(trial, () => {
    world.resample(rng);
    const start = world.turns;
    imagined.playOut(world, moves[0]);
    return world.turns - start;
  });

  const chance = new RunningMean();
  const gains = moves.map(() => new RunningMean());
  const luck = new Stream();
  for (const _ of layWorlds(view, world, count, rng, imagined)) {
    luck.restart(key, stream.word() >>> 0, 2 * trial.round + 1);
    let first = 0;
    for (const [index, move] of moves.entries()) {
      if (index > 0) world.rewind();
      imagined.stream.copyFrom(luck);
      imagined.playOut(world, move);
      const worth = worthIn(world);
      if (index === 0) first = worth;
      gains[index].add(worth - first);
    }
    chance.add(first);
  }
  return { chance: chance.result, gains: gains.map(({ result }) => result) };
}
