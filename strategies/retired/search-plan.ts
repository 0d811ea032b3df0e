import type { Rules } from "uno-arena/strategy";
import type { Weights } from "../heuristic/features.js";
import { PATIENT, weightsFor } from "../heuristic/weights.js";

/** How the search goes about a kind of game. The numbers are those that measured best. */
export interface Plan {
  /** Its opinion before any game is played out. */
  readonly prior: Weights;
  /** The imagined wins that one point of that opinion is worth, so that more iterations outweigh it. */
  readonly winsPerPoint: number;
  /** How it imagines itself and the others playing on. */
  readonly own: Weights;
  readonly others: Weights;
  /** Turns played out, and what a game of two that is not over by then counts for. */
  readonly horizon: number;
  readonly undecided: number;
  readonly iterations: number;
}

/** Guessing at hidden hands within an imagined game takes several times as long, and more games are worth more. */
const NO_GUESSING = { answered: 0, answeredLate: 0, answeredLast: 0 };
const CARELESS = { colorLength: 0, colorsKept: 0, reach: 0, facesKept: 0, wild: 0 };

export function planFor(rules: Rules): Plan {
  const weights = weightsFor(rules);
  // A patient game is too long to play out, but wins and losses can be seen coming a few turns ahead.
  if (rules.openHands && rules.voluntaryDraw) {
    return {
      prior: PATIENT,
      winsPerPoint: 0.1,
      own: PATIENT,
      others: weights,
      horizon: 14,
      undecided: 0.7,
      iterations: 200,
    };
  }
  const own = rules.openHands ? weights : { ...weights, ...NO_GUESSING };
  const iterations = rules.handSize > 5 ? 600 : 2500;
  return {
    prior: weights,
    winsPerPoint: 0.7,
    own,
    others: { ...own, ...CARELESS },
    horizon: 200,
    undecided: 0.5,
    iterations,
  };
}
