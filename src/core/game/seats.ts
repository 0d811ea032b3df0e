import type { Rules } from "../rules/rule-sets.js";
import { NO_SEAT } from "./move.js";

/** A seat that may be one past either end of the table. Branches here would make `classic` a thirtieth slower. */
const wrapSeat = (seat: number, players: number): number =>
  seat + (players & (seat >> 31)) - (players & ((players - 1 - seat) >> 31));

/** The order of play, and what the seats owe. A game has it and so has a preview, so one effect can act on either. */
export abstract class Seats {
  direction: 1 | -1 = 1;
  /** One bit for each seat that loses its next turn. It is no count, because lost turns do not add up. */
  lostTurns = 0;
  /** While a draw card awaits its answer: the cards owed, and by whom. */
  owed = 0;
  victim = NO_SEAT;
  /** One bit for each seat that has gone out or been knocked out, and the number of the others. */
  gone = 0;
  seatsLeft: number;

  constructor(
    readonly rules: Rules,
    readonly players: number,
  ) {
    this.seatsLeft = players;
  }

  abstract drawPenalty(seat: number, cards: number): void;

  seatAfter(seat: number): number {
    const next = wrapSeat(seat + this.direction, this.players);
    return this.gone === 0 ? next : this.firstAtTable(next, this.direction);
  }

  seatBefore(seat: number): number {
    return this.firstAtTable(wrapSeat(seat - this.direction, this.players), -this.direction);
  }

  private firstAtTable(from: number, step: number): number {
    let seat = from;
    while (this.hasLeft(seat)) seat = wrapSeat(seat + step, this.players);
    return seat;
  }

  /** The seat so many chairs on in the direction of play, whether or not its player is still there. */
  chairAfter(seat: number, chairs: number): number {
    return wrapSeat(seat + chairs * this.direction, this.players);
  }

  /** All the other seats that are still at the table, in the order of play. */
  seatsAfter(seat: number): number[] {
    const seats: number[] = [];
    for (let chairs = 1; chairs < this.players; chairs++) {
      const other = this.chairAfter(seat, chairs);
      if (!this.hasLeft(other)) seats.push(other);
    }
    return seats;
  }

  hasLeft(seat: number): boolean {
    return (this.gone & (1 << seat)) !== 0;
  }

  leave(seat: number): void {
    this.gone |= 1 << seat;
    this.lostTurns &= ~this.gone;
    this.seatsLeft--;
  }

  /** Whether a hand of this size knocks its player out. The last player at the table stays, whatever they hold. */
  knocksOut(handSize: number): boolean {
    return this.rules.knockOutAt > 0 && handSize >= this.rules.knockOutAt && this.seatsLeft > 1;
  }

  turnRound(): void {
    this.direction = this.direction === 1 ? -1 : 1;
  }

  loseTurn(seat: number): void {
    this.lostTurns |= 1 << seat;
  }

  losesTurn(seat: number): boolean {
    return (this.lostTurns & (1 << seat)) !== 0;
  }

  /** The victim draws all that is owed, and as a rule loses a turn. */
  chargeVictim(): void {
    if (this.rules.drawSkips) this.loseTurn(this.victim);
    this.drawPenalty(this.victim, this.owed);
  }
}
