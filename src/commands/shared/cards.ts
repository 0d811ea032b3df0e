import type { Card } from "../../core/index.js";

/** By card id. It is all zeros between calls, and makes both comparisons linear. */
const copies = new Int32Array(256);

/** The cards of `cards` that `others` has no copy for. */
export function cardsBeyond(cards: readonly Card[], others: readonly Card[]): Card[] {
  const rest: Card[] = [];
  for (const { id } of others) copies[id]++;
  for (const card of cards) {
    if (copies[card.id] === 0) rest.push(card);
    else copies[card.id]--;
  }
  for (const { id } of others) copies[id] = 0;
  return rest;
}

/** In any order. */
export const areSameCards = (a: readonly Card[], b: readonly Card[]): boolean =>
  a.length === b.length && cardsBeyond(a, b).length === 0;
