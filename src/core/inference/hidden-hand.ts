import { highBit, lowBit } from "../cards/kind-set.js";

const ANY = 2 ** 30 - 1;

/** What is known of a hand that cannot be seen: for each of its cards, oldest first, the kinds that it may be. */
export class HiddenHand {
  /** Kind sets. Only the first `size` entries count. */
  readonly low: number[] = [];
  readonly high: number[] = [];
  size = 0;

  add(low = ANY, high = ANY): void {
    this.low[this.size] = low;
    this.high[this.size++] = high;
  }

  show(cards: readonly number[]): void {
    this.size = 0;
    for (const card of cards) this.add(lowBit(card), highBit(card));
  }

  /** The cards from index `from` up to `to` are all among these kinds. */
  narrow(low: number, high: number, from = 0, to = this.size): void {
    for (let index = from; index < to; index++) {
      this.low[index] &= low;
      this.high[index] &= high;
    }
  }

  /** The end of the cards, from `start` on, of which the same is known. */
  endOfRun(start: number): number {
    const { low, high, size } = this;
    let end = start + 1;
    while (end < size && ((low[end] ^ low[start]) | (high[end] ^ high[start])) === 0) end++;
    return end;
  }

  mayBe(index: number, low: number, high: number): boolean {
    return ((this.low[index] & low) | (this.high[index] & high)) !== 0;
  }

  /**
   * At least one of the first `count` cards is among these kinds. Gives the index that now stands for it, or -1 if
   * none can be. That is the candidate of which most is known; as it may really have been another, the other
   * candidates may from now on also be what this one could.
   */
  singleOut(low: number, high: number, count = this.size): number {
    let chosen = -1;
    for (let index = 0; index < count; index++) {
      if (this.mayBe(index, low, high) && (chosen < 0 || this.isNarrower(index, chosen))) chosen = index;
    }
    if (chosen < 0) return chosen;
    let anyLow = 0;
    let anyHigh = 0;
    for (let index = 0; index < count; index++) {
      if (!this.mayBe(index, low, high)) continue;
      this.low[index] |= this.low[chosen];
      this.high[index] |= this.high[chosen];
      anyLow |= this.low[index];
      anyHigh |= this.high[index];
    }
    this.low[chosen] = anyLow & low;
    this.high[chosen] = anyHigh & high;
    return chosen;
  }

  /** Says whether the hand could have held the card. */
  remove(card: number): boolean {
    const gone = this.singleOut(lowBit(card), highBit(card));
    if (gone < 0) return false;
    this.size--;
    for (let index = gone; index < this.size; index++) {
      this.low[index] = this.low[index + 1];
      this.high[index] = this.high[index + 1];
    }
    return true;
  }

  private isNarrower(index: number, other: number): boolean {
    const { low, high } = this;
    const isWithin = ((low[index] & ~low[other]) | (high[index] & ~high[other])) === 0;
    return isWithin && (low[index] !== low[other] || high[index] !== high[other]);
  }
}
