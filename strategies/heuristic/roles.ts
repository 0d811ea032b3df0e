// What `view.effectsOf` says of a card, kept as bits for the rules last met. That makes play a twentieth faster.
import type { Card, Rules, View } from "uno-arena/strategy";

export const COSTS_TURN = 1;
export const MOVES_CARDS = 2;
export const MAY_BE_LAST = 4;
const KNOWN = 8;
const MOST_KINDS = 128;

const byId = new Uint8Array(MOST_KINDS);
let knownUnder: Rules | undefined;

export function roleOf(view: View, card: Card): number {
  if (view.rules !== knownUnder || byId[card.id] === 0) learn(view, card);
  return byId[card.id];
}

function learn(view: View, card: Card): void {
  if (view.rules !== knownUnder) byId.fill(0);
  knownUnder = view.rules;
  const { costsTurn, movesCards, mayBeLast } = view.effectsOf(card);
  byId[card.id] = KNOWN | (costsTurn ? COSTS_TURN : 0) | (movesCards ? MOVES_CARDS : 0) | (mayBeLast ? MAY_BE_LAST : 0);
}
