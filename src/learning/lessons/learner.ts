import type { Ending } from "../../bots/strategy.js";
import type { Move, Player, Rng, Rules, View } from "../../core/index.js";
import { NetworkEvaluator, type Trained } from "../model/evaluator.js";
import { INPUTS } from "../model/inputs.js";
import { type SampleBuffer, TARGETS } from "./samples.js";

/** The λ of a λ-return: how much a move's target trusts what really followed, over the next move's estimate. */
const LAMBDA = 0.6;
/** The share of decisions at which nearly any move may be tried. At the others, only moves that are about as good. */
const EXPLORING = 0.03;
const NOISE = { exploring: 4, otherwise: 0.016 } as const;
/** The share of forced moves that it learns from. It never chooses among them, but it is asked for their chances. */
const FORCED = 0.2;
/**
 * Where a player can hoard, each turn pulls a result this far towards an even share. A sure win is then worth more
 * the sooner it comes; without that, the safest way not to lose is never to finish.
 */
const DRAG = 0.001;

/** What is expected of a hand, in the order of a sample's targets. */
type Outlook = readonly number[];

interface Decision {
  readonly sample: number;
  /** The estimates of the move that was made, and of the best one. */
  readonly chosen: Outlook;
  readonly best: Outlook;
  readonly turn: number;
}

/** Plays one game with the network, tries other moves now and then, and turns what followed into samples. */
export class Learner implements Player {
  private readonly evaluator: NetworkEvaluator;
  private readonly decisions: Decision[] = [];
  private view: View | undefined = undefined;
  /** The value of a win over that of a loss, which the noise is in proportion to. */
  private stake = 0;

  constructor(
    private readonly trained: Trained,
    private readonly rules: Rules,
    private readonly rng: Rng,
    private readonly samples: SampleBuffer,
  ) {
    this.evaluator = new NetworkEvaluator(trained, rules);
  }

  choose(view: View, legal: Move[]): Move {
    const { evaluator, rng, samples } = this;
    const { network } = this.trained;
    const candidates = evaluator.candidates(view, legal);
    // Once the win is taken, the play for the other places has nothing to teach about winning.
    if (view.places.includes(1)) return this.pickBest(view, candidates);
    const luck = rng();
    if (candidates.length === 1 && luck >= FORCED) return candidates[0];
    // Even a draw that it would never choose is tried, so that its chance is known.
    const moves = luck < EXPLORING ? legal : candidates;
    const noise = luck < EXPLORING ? NOISE.exploring : NOISE.otherwise;
    const sample = samples.add();
    let move = moves[0];
    let chosen: Outlook = [];
    let best: Outlook = [];
    let bestValue = -1;
    let highest = -1;
    this.view = view;
    this.stake ||= evaluator.valueAtEnd(view, view.seat) - evaluator.valueAtEnd(view, view.next);
    evaluator.look(view);
    for (let index = 0; index < moves.length; index++) {
      const value = evaluator.valueAfter(view, moves[index]);
      const { chance } = evaluator;
      if (chance === 1) {
        samples.drop();
        return moves[index];
      }
      const outlook = [chance, chance * network.ifWon, (1 - chance) * network.ifLost];
      if (value > bestValue && candidates.includes(moves[index])) [best, bestValue] = [outlook, value];
      const score = value + this.stake * noise * chance * (1 - chance) * rng();
      if (score <= highest) continue;
      move = moves[index];
      chosen = outlook;
      highest = score;
      samples.inputs.set(network.inputs, sample * INPUTS);
    }
    this.decisions.push({ sample, chosen, best, turn: view.turns });
    return move;
  }

  /** A game that was cut short, or that a fault ended, is worth what its last move was thought to be. */
  end({ winner, score, places = [] }: Ending): void {
    const { decisions, view, samples, rules } = this;
    if (!view || decisions.length === 0) return;
    const even = 1 / view.players;
    const drag = rules.voluntaryDraw && rules.openHands ? DRAG : 0;
    const isDecided = winner !== undefined || places.includes(1) || places[view.seat] !== undefined;
    const hasWon = winner === view.seat || places[view.seat] === 1;
    const points = Math.min(1, score / this.evaluator.mostPoints(view.players));
    const result = hasWon ? [1, points, 0] : [0, 0, points];
    const later = isDecided ? result : [...decisions[decisions.length - 1].chosen];
    let laterTurn = view.turns;
    for (let index = decisions.length - 1; index >= 0; index--) {
      const { sample, chosen, best, turn } = decisions[index];
      for (let part = 0; part < TARGETS; part++) {
        const target = later[part] + ((part === 0 ? even : 0) - later[part]) * drag * (laterTurn - turn);
        samples.targets[sample * TARGETS + part] = Math.min(1, Math.max(0, target));
        // Earlier moves are judged as if the best move had been made here, and are not blamed for an experiment.
        later[part] = best[part] + LAMBDA * (target - chosen[part]);
      }
      laterTurn = turn;
    }
  }

  private pickBest(view: View, moves: Move[]): Move {
    const values = this.evaluator.values(view, moves);
    return moves[values.indexOf(Math.max(...values))];
  }
}
