import type { Stream } from "../random/stream.js";

/**
 * The draw pile and the discards beneath the top card, as card ids.
 *
 * The pile has no order: each draw takes a uniform card from what is left. That is a Fisher-Yates shuffle done one
 * step at a time, so cards that are never drawn cost nothing and cannot leak.
 */
export class Pile {
  /** Only the first `size` entries count; likewise `discardCount`. Resizing arrays is slow. */
  readonly cards: number[] = [];
  size = 0;
  readonly discards: number[] = [];
  discardCount = 0;
  private script: readonly number[] = [];
  private scriptLeft = 0;

  constructor(
    readonly stream: Stream,
    readonly unlimited: boolean,
  ) {}

  fill(cards: readonly number[], count = cards.length): void {
    for (let index = 0; index < count; index++) this.cards[index] = cards[index];
    this.size = count;
    this.discardCount = 0;
  }

  /** The next draws give these cards, in order. Chance takes over after them, or at one that the pile lacks. */
  stack(cards: readonly number[]): void {
    this.script = cards;
    this.scriptLeft = cards.length;
  }

  /** The pile must not be empty. */
  draw(): number {
    return this.scriptLeft > 0 ? this.drawStacked() : this.take(this.stream.below(this.size));
  }

  putBack(card: number): void {
    if (this.unlimited === false) this.cards[this.size++] = card;
  }

  discard(card: number): void {
    if (this.unlimited === false) this.discards[this.discardCount++] = card;
  }

  reshuffle(): void {
    this.fill(this.discards, this.discardCount);
  }

  private take(index: number): number {
    const card = this.cards[index];
    if (this.unlimited === false) this.cards[index] = this.cards[--this.size];
    return card;
  }

  private drawStacked(): number {
    const index = this.cards.indexOf(this.script[this.script.length - this.scriptLeft--]);
    if (index >= 0 && index < this.size) return this.take(index);
    this.scriptLeft = 0;
    return this.draw();
  }
}
