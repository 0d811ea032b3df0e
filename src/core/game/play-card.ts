import { WILD_FOUR } from "../cards/cards.js";
import { draw } from "../effects/draw.js";
import { actAfterCall, actAtOnce } from "../effects/index.js";
import { drawPenalty, endGame, endTurn } from "./flow.js";
import { Logged, NO_DETAIL } from "./log.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { demandPenalty, judgeWildFour } from "./penalty.js";
import { Phase } from "./phase.js";
import type { GameState } from "./state.js";

export function playCard(state: GameState, move: EngineMove): void {
  if (move.cardId === WILD_FOUR) judgeWildFour(state);
  layCard(state, move.cardId, move.colorAfter, move);
}

/** `card` and `color` are the move's own: its card, and the colour that it leaves in force. */
export function layCard(state: GameState, card: number, color: number, move: EngineMove): void {
  const seat = state.current;
  const { hand } = state;
  if (state.phase !== Phase.drawn) state.turns++;
  hand.remove(card);
  state.pile.discard(state.top);
  state.top = card;
  state.color = color;
  state.stalled = 0;
  if (state.book.effectBits[card] === 0 && hand.size > 1) {
    state.log.add(Logged.play, seat, card, color, NO_DETAIL);
    endTurn(state, seat);
  } else {
    finishEventfulPlay(state, move);
  }
}

/** A card with effects, or one of a hand's last two. */
function finishEventfulPlay(state: GameState, move: EngineMove): void {
  const { current: seat, hand, book, top } = state;
  const bits = book.effectBits[top];
  const target =
    move.targetSeat === NO_SEAT
      ? state.seatAlong(seat, Math.imul(state.direction, book.turning[top]))
      : move.targetSeat;
  // A mask and not a branch, which random cards would mispredict.
  state.log.add(Logged.play, seat, top, state.color, target | (NO_DETAIL & (book.hitsOne[top] - 1)));
  actAtOnce(state, bits, seat, target);
  if (hand.size === 0) {
    win(state, seat, target);
    return;
  }
  if (hand.size === 1 && state.rules.unoPenalty > 0) {
    if (move.callsUno) state.log.note(Logged.uno, seat);
    else missCall(state, seat);
  }
  actAfterCall(state, bits, seat, target);
  if (state.owed > 0) demandPenalty(state, seat);
  else endTurn(state, seat);
}

function missCall(state: GameState, seat: number): void {
  const isNoticed = state.onlookers.notice();
  state.log.add(Logged.missedUno, seat, 0, 0, isNoticed ? 0 : 1);
  if (isNoticed) drawPenalty(state, seat, state.rules.unoPenalty);
}

function win(state: GameState, seat: number, target: number): void {
  const { rules, hands } = state;
  const role = state.book.roles[state.top];
  state.winner = seat;
  if (rules.scoring && rules.finalDraw && role.draw > 0) {
    if (role.reverse) state.direction = -state.direction;
    draw.act(state, seat, target);
    drawPenalty(state, state.victim, state.owed);
  }
  if (rules.scoring) for (let other = 0; other < hands.length; other++) state.score += hands[other].points();
  endGame(state);
}
