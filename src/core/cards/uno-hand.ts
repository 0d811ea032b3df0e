import { type CardTable, STANDARD_CARDS } from "./card-table.js";
import { type Card, findCardOf, type Value } from "./cards.js";
import { KindSet } from "./kind-set.js";
import { type CardColor, requireCard, UnoCard } from "./uno-card.js";

interface Output {
  write(text: string): unknown;
}

/** Node's standard output where there is one, and otherwise the browser's console. */
const STANDARD_OUTPUT: Output = { write: (text) => globalThis.process?.stdout.write(text) ?? console.log(text) };

function nodeOf(card: Card): UnoCard {
  const node = new UnoCard();
  node.kind = card;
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
  private readonly lastOfKind = [this.front, ...STANDARD_CARDS.byId.map(nodeOf)];
  private table = STANDARD_CARDS;
  private count = 0;
  /** @internal The kinds held. */
  readonly kinds = new KindSet();

  /** @internal A hand that can also hold the table's invented cards. */
  static forCards(table: CardTable): UnoHand {
    const hand = new UnoHand();
    hand.table = table;
    hand.lastOfKind.push(...table.byId.slice(STANDARD_CARDS.byId.length).map(nodeOf));
    return hand;
  }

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
    if (!card || !this.kinds.has(card.id)) return false;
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
    for (let node = this.first; node !== null; node = node.getNextCard()) cards[index++] = node.kind;
    return cards;
  }

  toString(): string {
    return this.cards().join(" ");
  }

  /** @internal */
  add(card: number): void {
    const before = this.nodeBefore(card);
    const last = this.lastOfKind[card + 1];
    const node = this.kinds.has(card) ? nodeOf(last.kind) : last;
    node.setNextCard(before.getNextCard());
    before.setNextCard(node);
    this.kinds.add(card);
    this.count++;
  }

  /** @internal The card must be held. */
  remove(card: number): void {
    const before = this.nodeBefore(card);
    const node = before.getNextCard() as UnoCard;
    before.setNextCard(node.getNextCard());
    this.count--;
    if (node === this.lastOfKind[card + 1]) this.kinds.toggle(card);
  }

  /** @internal */
  clear(): void {
    this.front.setNextCard(null);
    this.kinds.clear();
    this.count = 0;
  }

  /** @internal */
  points(): number {
    let points = 0;
    for (let node = this.first; node !== null; node = node.getNextCard()) points += node.kind.points;
    return points;
  }

  /** The node before the place of this kind's first copy. */
  private nodeBefore(card: number): UnoCard {
    if (this.table !== STANDARD_CARDS) return this.walkTo(card);
    return this.lastOfKind[this.kinds.standardBefore(card) + 1];
  }

  /** Invented cards' ids are not in hand order, so the kind set cannot say what comes before. */
  private walkTo(card: number): UnoCard {
    const { placeOf } = this.table;
    let before = this.front;
    for (let node = this.first; node !== null && placeOf[node.kind.id] < placeOf[card]; node = node.getNextCard())
      before = node;
    return before;
  }
}
