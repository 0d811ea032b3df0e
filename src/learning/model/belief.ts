import type { Card } from "../../core/index.js";
import { type DeckTraits, FACES, TRAIT_BITS, WILD } from "./deck-traits.js";

/** One card's worth of weight. Whole numbers add up the same in any order. */
export const CARD = 1 << 16;
const TRAITS = (1 << TRAIT_BITS) - 1;

/** Some cards that need not be known exactly: how many of each kind to expect among them. */
export class Belief {
  /** By card id, by colour (with the wilds last) and by face. */
  readonly kinds: Int32Array;
  readonly colors = new Int32Array(WILD + 1);
  readonly faces = new Int32Array(FACES);
  total = 0;
  stops = 0;
  size = 0;
  /** The cards themselves, where they are in sight. */
  cards: readonly Card[] | undefined = undefined;
  /** Negative until `meanPoints` is asked for. */
  private points = -1;

  constructor(private readonly deck: DeckTraits) {
    this.kinds = new Int32Array(deck.copies.length);
  }

  see(cards: readonly Card[]): void {
    this.kinds.fill(0);
    for (let index = 0; index < cards.length; index++) this.kinds[cards[index].id] += CARD;
    this.sumUp(cards.length, cards);
  }

  /** Each card is any of the `unseen` ones that its marks allow. */
  guess(marks: readonly number[], unseen: Int32Array): void {
    const { kinds: ids, traits } = this.deck;
    const { kinds } = this;
    kinds.fill(0);
    for (let start = 0, end = 0; start < marks.length; start = end) {
      let lacking = marks[start] & TRAITS;
      while (end < marks.length && (marks[end] & TRAITS) === lacking) end++;
      let possible = this.countAllowed(unseen, lacking);
      if (possible === 0) {
        lacking = 0;
        possible = Math.max(1, this.countAllowed(unseen, lacking));
      }
      const each = (((end - start) * CARD) / possible) | 0;
      for (let index = 0; index < ids.length; index++) {
        const id = ids[index];
        kinds[id] += Math.imul(unseen[id], each) & (((traits[id] & lacking) - 1) >> 31);
      }
    }
    this.sumUp(marks.length, undefined);
  }

  /** Takes a count of copies for each card id. They are not scaled by `CARD`, so only shares of `total` mean anything. */
  count(copies: Int32Array): void {
    this.kinds.set(copies);
    this.sumUp(0, undefined);
  }

  /** The weight of the cards, wilds included, that play on this one while `color` is in force. */
  playingOn(card: number, color: number): number {
    const { colors, faces } = this.deck;
    const byFace = colors[card] === WILD ? 0 : this.faces[faces[card]] - this.kinds[card];
    return this.colors[color] + this.colors[WILD] + byFace;
  }

  /** What one of the cards is likely to score. */
  get meanPoints(): number {
    if (this.points < 0) {
      const { kinds: ids, points } = this.deck;
      let sum = 0;
      for (let index = 0; index < ids.length; index++) sum += this.kinds[ids[index]] * points[ids[index]];
      this.points = sum / this.total;
    }
    return this.points;
  }

  /** The chance that at least one of the cards is among those that have this weight. */
  chanceOfAny(weight: number): number {
    if (weight === 0 || this.cards) return Number(weight > 0);
    const miss = 1 - weight / this.total;
    let misses = 1;
    for (let card = 0; card < this.size; card++) misses *= miss;
    return 1 - misses;
  }

  private countAllowed(unseen: Int32Array, lacking: number): number {
    const { kinds: ids, traits } = this.deck;
    let count = 0;
    // A mask and not a branch, which these cards would mispredict.
    for (let index = 0; index < ids.length; index++)
      count += unseen[ids[index]] & (((traits[ids[index]] & lacking) - 1) >> 31);
    return count;
  }

  private sumUp(size: number, cards: readonly Card[] | undefined): void {
    const { deck, kinds, colors, faces } = this;
    let stops = 0;
    for (let color = 0; color <= WILD; color++) colors[color] = 0;
    for (let face = 0; face < FACES; face++) faces[face] = 0;
    for (let index = 0; index < deck.kinds.length; index++) {
      const id = deck.kinds[index];
      colors[deck.colors[id]] += kinds[id];
      faces[deck.faces[id]] += kinds[id];
      stops += kinds[id] & -deck.stops[id];
    }
    // Wilds have no face, and were counted with the first.
    faces[0] -= colors[WILD];
    this.total = Math.max(1, colors[0] + colors[1] + colors[2] + colors[3] + colors[WILD]);
    this.stops = stops;
    this.points = -1;
    this.size = size;
    this.cards = cards;
  }
}
