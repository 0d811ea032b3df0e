import { type CardTable, STANDARD_CARDS } from "./card-table.js";
import { type Card, findStandardCard, NO_COLOR, type Value } from "./cards.js";
import { doubled, newIntegers } from "./integers.js";
import { KindSet } from "./kind-set.js";
import { type CardColor, requireCard, UnoCard } from "./uno-card.js";

interface Output {
  write(text: string): unknown;
}

/** Node's standard output where there is one, and otherwise the browser's console. */
const STANDARD_OUTPUT: Output = { write: (text) => globalThis.process?.stdout.write(text) ?? console.log(text) };

/** Node 0 stands before the first card and after the last, so that neither end is a special case. */
const END = 0;
/** A kind's first copy is always the node with its id + 1, and each further copy is this many nodes on. */
const PER_COPY = 128;

const kindAt = (node: number): number => (node & (PER_COPY - 1)) - 1;

/**
 * A hand: a linked list with one node for each card, sorted by colour (blue, green, red, yellow, wild) and then by
 * value. A node is a number that says which card it holds, so that a turn allocates nothing.
 */
export class UnoHand {
  /** By node: the node after it. */
  private next = newIntegers(2 * PER_COPY);
  private table = STANDARD_CARDS;
  private count = 0;
  /** By `colorIndex`: the copies held after the first of their kind. Counting every card would slow each turn. */
  private readonly spares = newIntegers(NO_COLOR + 1);
  /** @internal The kinds held. They say where a card belongs; walking there would cost a mispredicted branch. */
  readonly kinds = new KindSet();

  /** @internal A hand that can also hold the table's invented cards. */
  static forCards(table: CardTable): UnoHand {
    const hand = new UnoHand();
    hand.table = table;
    return hand;
  }

  /** The list as linked `UnoCard`s. They are copies, so changing them does not change the hand. */
  get first(): UnoCard | null {
    return this.cards().reduceRight<UnoCard | null>((next, card) => {
      const node = new UnoCard();
      node.kind = card;
      node.setNextCard(next);
      return node;
    }, null);
  }

  get size(): number {
    return this.count;
  }

  insertOne(value: Value, color: CardColor): void {
    this.add(requireCard(value, color).id);
  }

  /** Removes one copy of the card, and says whether there was one. */
  removeOne(value: Value, color: CardColor): boolean {
    const card = findStandardCard(value, color);
    if (!card || !this.kinds.has(card.id)) return false;
    this.remove(card.id);
    return true;
  }

  isEmpty(): boolean {
    return this.next[END] === END;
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
    const { next, table } = this;
    const cards = new Array<Card>(this.count);
    for (let node = next[END], index = 0; node !== END; node = next[node]) cards[index++] = table.byId[kindAt(node)];
    return cards;
  }

  toString(): string {
    return this.cards().join(" ");
  }

  /** @internal A new copy goes in front of the others of its kind. */
  add(card: number): void {
    const before = this.nodeBefore(card);
    const after = this.next[before];
    const node = kindAt(after) === card ? this.addSpare(after) : card + 1;
    this.next[node] = after;
    this.next[before] = node;
    this.kinds.add(card);
    this.count++;
  }

  /** @internal The card must be held. */
  remove(card: number): void {
    const { next } = this;
    const before = this.nodeBefore(card);
    const node = next[before];
    next[before] = next[node];
    this.count--;
    if (node < PER_COPY) this.kinds.toggle(card);
    else this.spares[this.table.byId[card].colorIndex]--;
  }

  /** @internal Doubles the copies of a kind that there is room for. */
  grow(): void {
    this.next = doubled(this.next);
  }

  /** @internal */
  clear(): void {
    this.next[END] = END;
    this.kinds.clear();
    this.count = 0;
    for (let color = 0; color <= NO_COLOR; color++) this.spares[color] = 0;
  }

  /** @internal The other hand has the same table of cards. */
  copyFrom(other: UnoHand): void {
    let node = END;
    do {
      while (node >= this.next.length) this.grow();
      this.next[node] = other.next[node];
      node = other.next[node];
    } while (node !== END);
    this.kinds.copy(other.kinds);
    this.count = other.count;
    for (let color = 0; color <= NO_COLOR; color++) this.spares[color] = other.spares[color];
  }

  /** @internal */
  countColor(colorIndex: number): number {
    return this.kinds.countShared(this.table.ofColor[colorIndex]) + this.spares[colorIndex];
  }

  /** @internal */
  countValue(value: Value): number {
    const { next, table } = this;
    let count = 0;
    for (let node = next[END]; node !== END; node = next[node])
      count += Number(table.byId[kindAt(node)].value === value);
    return count;
  }

  /** @internal */
  points(): number {
    const { next, table } = this;
    let points = 0;
    for (let node = next[END]; node !== END; node = next[node]) points += table.byId[kindAt(node)].points;
    return points;
  }

  /** @internal Adds one for each card, at `start` plus its kind's place. */
  countInto(counts: Uint8ClampedArray, start: number, placeOf: Uint8Array): void {
    const { next } = this;
    for (let node = next[END]; node !== END; node = next[node]) counts[start + placeOf[kindAt(node)]]++;
  }

  /** Gives the node for one more copy of this node's card. */
  private addSpare(node: number): number {
    if (node + PER_COPY >= this.next.length) this.grow();
    this.spares[this.table.byId[kindAt(node)].colorIndex]++;
    return node + PER_COPY;
  }

  /** The node after which this kind's copies begin. */
  private nodeBefore(card: number): number {
    return this.table === STANDARD_CARDS ? this.kinds.standardBefore(card) + 1 : this.walkTo(card);
  }

  /** Invented cards' ids are not in hand order, so the kind set cannot say what comes before. */
  private walkTo(card: number): number {
    const { next, table } = this;
    let before = END;
    while (next[before] !== END && table.placeOf[kindAt(next[before])] < table.placeOf[card]) before = next[before];
    return before;
  }
}
