import { keptWin, NO_SEAT, type Referee } from "../../../core/index.js";
import { areSameCards } from "../../shared/cards.js";
import type { Shown } from "../game.js";

export type Aspect = "hands" | "top" | "direction" | "turn" | "winner" | "score";

/** What the program shows otherwise than it is in our game, without what only follows from the rest. */
export function mismatches(referee: Referee, { hands, top, turn, direction, winner, score }: Shown): Aspect[] {
  const aspects: Aspect[] = [];
  if (hands?.some((hand, seat) => !areSameCards(hand, referee.handOf(seat)))) aspects.push("hands");
  if (score !== undefined && score !== referee.score && aspects.length === 0 && referee.isOver) aspects.push("score");
  if (top && (top.card !== referee.top || (top.color && top.color !== referee.color))) aspects.push("top");
  // Where the others play on, the winner may be named at once or at the end.
  const namesOther = winner !== undefined && ![referee.winner, keptWin(referee)].includes(winner ?? NO_SEAT);
  if (namesOther || (turn === null && !referee.isOver)) return [...aspects, "winner"];
  // Programs differ on whether a last card still turns the direction or hands the turn on, and it does not matter.
  if (referee.isOver) return aspects;
  if (direction !== undefined && direction !== referee.direction && referee.players > 2) aspects.push("direction");
  if (turn !== undefined && turn !== referee.turn) aspects.push("turn");
  return aspects;
}
