import { CARDS, type Card, KINDS_PER_COLOR, WILD } from "./cards.js";

const STANDARD_KINDS = CARDS.length;
const LOW_KINDS = 2 * KINDS_PER_COLOR;

const LOW_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 1 << id : 0));
const HIGH_BIT = Int32Array.from(CARDS, ({ id }) => (id < LOW_KINDS ? 0 : 1 << (id - LOW_KINDS)));
const LOW_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.min(id, LOW_KINDS)) - 1);
const HIGH_BEFORE = Int32Array.from(CARDS, ({ id }) => (1 << Math.max(id - LOW_KINDS, 0)) - 1);

/**
 * Until some set gets an invented kind, the words for those are all zero and are left alone. V8 treats a field that
 * has never changed as a constant, so games with the standard cards save the twentieth that those words cost.
 */
const invention = { isSeen: false };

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
    return (this.low | this.high | (invention.isSeen ? this.invented | this.moreInvented : 0)) === 0;
  }

  /** Of a set of standard kinds that is not empty. */
  get isOneColoredKind(): boolean {
    const { low, high } = this;
    return ((low & (low - 1)) | (high & (high - 1)) | (low & ((0 - high) >> 31)) | (high >> (WILD - LOW_KINDS))) === 0;
  }

  has(card: number): boolean {
    if (card < STANDARD_KINDS) return ((this.low & LOW_BIT[card]) | (this.high & HIGH_BIT[card])) !== 0;
    const index = card - STANDARD_KINDS;
    return ((index < 32 ? this.invented : this.moreInvented) & (1 << index)) !== 0;
  }

  overlaps(other: KindSet): boolean {
    const standard = (this.low & other.low) | (this.high & other.high);
    if (!invention.isSeen) return standard !== 0;
    return (standard | (this.invented & other.invented) | (this.moreInvented & other.moreInvented)) !== 0;
  }

  isWithin(other: KindSet): boolean {
    const standard = (this.low & ~other.low) | (this.high & ~other.high);
    if (!invention.isSeen) return standard === 0;
    return (standard | (this.invented & ~other.invented) | (this.moreInvented & ~other.moreInvented)) === 0;
  }

  equals(other: KindSet): boolean {
    const standard = (this.low ^ other.low) | (this.high ^ other.high);
    if (!invention.isSeen) return standard === 0;
    return (standard | (this.invented ^ other.invented) | (this.moreInvented ^ other.moreInvented)) === 0;
  }

  countShared(other: KindSet): number {
    const standard = countBits(this.low & other.low, this.high & other.high);
    if (!invention.isSeen) return standard;
    return standard + countBits(this.invented & other.invented, this.moreInvented & other.moreInvented);
  }

  standardCount(): number {
    return countBits(this.low, this.high);
  }

  standardWilds(): number {
    const wilds = this.high >> (WILD - LOW_KINDS);
    return wilds - (wilds >> 1);
  }

  /** The standard kind at this place in hand order. There must be one. The first three places take no branch. */
  standardAt(index: number): number {
    const inLow = countBits(this.low, 0);
    const isHigh = (inLow - 1 - index) >> 31;
    const skip = index - (inLow & isHigh);
    let word = (this.low & ~isHigh) | (this.high & isHigh);
    word &= word + ((0 - skip) >> 31);
    word &= word + ((1 - skip) >> 31);
    for (let skipped = 2; skipped < skip; skipped++) word &= word - 1;
    return 31 - Math.clz32(word & (0 - word)) + (LOW_KINDS & isHigh);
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
      return;
    }
    invention.isSeen = true;
    if (card < STANDARD_KINDS + 32) this.invented ^= 1 << (card - STANDARD_KINDS);
    else this.moreInvented ^= 1 << (card - STANDARD_KINDS);
  }

  /**
   * Takes `borrow`, which is 0 or 1, from the kind's bit as from a binary digit, and gives what the next digit owes.
   * It has no branch for a standard kind, which makes `heuristic` a fifteenth faster under `classic`.
   */
  subtract(card: number, borrow: number): number {
    if (card >= STANDARD_KINDS) {
      if (borrow === 1) this.toggle(card);
      return borrow & Number(this.has(card));
    }
    this.low ^= LOW_BIT[card] & (0 - borrow);
    this.high ^= HIGH_BIT[card] & (0 - borrow);
    return borrow & ((0 - ((this.low & LOW_BIT[card]) | (this.high & HIGH_BIT[card]))) >>> 31);
  }

  clear(): this {
    this.low = this.high = 0;
    return invention.isSeen ? this.setInvented(0, 0) : this;
  }

  copy(other: KindSet): this {
    this.low = other.low;
    this.high = other.high;
    return invention.isSeen ? this.setInvented(other.invented, other.moreInvented) : this;
  }

  /** Makes it hold the kinds that are in both. */
  copyShared(a: KindSet, b: KindSet): this {
    this.low = a.low & b.low;
    this.high = a.high & b.high;
    return invention.isSeen ? this.setInvented(a.invented & b.invented, a.moreInvented & b.moreInvented) : this;
  }

  addAll(other: KindSet): this {
    this.low |= other.low;
    this.high |= other.high;
    if (!invention.isSeen) return this;
    return this.setInvented(this.invented | other.invented, this.moreInvented | other.moreInvented);
  }

  keepOnly(other: KindSet): this {
    return this.copyShared(this, other);
  }

  removeAll(other: KindSet): this {
    this.low &= ~other.low;
    this.high &= ~other.high;
    if (!invention.isSeen) return this;
    return this.setInvented(this.invented & ~other.invented, this.moreInvented & ~other.moreInvented);
  }

  private setInvented(invented: number, moreInvented: number): this {
    this.invented = invented;
    this.moreInvented = moreInvented;
    return this;
  }
}
