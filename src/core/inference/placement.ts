import type { Stream } from "../random/stream.js";
import type { Knowledge } from "./knowledge.js";

/** A place for one unseen card: in a seat's hand, or in the pile. */
interface Place {
  readonly seat: number;
  /** The place's index in its hand, oldest card first. */
  readonly age: number;
  /** The cards that may lie here, as indexes into the unseen cards. */
  readonly fits: readonly number[];
}

const PILE = -1;
const FREE = -1;
const QUICK_TRIES = 8;

/** Lays the unseen cards out at random, within what a seat knows. It keeps nothing that changes with the game. */
export class Placement {
  private readonly cards: readonly number[];
  private readonly places: Place[] = [];
  /** By unseen card: the index of the place that has it. */
  private readonly owners: number[];

  constructor(
    knowledge: Knowledge,
    viewer: number,
    private readonly unlimited: boolean,
  ) {
    this.cards = knowledge.unseen.cards(knowledge.state.book.table);
    this.owners = this.cards.map(() => FREE);
    const indexes = [...this.cards.keys()];
    for (const [seat, { size, cards }] of knowledge.hands.entries()) {
      for (let age = 0; age < size && seat !== viewer; age++) {
        this.places.push({ seat, age, fits: indexes.filter((card) => cards[age].has(this.cards[card])) });
      }
    }
    if (knowledge.outOfPile.length > 0) {
      const fits = indexes.filter((index) => {
        const card = this.cards[index];
        return index - this.cards.indexOf(card) >= knowledge.outOfPile.filter((held) => held === card).length;
      });
      while (this.places.length < this.cards.length) this.places.push({ seat: PILE, age: 0, fits });
    }
    // Filling the tightest places first is exactly uniform when each one's cards include those of the one before.
    this.places.sort((a, b) => a.fits.length - b.fits.length);
  }

  /** Fills `hands` (by seat, oldest card first) and `pile`. Says whether there was a way. */
  deal(stream: Stream, hands: number[][], pile: number[]): boolean {
    const { cards, places, owners } = this;
    owners.fill(FREE);
    for (let index = 0; index < places.length; index++) {
      const { seat, age, fits } = places[index];
      if (fits.length === 0) return false;
      if (this.unlimited) hands[seat][age] = cards[fits[stream.below(fits.length)]];
      else if (!this.takeFree(index, stream) && !this.takeOver(index, stream, new Set())) return false;
    }
    let pileSize = 0;
    for (let card = 0; card < cards.length; card++) {
      const place = owners[card] === FREE ? undefined : places[owners[card]];
      if (place && place.seat !== PILE) hands[place.seat][place.age] = cards[card];
      else pile[pileSize++] = cards[card];
    }
    return true;
  }

  private takeFree(place: number, stream: Stream): boolean {
    const { fits } = this.places[place];
    let card = fits[stream.below(fits.length)];
    for (let tries = 0; this.owners[card] !== FREE && tries < QUICK_TRIES; tries++)
      card = fits[stream.below(fits.length)];
    if (this.owners[card] !== FREE) {
      const free = fits.filter((other) => this.owners[other] === FREE);
      if (free.length === 0) return false;
      card = free[stream.below(free.length)];
    }
    this.owners[card] = place;
    return true;
  }

  /** Takes a card from a place that can find another: an augmenting path, as in bipartite matching. */
  private takeOver(place: number, stream: Stream, tried: Set<number>): boolean {
    const { fits } = this.places[place];
    const start = stream.below(fits.length);
    for (let step = 0; step < fits.length; step++) {
      const card = fits[(start + step) % fits.length];
      if (tried.has(card)) continue;
      tried.add(card);
      const owner = this.owners[card];
      if (!this.takeFree(owner, stream) && !this.takeOver(owner, stream, tried)) continue;
      this.owners[card] = place;
      return true;
    }
    return false;
  }
}
