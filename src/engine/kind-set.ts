import { CARDS, type Card, KINDS_PER_COLOR } from "../rules/cards.js";

// A set of card kinds is two integers, one bit per kind, so "which of my cards play here?" is two ANDs.
// The low one holds blue and green; the high one red, yellow and the wilds.
export const LOW_KINDS = 2 * KINDS_PER_COLOR;

export interface KindSet {
  readonly low: number;
  readonly high: number;
}

export const LOW_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 1 << id : 0));
export const HIGH_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 0 : 1 << (id - LOW_KINDS)));

export function kindsWhere(test: (card: Card) => boolean): KindSet {
  let low = 0;
  let high = 0;
  for (const card of CARDS) {
    if (!test(card)) continue;
    low |= LOW_BIT[card.id];
    high |= HIGH_BIT[card.id];
  }
  return { low, high };
}

export function hasKind(low: number, high: number, card: number): boolean {
  return ((low & LOW_BIT[card]) | (high & HIGH_BIT[card])) !== 0;
}

export function countKinds(low: number, high: number): number {
  const lowPairs = low - ((low >> 1) & 0x55555555);
  const highPairs = high - ((high >> 1) & 0x55555555);
  const nibbles =
    (lowPairs & 0x33333333) +
    ((lowPairs >> 2) & 0x33333333) +
    (highPairs & 0x33333333) +
    ((highPairs >> 2) & 0x33333333);
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** The last kind in hand order, or -1 for the empty set. Free of branches, which random cards would mispredict. */
export function lastKind(low: number, high: number): number {
  const inHigh = -high >> 31;
  return 31 - Math.clz32(high | (low & ~inHigh)) + (LOW_KINDS & inHigh);
}
