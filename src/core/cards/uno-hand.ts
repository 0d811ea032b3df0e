import { CARDS, type Card, findCardOf, type Value } from "./cards.js";
import { hasKind, highBit, kindBefore, lowBit } from "./kind-set.js";
import { type CardColor, requireCard, UnoCard } from "./uno-card.js";

interface Output {
  write(text: string): unknown;
}

/** Node's standard output where there is one, and otherwise the browser's console. */
const STANDARD_OUTPUT: Output = { write: (text) => globalThis.process?.stdout.write(text) ?? console.log(text) };

function nodeOf(card: number): UnoCard {
  const node = new UnoCard();
  node.id = card;
  return node;
}

/** A hand: a linked list of `UnoCard`s, sorted by colour (blue, green, red, yellow, wild) and then by value. */
export class UnoHand {
  /** Stands before the first card, so that linking at the front is no special case. */
  private readonly front = new UnoCard();
  /**
   * At id + 1, the node that this hand always uses for its last copy of that kind. With the kind set it gives the
   * node before any card at once; walking there would cost a mispredicted branch on every turn.
   */
  private readonly lastOfKind = [this.front, ...CARDS.map(({ id }) => nodeOf(id))];
  private count = 0;
  /** @internal The kinds held, cached as a kind set. */
  low = 0;
  /** @internal */
  high = 0;

  private get first(): UnoCard | null {
    return this.front.getNextCard();
  }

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
  print(output: Output = STANDARD_OUTPUT): string {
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
    const before = this.lastOfKind[kindBefore(this.low, this.high, card) + 1];
    const low = this.low | lowBit(card);
    const high = this.high | highBit(card);
    const isCopy = ((low ^ this.low) | (high ^ this.high)) === 0;
    const node = isCopy ? nodeOf(card) : this.lastOfKind[card + 1];
    node.setNextCard(before.getNextCard());
    before.setNextCard(node);
    this.low = low;
    this.high = high;
    this.count++;
  }

  /** @internal The card must be held. */
  remove(card: number): void {
    const before = this.lastOfKind[kindBefore(this.low, this.high, card) + 1];
    const node = before.getNextCard() as UnoCard;
    before.setNextCard(node.getNextCard());
    this.count--;
    if (node !== this.lastOfKind[card + 1]) return;
    this.low ^= lowBit(card);
    this.high ^= highBit(card);
  }

  /** @internal */
  clear(): void {
    this.front.setNextCard(null);
    this.low = 0;
    this.high = 0;
    this.count = 0;
  }

  /** @internal */
  points(): number {
    let points = 0;
    for (let node = this.first; node !== null; node = node.getNextCard()) points += CARDS[node.id].points;
    return points;
  }
}
