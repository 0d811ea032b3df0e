// What every run counts of each game that has a winner. Whatever only some runs need is a fact instead.
import type { Referee } from "../../core/index.js";

/** To add one, add it here, and give its figure in commands/shared/. */
export const COLUMNS = {
  firstSeatWins: (referee: Referee): number => Number(referee.winner === referee.firstSeat),
  hands: (referee: Referee): number => referee.handNumber + 1,
};

export type ColumnName = keyof typeof COLUMNS;
