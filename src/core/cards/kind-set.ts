import { CARDS, type Card, KINDS_PER_COLOR } from "./cards.js";

// A set of card kinds is two integers, one bit per kind, so "which of my cards play here?" is two ANDs.
// The low one holds blue and green; the high one red, yellow and the wilds.
export const LOW_KINDS = 2 * KINDS_PER_COLOR;

export interface KindSet {
  readonly low: number;
  readonly high: number;
}

const LOW_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 1 << id : 0));
const HIGH_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 0 : 1 << (id - LOW_KINDS)));
const LOW_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.min(id, LOW_KINDS)) - 1);
const HIGH_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.max(id - LOW_KINDS, 0)) - 1);

export const lowBit = (card: number): number => LOW_BIT[card];
export const highBit = (card: number): number => HIGH_BIT[card];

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

/** The last kind in hand order, or -1 for the empty set. Free of branches, which random cards would mispredict. */
export function lastKind(low: number, high: number): number {
  const inHigh = (0 - high) >> 31;
  return 31 - Math.clz32(high | (low & ~inHigh)) + (LOW_KINDS & inHigh);
}

/** The last kind of the set that sorts before `card`, or -1. */
export function kindBefore(low: number, high: number, card: number): number {
  return lastKind(low & LOW_BEFORE[card], high & HIGH_BEFORE[card]);
}

/** The bits set in each four, as sums that leave room for adding another word's. */
function countInNibbles(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}

export function countKinds(low: number, high: number): number {
  const nibbles = (countInNibbles(low) + countInNibbles(high)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}
