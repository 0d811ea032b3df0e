import type { Card } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { Seats } from "./seats.js";

/** What a preview starts from. A view will do. */
export interface TableInSight {
  readonly seat: number;
  readonly direction: 1 | -1;
  readonly hand: readonly Card[];
  /** A seat with no cards has left the table. */
  readonly handSizes: readonly number[];
  /** The cards that the seat owes, which a stacked card passes on. */
  readonly penalty: number;
}

/** The table after a play, if UNO is called, no card follows it, a draw card is accepted, and the pile has cards enough. */
export interface Preview {
  /** The player's cards once the card is laid, before any hands change places. With none left, it is out. */
  readonly kept: readonly Card[];
  readonly handSizes: readonly number[];
  readonly direction: 1 | -1;
  /** Whose hand the player gets, and who gets the player's: its own seat if it keeps it, and undefined in a shuffle. */
  readonly takesFrom: number | undefined;
  readonly givesTo: number | undefined;
  /** The cards that each victim draws, or 0. */
  readonly penalty: number;
  /** The one seat that draws them, or -1. */
  readonly victim: number;
  /** Whether this play costs the seat a turn. */
  losesTurn(seat: number): boolean;
  /** Whether the seat is no longer at the table, and the next one that is. */
  hasLeft(seat: number): boolean;
  seatAfter(seat: number): number;
}

/** A preview in the making. It holds only what its player can see. */
export class Sketch extends Seats implements Preview {
  kept: Card[];
  handSizes: number[];
  takesFrom: number | undefined;
  givesTo: number | undefined;
  penalty = 0;

  constructor(
    rules: Rules,
    { seat, direction, hand, handSizes, penalty }: TableInSight,
    readonly card: Card,
  ) {
    super(rules, handSizes.length);
    if (rules.playOn || rules.knockOutAt > 0) {
      for (const [other, size] of handSizes.entries()) if (size === 0 && other !== seat) this.leave(other);
    }
    this.direction = direction;
    this.owed = penalty;
    this.kept = withoutOne(hand, card);
    this.handSizes = handSizes.slice();
    this.handSizes[seat] = this.kept.length;
    this.takesFrom = this.givesTo = seat;
  }

  drawPenalty(seat: number, cards: number): void {
    this.handSizes[seat] += cards;
    this.penalty = cards;
    if (!this.knocksOut(this.handSizes[seat])) return;
    this.handSizes[seat] = 0;
    this.leave(seat);
  }
}

/** A model previews every move that it weighs, and `toSpliced` would make it a quarter slower. */
function withoutOne(cards: readonly Card[], card: Card): Card[] {
  const kept = new Array<Card>(Math.max(0, cards.length - 1));
  for (let index = 0, gone = 0; index < cards.length; index++) {
    if (gone === 0 && cards[index] === card) gone = 1;
    else kept[index - gone] = cards[index];
  }
  return kept;
}
