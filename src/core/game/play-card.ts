import { type Card, WILD_FOUR } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { type CardEffects, draw, type Effect, usualTarget } from "./effects.js";
import { endGame, endTurn } from "./flow.js";
import { Logged, NO_DETAIL } from "./log.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { demandPenalty, judgeWildFour } from "./penalty.js";
import { Phase } from "./phase.js";
import { cardsLeftAfter } from "./preview.js";
import type { GameState } from "./state.js";

export function playCard(state: GameState, move: EngineMove): void {
  const { cardId: card, colorAfter: color } = move;
  if (card === WILD_FOUR) judgeWildFour(state);
  const seat = state.current;
  const { hand } = state;
  if (state.phase !== Phase.drawn) state.turns++;
  hand.remove(card);
  state.pile.discard(state.top);
  state.top = card;
  state.color = color;
  state.stalled = 0;
  if (state.book.effectCounts[card] === 0 && hand.size > 1) {
    state.log.add(Logged.play, seat, card, color, NO_DETAIL);
    endTurn(state, seat);
  } else {
    finishEventfulPlay(state, move);
  }
}

/** A card with effects, or one of a hand's last two. */
function finishEventfulPlay(state: GameState, move: EngineMove): void {
  const { current: seat, hand, top } = state;
  const { effects, onLaying, afterCall } = state.book.scripts[top];
  const target = move.targetSeat === NO_SEAT ? usualTarget(state, effects, seat) : move.targetSeat;
  state.log.add(Logged.play, seat, top, state.color, effects.hitsOne ? target : NO_DETAIL);
  enact(onLaying, state, effects, target);
  if (hand.size === 0) {
    win(state, effects, seat, target);
    return;
  }
  if (isCallDue(state.rules, hand.size)) {
    if (move.callsUno) state.log.note(Logged.uno, seat);
    else missCall(state, seat);
  }
  enact(afterCall, state, effects, target);
  if (state.owed > 0) demandPenalty(state, seat);
  else endTurn(state, seat);
}

function enact(steps: readonly Effect[], state: GameState, effects: CardEffects, target: number): void {
  for (let step = 0; step < steps.length; step++) steps[step].act(state, effects, state.current, target);
}

const isCallDue = (rules: Rules, cardsLeft: number): boolean => cardsLeft === 1 && rules.unoPenalty > 0;

/** Whether the UNO call goes with this seat's play of the card. */
export function needsUno(state: GameState, seat: number, card: Card): boolean {
  return isCallDue(state.rules, cardsLeftAfter(state, seat, card));
}

function missCall(state: GameState, seat: number): void {
  const isNoticed = state.onlookers.notice();
  state.log.add(Logged.missedUno, seat, 0, 0, isNoticed ? 0 : 1);
  if (isNoticed) state.drawPenalty(seat, state.rules.unoPenalty);
}

function win(state: GameState, effects: CardEffects, seat: number, target: number): void {
  const { rules, hands } = state;
  state.winner = seat;
  if (rules.scoring && rules.finalDraw && effects.draw > 0) {
    if (effects.reverse) state.turnRound();
    draw.act(state, effects, seat, target);
    state.drawPenalty(state.victim, state.owed);
  }
  if (rules.scoring) for (let other = 0; other < hands.length; other++) state.score += hands[other].points();
  endGame(state);
}
