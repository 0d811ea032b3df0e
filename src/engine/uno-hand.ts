import { CARDS, type Card, findCardOf, type Value } from "../rules/cards.js";
import { HIGH_BIT, hasKind, LOW_BIT } from "./kind-set.js";
import { type CardColor, requireCard, UnoCard } from "./uno-card.js";

/** A hand: a linked list of `UnoCard`s, sorted by colour (blue, green, red, yellow, wild) and then by value. */
export class UnoHand {
  private first: UnoCard | null = null;
  /** Nodes that left the hand, kept so that a turn allocates none. */
  private spare: UnoCard | null = null;
  private count = 0;
  /** @internal The kinds held, cached as a kind set. */
  low = 0;
  /** @internal */
  high = 0;

  get size(): number {
    return this.count;
  }

  insertOne(value: Value, color: CardColor): void {
    this.add(requireCard(value, color).id);
  }

  /** Removes one copy of the card, and says whether there was one. */
  removeOne(value: Value, color: CardColor): boolean {
    const card = findCardOf(value, color);
    if (!card || !this.holds(card.id)) return false;
    this.remove(card.id);
    return true;
  }

  isEmpty(): boolean {
    return this.first === null;
  }

  /** Prints each card followed by a space, with no line break, and returns what it printed. */
  print(output: { write(text: string): unknown } = process.stdout): string {
    const text = this.cards()
      .map((card) => `${card} `)
      .join("");
    output.write(text);
    return text;
  }

  /** The cards in order, in a new array. */
  cards(): Card[] {
    const cards = new Array<Card>(this.count);
    let index = 0;
    for (let node = this.first; node !== null; node = node.getNextCard()) cards[index++] = CARDS[node.id];
    return cards;
  }

  toString(): string {
    return this.cards().join(" ");
  }

  /** @internal */
  holds(card: number): boolean {
    return hasKind(this.low, this.high, card);
  }

  /** @internal */
  add(card: number): void {
    const node = this.spare ?? new UnoCard();
    this.spare = node.getNextCard();
    node.id = card;
    let before: UnoCard | null = null;
    let after = this.first;
    while (after !== null && after.id < card) {
      before = after;
      after = after.getNextCard();
    }
    node.setNextCard(after);
    if (before === null) this.first = node;
    else before.setNextCard(node);
    this.low |= LOW_BIT[card];
    this.high |= HIGH_BIT[card];
    this.count++;
  }

  /** @internal The card must be held. */
  remove(card: number): void {
    let before: UnoCard | null = null;
    let node = this.first as UnoCard;
    while (node.id !== card) {
      before = node;
      node = node.getNextCard() as UnoCard;
    }
    const after = node.getNextCard();
    if (before === null) this.first = after;
    else before.setNextCard(after);
    node.setNextCard(this.spare);
    this.spare = node;
    this.count--;
    if (after === null || after.id !== card) {
      this.low &= ~LOW_BIT[card];
      this.high &= ~HIGH_BIT[card];
    }
  }

  /** @internal */
  clear(): void {
    while (this.first !== null) this.remove(this.first.id);
  }

  /** @internal */
  copyFrom(other: UnoHand): void {
    this.clear();
    for (let node = other.first; node !== null; node = node.getNextCard()) this.add(node.id);
  }

  /** @internal */
  points(): number {
    let points = 0;
    for (let node = this.first; node !== null; node = node.getNextCard()) points += CARDS[node.id].points;
    return points;
  }
}
