import { CARDS, type Card, KINDS_PER_COLOR } from "./cards.js";

const STANDARD_KINDS = CARDS.length;
const LOW_KINDS = 2 * KINDS_PER_COLOR;

const LOW_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 1 << id : 0));
const HIGH_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 0 : 1 << (id - LOW_KINDS)));
const LOW_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.min(id, LOW_KINDS)) - 1);
const HIGH_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.max(id - LOW_KINDS, 0)) - 1);

/** The last kind in two words, or -1. It has no branches, which random cards would mispredict. */
function lastIn(low: number, high: number): number {
  const inHigh = (0 - high) >> 31;
  return 31 - Math.clz32(high | (low & ~inHigh)) + (LOW_KINDS & inHigh);
}

/** The bits set in each four, as sums that leave room for adding another word's. */
function countInNibbles(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

function countBits(first: number, second: number): number {
  const nibbles = (countInNibbles(first) + countInNibbles(second)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/**
 * A set of kinds of card, by id, with one bit for each kind. So "which of my cards play here?" is a few ANDs.
 * Methods change the set in place, because a turn must not allocate.
 */
export class KindSet {
  /** Blue and green; red, yellow and the standard wilds; and 32 invented kinds in each of the other two. */
  private low = 0;
  private high = 0;
  private invented = 0;
  private moreInvented = 0;

  static of(cards: readonly Card[]): KindSet {
    const kinds = new KindSet();
    for (const { id } of cards) kinds.add(id);
    return kinds;
  }

  get isEmpty(): boolean {
    return (this.low | this.high | this.invented | this.moreInvented) === 0;
  }

  has(card: number): boolean {
    if (card < STANDARD_KINDS) return ((this.low & LOW_BIT[card]) | (this.high & HIGH_BIT[card])) !== 0;
    const index = card - STANDARD_KINDS;
    return ((index < 32 ? this.invented : this.moreInvented) & (1 << index)) !== 0;
  }

  overlaps(other: KindSet): boolean {
    const standard = (this.low & other.low) | (this.high & other.high);
    return (standard | (this.invented & other.invented) | (this.moreInvented & other.moreInvented)) !== 0;
  }

  isWithin(other: KindSet): boolean {
    const standard = (this.low & ~other.low) | (this.high & ~other.high);
    return (standard | (this.invented & ~other.invented) | (this.moreInvented & ~other.moreInvented)) === 0;
  }

  equals(other: KindSet): boolean {
    const standard = (this.low ^ other.low) | (this.high ^ other.high);
    return (standard | (this.invented ^ other.invented) | (this.moreInvented ^ other.moreInvented)) === 0;
  }

  countShared(other: KindSet): number {
    const standard = countBits(this.low & other.low, this.high & other.high);
    if ((this.invented | this.moreInvented) === 0) return standard;
    return standard + countBits(this.invented & other.invented, this.moreInvented & other.moreInvented);
  }

  /** The standard kind that comes last in hand order, or -1. */
  lastStandard(): number {
    return lastIn(this.low, this.high);
  }

  /** The last standard kind that sorts before this standard card, or -1. */
  standardBefore(card: number): number {
    return lastIn(this.low & LOW_BEFORE[card], this.high & HIGH_BEFORE[card]);
  }

  add(card: number): this {
    if (card < STANDARD_KINDS) {
      this.low |= LOW_BIT[card];
      this.high |= HIGH_BIT[card];
    } else if (!this.has(card)) {
      this.toggle(card);
    }
    return this;
  }

  /** Adds the kind if it is missing, and otherwise removes it. */
  toggle(card: number): void {
    if (card < STANDARD_KINDS) {
      this.low ^= LOW_BIT[card];
      this.high ^= HIGH_BIT[card];
    } else if (card < STANDARD_KINDS + 32) {
      this.invented ^= 1 << (card - STANDARD_KINDS);
    } else {
      this.moreInvented ^= 1 << (card - STANDARD_KINDS);
    }
  }

  clear(): this {
    return this.assign(0, 0, 0, 0);
  }

  /** Makes it hold every kind. */
  fill(): this {
    return this.assign(2 ** LOW_KINDS - 1, 2 ** (STANDARD_KINDS - LOW_KINDS) - 1, -1, -1);
  }

  copy({ low, high, invented, moreInvented }: KindSet): this {
    return this.assign(low, high, invented, moreInvented);
  }

  /** Makes it hold the kinds that are in both. */
  copyShared(a: KindSet, b: KindSet): this {
    return this.assign(a.low & b.low, a.high & b.high, a.invented & b.invented, a.moreInvented & b.moreInvented);
  }

  addAll({ low, high, invented, moreInvented }: KindSet): this {
    return this.assign(this.low | low, this.high | high, this.invented | invented, this.moreInvented | moreInvented);
  }

  keepOnly(other: KindSet): this {
    return this.copyShared(this, other);
  }

  removeAll({ low, high, invented, moreInvented }: KindSet): this {
    return this.assign(
      this.low & ~low,
      this.high & ~high,
      this.invented & ~invented,
      this.moreInvented & ~moreInvented,
    );
  }

  private assign(low: number, high: number, invented: number, moreInvented: number): this {
    this.low = low;
    this.high = high;
    this.invented = invented;
    this.moreInvented = moreInvented;
    return this;
  }
}
