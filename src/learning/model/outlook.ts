import type { Card, Rules, View } from "../../core/index.js";
import { Belief } from "./belief.js";
import { colorIndex, type DeckTable } from "./deck-table.js";
import { Tells } from "./tells.js";

/** The table before a move, read once from the view for all the moves that are weighed. */
export class Outlook {
  seat = 0;
  players = 0;
  direction = 1;
  top = 0;
  color = 0;
  owed = 0;
  pileSize = 0;
  isAnswering = false;
  hand: readonly Card[] = [];
  readonly sizes: number[] = [];
  tells: Tells;
  readonly unseen: Belief;
  private readonly copies: Int32Array;
  private readonly beliefs: Belief[] = [];
  /** A bit for each seat whose belief is up to date. */
  private believed = 0;

  constructor(
    readonly rules: Rules,
    readonly table: DeckTable,
  ) {
    this.tells = new Tells(table);
    this.unseen = new Belief(table);
    this.copies = table.copies.slice();
  }

  read(view: View, tells: Tells): void {
    tells.catchUp(view);
    this.tells = tells;
    this.seat = view.seat;
    this.players = view.players;
    this.direction = view.direction;
    this.top = view.top.id;
    this.color = colorIndex(view.color);
    this.owed = view.penalty;
    this.isAnswering = this.owed > 0;
    this.hand = view.hand;
    this.believed = 0;
    for (let seat = 0; seat < this.players; seat++) {
      this.sizes[seat] = view.handSize(seat);
      this.beliefs[seat] ??= new Belief(this.table);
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
  handOf(seat: number): Belief {
    const belief = this.beliefs[seat];
    if ((this.believed & (1 << seat)) === 0) belief.guess(this.tells.seats[seat].marks, this.copies);
    this.believed |= 1 << seat;
    return belief;
  }

  /** The same count as `view.unseen`, which takes many times as long to list them. */
  private countUnseen(view: View): void {
    this.pileSize = view.pileSize;
    this.copies.set(this.table.copies);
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
