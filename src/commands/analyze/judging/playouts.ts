// Tries a move and another in the same imagined worlds, with the same cards to come and the same random numbers.

import { modelFor } from "../../../../strategies/learned/models.js";
import { type Game, type Key, parseMove, type Referee, rngFromStream, Stream, type View } from "../../../core/index.js";
import { RunningMean, type SampledMean } from "../../../stats/noisy.js";
import type { Effort } from "../effort.js";
import { type ImaginedTable, shareOfWin } from "./imagined.js";
import { worldsFitting } from "./wild-four.js";

export interface Choice {
  /** The move's number in the game, from 1. */
  readonly step: number;
  readonly played: string;
  /** It may be the same move. */
  readonly other: string;
}

export interface Measurement {
  /** Of winning, after the move that was played. */
  readonly chance: SampledMean;
  /** How much greater the chance is after the other move, if that is another. */
  readonly loss?: SampledMean;
}

const PILOT_GAMES = 2;
/** What it costs to lay a world out and to seat its players. */
const SETUP_WORK = 10;

/** An imagined game ends with its hand. This turns its scores into a chance of winning the match, among equals. */
function matchWorth(view: View): typeof shareOfWin {
  const [evaluator, { scores }] = [modelFor(view).evaluator(view.rules), view];
  return ({ winner, score }: Game, seat) => {
    const after = scores.map((total, other) => (other === winner ? total + score : total));
    return evaluator.matchChance(after, seat);
  };
}

/** Measures the choices of one seat in one game, in their order. `before` gives the game as it stood before a move. */
export function measureChoices(
  choices: readonly Choice[],
  before: (step: number) => Referee,
  { hands, round, work, fewest, most }: Effort,
  table: ImaginedTable,
  key: Key,
): Measurement[] {
  // It is always known from other games than those that it sizes, as stopping by the work done would favour short ones.
  let workPerGame: number | undefined;
  return choices.map(({ step, played, other }) => {
    const referee = before(step);
    const view = referee.view(referee.turn);
    const moves = [...new Set([played, other])].map((text) => parseMove(text, view.rules));
    const rng = rngFromStream(new Stream().restart(key, step, round));
    const world = hands === "real" ? referee.fork(rng) : view.sample(rng);
    const worth = hands === "unseen" && view.rules.matchTo > 0 ? matchWorth(view) : shareOfWin;
    const restart = (number = rng.int(2 ** 32)): void => table.restart(key, number);

    function playWorlds(count: number): Measurement {
      const [chance, loss, start] = [new RunningMean(), new RunningMean(), table.work];
      restart();
      for (const _ of worldsFitting(hands === "unseen" && view, world, count, rng, table)) {
        const number = rng.int(2 ** 32);
        const [first, second] = moves.map((move, index) => {
          if (index > 0) world.rewind();
          restart(number);
          world.play(move);
          return table.playOut(world, worth);
        });
        chance.add(first);
        if (second !== undefined) loss.add(second - first);
      }
      workPerGame = SETUP_WORK + (table.work - start) / (chance.result.count * moves.length);
      return { chance: chance.result, loss: moves.length > 1 ? loss.result : undefined };
    }

    if (fewest === most) return playWorlds(most);
    if (workPerGame === undefined) playWorlds(Math.ceil(Math.max(PILOT_GAMES, fewest / 8) / moves.length));
    return playWorlds(Math.max(fewest, Math.min(most, Math.round(work / ((workPerGame as number) * moves.length)))));
  });
}
