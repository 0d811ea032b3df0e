import type { Rules } from "uno-arena/strategy";

/** How the search goes about a kind of game. */
export interface Plan {
  /** The network's opinion of a move counts as this many imagined games, so more iterations outweigh it. */
  readonly priorGames: number;
  /** A move is not tried if the network puts its chance this far below the best. */
  readonly margin: number;
  /** The player's own moves in an imagined game, after which the network's estimate stands for the rest. */
  readonly horizon: { readonly two: number; readonly more: number };
  readonly iterations: number;
}

/** A game with open hands has many more decisions, and its imagined games differ only in the cards drawn. */
const OPEN_HANDS: Plan = { priorGames: 25, margin: 0.1, horizon: { two: 2, more: 2 }, iterations: 40 };
// These priors are about those that best foretold, in real games, which of two moves would turn out better. With
// larger hands, looking a few turns ahead reveals less.
const SMALL_HANDS: Plan = { priorGames: 25, margin: 0.1, horizon: { two: 2, more: 1 }, iterations: 300 };
const LARGE_HANDS: Plan = { ...SMALL_HANDS, priorGames: 70 };

export function planFor({ openHands, handSize }: Rules): Plan {
  return openHands ? OPEN_HANDS : handSize > 5 ? LARGE_HANDS : SMALL_HANDS;
}
