import { keptWin, NO_SEAT, type Referee } from "../../../core/index.js";
import { areSameCards } from "../../shared/cards.js";
import type { Shown } from "../game.js";

export type Aspect = "hands" | "top" | "winner" | "direction" | "turn" | "score";

/** The first thing that the program shows otherwise than it is in our game. Causes come before their effects. */
export function firstMismatch(referee: Referee, shown: Shown): Aspect | undefined {
  const { hands, top, turn, direction, winner, score } = shown;
  if (hands?.some((hand, seat) => !areSameCards(hand, referee.handOf(seat)))) return "hands";
  if (top && (top.card !== referee.top || (top.color && top.color !== referee.color))) return "top";
  // Where the others play on, the winner may be named at once or at the end.
  if (winner !== undefined && ![referee.winner, keptWin(referee)].includes(winner ?? NO_SEAT)) return "winner";
  // Programs differ on whether a last card still turns the direction or hands the turn on, and it does not matter.
  if (!referee.isOver) {
    if (turn === null) return "winner";
    if (direction !== undefined && direction !== referee.direction) return "direction";
    if (turn !== undefined && turn !== referee.turn) return "turn";
  }
  return score !== undefined && score !== referee.score ? "score" : undefined;
}
