import { type Card, colorIndexOf, type Rules, type TableInSight, type View } from "../../core/index.js";
import { Belief } from "./belief.js";
import { Clues } from "./clues.js";
import type { DeckTraits } from "./deck-traits.js";

/** The table before a move, read once from the view for all the moves that are weighed. */
export class CurrentTable implements TableInSight {
  seat = 0;
  players = 0;
  direction: 1 | -1 = 1;
  top = 0;
  color = 0;
  penalty = 0;
  pileSize = 0;
  hand: readonly Card[] = [];
  handSizes: readonly number[] = [];
  clues: Clues;
  readonly unseen: Belief;
  private readonly copies: Int32Array;
  private readonly beliefs: Belief[] = [];
  /** A bit for each seat whose belief is up to date. */
  private believed = 0;

  constructor(
    readonly rules: Rules,
    readonly deck: DeckTraits,
  ) {
    this.clues = new Clues(deck);
    this.unseen = new Belief(deck);
    this.copies = deck.copies.slice();
  }

  read(view: View, clues: Clues): void {
    clues.catchUp(view);
    this.clues = clues;
    this.seat = view.seat;
    this.players = view.players;
    this.direction = view.direction;
    this.top = view.top.id;
    this.color = colorIndexOf(view.color);
    this.penalty = view.penalty;
    this.hand = view.hand;
    this.handSizes = view.handSizes;
    this.believed = 0;
    for (let seat = 0; seat < this.players; seat++) {
      this.beliefs[seat] ??= new Belief(this.deck);
      if (!this.rules.openHands || seat === this.seat) continue;
      this.beliefs[seat].see(view.handOf(seat) ?? []);
      this.believed |= 1 << seat;
    }
    if (this.rules.unlimitedDeck) {
      if (this.unseen.total === 0) this.unseen.count(this.copies);
    } else {
      this.countUnseen(view);
    }
  }

  /** What an opponent is likely to hold. */
  likelyHand(seat: number): Belief {
    const belief = this.beliefs[seat];
    if ((this.believed & (1 << seat)) === 0) belief.guess(this.clues.seats[seat].marks, this.copies);
    this.believed |= 1 << seat;
    return belief;
  }

  /** What the opponents' cards are likely to score. */
  get likelyScore(): number {
    const pointsHeld = (size: number, seat: number): number =>
      seat === this.seat ? 0 : size * this.likelyHand(seat).meanPoints;
    return this.handSizes.reduce((sum, size, seat) => sum + pointsHeld(size, seat), 0);
  }

  /** The same count as `view.unseen`, which takes many times as long to list them. */
  private countUnseen(view: View): void {
    this.pileSize = view.pileSize;
    this.copies.set(this.deck.copies);
    this.takeOut(this.hand);
    this.takeOut(view.discards);
    if (this.copies[this.top] > 0) this.copies[this.top]--;
    for (let seat = 0; seat < this.players && this.rules.openHands; seat++) {
      if (seat !== this.seat) this.takeOut(this.beliefs[seat].cards ?? []);
    }
    this.unseen.count(this.copies);
  }

  private takeOut(cards: readonly Card[]): void {
    const { copies } = this;
    for (let index = 0; index < cards.length; index++) if (copies[cards[index].id] > 0) copies[cards[index].id]--;
  }
}
