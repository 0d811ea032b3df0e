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

  constructor(readonly players: number) {}

  abstract drawPenalty(seat: number, cards: number): void;

  seatAfter(seat: number): number {
    return wrapSeat(seat + this.direction, this.players);
  }

  seatBefore(seat: number): number {
    return wrapSeat(seat - this.direction, this.players);
  }

  /** All the other seats, in the order of play. */
  seatsAfter(seat: number): number[] {
    const seats: number[] = [];
    for (let other = this.seatAfter(seat); other !== seat; other = this.seatAfter(other)) seats.push(other);
    return seats;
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

  /** The victim draws all that is owed, and loses a turn. */
  chargeVictim(): void {
    this.loseTurn(this.victim);
    this.drawPenalty(this.victim, this.owed);
  }
}
