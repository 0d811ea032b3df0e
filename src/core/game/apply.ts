import { drawCard } from "./draw-card.js";
import { beginTurn, endTurn } from "./flow.js";
import { Logged } from "./log.js";
import { endHand } from "./match.js";
import { ACCEPT, CHALLENGE, DRAW, type EngineMove, PASS } from "./move.js";
import { challengeWildFour, payPenalty } from "./penalty.js";
import { isBeforeEffect, Phase } from "./phase.js";
import { offerJump, playCard } from "./play-card.js";
import type { GameState } from "./state.js";

/** Makes a move that `isLegal` has allowed. In a match, the end of a hand deals the next. */
export function apply(state: GameState, move: EngineMove): void {
  applyInHand(state, move);
  if (state.phase === Phase.over && state.isMatch) endHand(state);
}

export function applyInHand(state: GameState, move: EngineMove): void {
  if (move.cardId >= 0) playCard(state, move);
  else if (move === DRAW) drawCard(state);
  else answer(state, move);
}

function answer(state: GameState, move: EngineMove): void {
  if (move === PASS) {
    // A pass is not logged: opponents must not be able to tell it from a question that was never asked.
    if (isBeforeEffect(state.phase)) offerJump(state);
    else endTurn(state, state.current);
  } else if (move === CHALLENGE) {
    challengeWildFour(state);
  } else if (move === ACCEPT) {
    state.log.note(Logged.accept, state.current);
    payPenalty(state);
  } else {
    state.color = move.colorId;
    state.log.add(Logged.color, state.current, 0, state.color, 0);
    beginTurn(state, state.current);
  }
}
