import { LIMITS } from "../../io/limits.js";
import { NO_SEAT } from "./move.js";
import { dealHand } from "./setup.js";
import type { GameState } from "./state.js";

/** Scores the hand that has just ended, and then ends the match or deals the next hand. */
export function endHand(state: GameState): void {
  const { winner, score, scores } = state;
  if (winner !== NO_SEAT) scores[winner] += score;
  state.log.endHand({ winner, score, scores: [...scores] });
  if (winner !== NO_SEAT && scores[winner] >= state.rules.matchTo) {
    state.score = scores[winner];
  } else if (state.handNumber + 1 >= LIMITS.matchHands || state.earlierTurns + state.turns >= LIMITS.maxTurns) {
    state.winner = NO_SEAT;
    state.score = 0;
  } else {
    state.nextHand();
    dealHand(state, state.rules.starter === "seat-0" ? 0 : (state.firstSeat + state.handNumber) % state.players);
  }
}
