import { NO_SEAT, type Referee } from "../../core/index.js";
import { areSameCards, type Hands, type Shown } from "./game.js";

export type Aspect = "hands" | "top" | "winner" | "direction" | "turn" | "score";

/**
 * The first thing that the program shows otherwise than it is in our game. Causes come before their effects.
 * A hand that is the very array in `agreed` is known to be ours, but for that of `mover`.
 */
export function mismatchOf(referee: Referee, shown: Shown, agreed?: Hands, mover = NO_SEAT): Aspect | undefined {
  const { hands, top, turn, direction, winner, score } = shown;
  if (hands) {
    for (let seat = 0; seat < hands.length; seat++) {
      if (seat !== mover && hands[seat] === agreed?.[seat]) continue;
      if (!areSameCards(hands[seat], referee.handOf(seat))) return "hands";
    }
  }
  if (top && (top.card !== referee.top || (top.color && top.color !== referee.color))) return "top";
  if (winner !== undefined && (winner ?? NO_SEAT) !== referee.winner) return "winner";
  // Programs differ on whether a last card still turns the direction or hands the turn on, and it does not matter.
  if (!referee.isOver) {
    if (turn === null) return "winner";
    if (direction !== undefined && direction !== referee.direction) return "direction";
    if (turn !== undefined && turn !== referee.turn) return "turn";
  }
  return score !== undefined && score !== referee.score ? "score" : undefined;
}
