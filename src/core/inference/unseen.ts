import type { CardTable } from "../cards/card-table.js";
import { KindSet } from "../cards/kind-set.js";
import type { GameState } from "../game/state.js";

/** The cards that a seat cannot see: the pile and the hidden hands together. For an unlimited deck, the deck. */
export class Unseen {
  /** Copies are counted in binary, with one kind set per digit, so that counting many kinds at once is quick. */
  private readonly digits: KindSet[] = [];

  /** It reads hidden cards, but keeps only their sum, which the seat could work out from the deck. */
  recount(state: GameState, seat: number): void {
    const { pile, hands, rules, book } = state;
    if (state.holdsWholeDeck && !pile.unlimited && !rules.openHands) {
      // Far fewer cards are seen than unseen.
      this.copy(book.wholeDeck);
      this.remove(state.top);
      for (let index = 0; index < pile.discardCount; index++) this.remove(pile.discards[index]);
      for (const { id } of hands[seat].cards()) this.remove(id);
      return;
    }
    for (const digit of this.digits) digit.clear();
    for (let index = 0; index < pile.size; index++) this.add(pile.cards[index]);
    if (pile.unlimited || rules.openHands) return;
    for (let other = 0; other < hands.length; other++) {
      if (other !== seat) for (const { id } of hands[other].cards()) this.add(id);
    }
  }

  private copy(digits: readonly KindSet[]): void {
    while (this.digits.length < digits.length) this.digits.push(new KindSet());
    for (let digit = 0; digit < this.digits.length; digit++) {
      if (digit < digits.length) this.digits[digit].copy(digits[digit]);
      else this.digits[digit].clear();
    }
  }

  private add(card: number): void {
    const { digits } = this;
    for (let digit = 0; ; digit++) {
      if (digit === digits.length) digits.push(new KindSet());
      digits[digit].toggle(card);
      if (digits[digit].has(card)) return;
    }
  }

  remove(card: number): void {
    const { digits } = this;
    for (let digit = 0, borrow = 1; digit < digits.length; digit++) borrow = digits[digit].subtract(card, borrow);
  }

  /** How many cards are of these kinds. */
  count(kinds: KindSet): number {
    let count = 0;
    for (let digit = 0; digit < this.digits.length; digit++) count += this.digits[digit].countShared(kinds) << digit;
    return count;
  }

  copiesOf(card: number): number {
    let count = 0;
    for (let digit = 0; digit < this.digits.length; digit++) count += Number(this.digits[digit].has(card)) << digit;
    return count;
  }

  /** Card ids, in hand order. */
  cards(table: CardTable): number[] {
    const cards: number[] = [];
    for (const { id } of table.inHandOrder) for (let left = this.copiesOf(id); left > 0; left--) cards.push(id);
    return cards;
  }
}
