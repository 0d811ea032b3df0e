import { CARDS } from "../cards/cards.js";
import { countKinds, highBit, lowBit } from "../cards/kind-set.js";
import type { GameState } from "../game/state.js";

/** The cards that a seat cannot see: the pile and the hidden hands together. For an unlimited deck, the deck. */
export class Unseen {
  /** Copies are counted in binary, with one kind set per digit, so that counting many kinds at once is quick. */
  private readonly low: number[] = [0];
  private readonly high: number[] = [0];

  /** It reads hidden cards, but keeps only their sum, which the seat could work out from the deck. */
  recount({ pile, hands, rules }: GameState, seat: number): void {
    for (let digit = 0; digit < this.low.length; digit++) this.low[digit] = this.high[digit] = 0;
    for (let index = 0; index < pile.size; index++) this.add(pile.cards[index]);
    if (pile.unlimited || rules.openHands) return;
    for (let other = 0; other < hands.length; other++) {
      if (other !== seat) for (const { id } of hands[other].cards()) this.add(id);
    }
  }

  private add(card: number): void {
    let low = lowBit(card);
    let high = highBit(card);
    for (let digit = 0; (low | high) !== 0; digit++) {
      if (digit === this.low.length) this.low[digit] = this.high[digit] = 0;
      this.flip(digit, low, high);
      low &= ~this.low[digit];
      high &= ~this.high[digit];
    }
  }

  remove(card: number): void {
    let low = lowBit(card);
    let high = highBit(card);
    for (let digit = 0; (low | high) !== 0 && digit < this.low.length; digit++) {
      this.flip(digit, low, high);
      low &= this.low[digit];
      high &= this.high[digit];
    }
  }

  private flip(digit: number, low: number, high: number): void {
    this.low[digit] ^= low;
    this.high[digit] ^= high;
  }

  /** How many cards are of these kinds. */
  count(low: number, high: number): number {
    let count = 0;
    for (let digit = 0; digit < this.low.length; digit++) {
      count += countKinds(this.low[digit] & low, this.high[digit] & high) << digit;
    }
    return count;
  }

  /** Card ids, in hand order. */
  cards(): number[] {
    return CARDS.flatMap(({ id }) => Array<number>(this.count(lowBit(id), highBit(id))).fill(id));
  }
}
