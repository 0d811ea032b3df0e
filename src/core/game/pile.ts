import { doubled, newIntegers } from "../cards/integers.js";
import type { Stream } from "../random/stream.js";

/** Names the card that a seat draws, or leaves it to chance. */
type DrawSource = (seat: number) => number | undefined;

/** A spread of a typed array takes several times as long. */
function listed(cards: Int32Array, count: number): number[] {
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++) ids[index] = cards[index];
  return ids;
}

/**
 * The draw pile and the discards beneath the top card, as card ids.
 *
 * The pile has no order: each draw takes a uniform card from what is left. That is a Fisher-Yates shuffle done one
 * step at a time, so cards that are never drawn cost nothing and cannot leak.
 */
export class Pile {
  /** Only the first `size` entries count; likewise `discardCount`. */
  cards: Int32Array;
  size = 0;
  discards: Int32Array;
  discardCount = 0;
  private script: readonly number[] = [];
  private scriptLeft = 0;
  private mayTakeDiscards = false;
  private isWholeChance = false;
  private dictated: DrawSource | undefined = undefined;

  constructor(
    readonly stream: Stream,
    readonly unlimited: boolean,
    deck: Int32Array,
  ) {
    this.cards = newIntegers(deck.length);
    this.discards = newIntegers(deck.length);
    this.fill(deck);
  }

  /** Card ids, in no order. */
  get remaining(): number[] {
    return listed(this.cards, this.size);
  }

  /** Card ids, oldest first. */
  get discarded(): number[] {
    return listed(this.discards, this.discardCount);
  }

  fill(cards: ArrayLike<number>, count = cards.length): void {
    // A position that was laid by hand may hold more cards than the deck.
    while (cards.length > this.cards.length) this.cards = doubled(this.cards);
    this.cards.set(cards);
    this.size = count;
    this.discardCount = 0;
  }

  /**
   * The next draws give these cards, in order. Chance takes over after them, or at one that the pile lacks.
   * A stored game's cards are its whole chance, so they also say how shuffled hands are dealt.
   */
  stack(cards: readonly number[], isWholeChance = false): void {
    this.script = cards;
    this.scriptLeft = cards.length;
    this.isWholeChance = isWholeChance;
  }

  /** The pile must not be empty. */
  draw(): number {
    return this.scriptLeft > 0 ? this.drawStacked() : this.take(this.stream.below(this.size));
  }

  dictate(source: DrawSource, mayTakeDiscards: boolean): void {
    this.mayTakeDiscards = mayTakeDiscards;
    this.dictated = source;
  }

  /** A draw during play. The pile must not be empty. */
  drawFor(seat: number): number {
    return this.dictated === undefined ? this.draw() : this.drawNamed(this.dictated(seat));
  }

  /** Takes one of these cards, which are not the pile's, for a seat. Stacked and dictated cards count here too. */
  drawAmong(cards: number[], seat: number): number {
    const next = this.script[this.script.length - this.scriptLeft];
    const named = this.dictated ? this.dictated(seat) : this.isWholeChance ? next : undefined;
    const found = named === undefined ? -1 : cards.indexOf(named);
    if (found >= 0 && !this.dictated) this.scriptLeft--;
    return cards.splice(found >= 0 ? found : this.stream.below(cards.length), 1)[0];
  }

  copyFrom(other: Pile): void {
    this.fill(other.cards, other.size);
    for (let index = 0; index < other.discardCount; index++) this.discard(other.discards[index]);
    this.script = other.script;
    this.scriptLeft = other.scriptLeft;
    this.isWholeChance = other.isWholeChance;
    this.stream.copyFrom(other.stream);
  }

  putBack(card: number): void {
    if (this.unlimited === false) this.cards[this.size++] = card;
  }

  discard(card: number): void {
    if (this.unlimited === true) return;
    if (this.discardCount === this.discards.length) this.discards = doubled(this.discards);
    this.discards[this.discardCount++] = card;
  }

  reshuffle(): void {
    this.fill(this.discards, this.discardCount);
  }

  protected take(index: number): number {
    const card = this.cards[index];
    if (this.unlimited === false) this.cards[index] = this.cards[--this.size];
    return card;
  }

  /** A card from the discards changes places with one from the pile, so that both keep their sizes. */
  private drawNamed(card: number | undefined): number {
    if (card === undefined) return this.draw();
    const index = this.cards.indexOf(card);
    if (index >= 0 && index < this.size) return this.take(index);
    const discard = this.mayTakeDiscards ? this.discards.indexOf(card) : -1;
    if (discard < 0 || discard >= this.discardCount) return this.draw();
    this.discards[discard] = this.draw();
    return card;
  }

  private drawStacked(): number {
    const index = this.cards.indexOf(this.script[this.script.length - this.scriptLeft--]);
    if (index >= 0 && index < this.size) return this.take(index);
    this.scriptLeft = 0;
    return this.draw();
  }
}
