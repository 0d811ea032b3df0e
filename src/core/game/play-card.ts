import { type Card, WILD_FOUR } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { type CardEffects, draw, type Effect, reverse, skip, usualTarget } from "./effects.js";
import { endGame, endTurn, win } from "./flow.js";
import { allowJump, allowMore } from "./legal.js";
import { Logged, NO_DETAIL } from "./log.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { demandPenalty, judgeWildFour } from "./penalty.js";
import { isBeforeEffect, Phase } from "./phase.js";
import { cardsLeftAfter } from "./preview.js";
import type { GameState } from "./state.js";

export function playCard(state: GameState, move: EngineMove): void {
  const { cardId: card, colorAfter: color } = move;
  const { current: seat, hand } = state;
  if (card === WILD_FOUR) judgeWildFour(state);
  if (state.phase !== Phase.drawn && state.phase !== Phase.more) state.turns++;
  hand.remove(card);
  state.pile.discard(state.top);
  state.top = card;
  state.color = color;
  state.stalled = 0;
  if (state.book.eventful[card] === 0 && hand.size > 1) {
    state.log.add(Logged.play, seat, card, color, NO_DETAIL);
    endTurn(state, seat);
  } else {
    finishEventfulPlay(state, move);
  }
}

/** A card with effects, one of a hand's last two, or one that another card may follow. */
function finishEventfulPlay(state: GameState, move: EngineMove): void {
  const { current: seat, hand, top, phase, rules, log } = state;
  const { effects, onLaying, turning, noTarget } = state.book.scripts[top];
  state.playedBy = seat;
  if (move.targetSeat !== NO_SEAT) state.target = move.targetSeat;
  else state.target = state.gone === 0 ? state.chairAfter(seat, turning) : usualTarget(state, effects, seat);
  if (isBeforeEffect(phase)) log.note(phase === Phase.jump ? Logged.jump : Logged.more, seat);
  log.add(Logged.play, seat, top, state.color, state.target | noTarget);
  if (onLaying.length > 0) enact(onLaying, state, effects);
  if (hand.size === 0) {
    goOut(state);
    return;
  }
  let hasDrawn = phase === Phase.drawn;
  if (isCallDue(rules, hand.size)) {
    if (move.callsUno) log.note(Logged.uno, seat);
    else if (missCall(state, seat)) hasDrawn = true;
  }
  if (state.book.mayBeFollowed === false) takeEffect(state);
  else if (rules.playSeveral && !hasDrawn && allowMore(state)) state.phase = Phase.more;
  else offerJump(state);
}

/** Asks the next holder of the top card, after the current seat. When nobody is left to ask, the card takes effect. */
export function offerJump(state: GameState): void {
  if (state.rules.jumpIn && findJumper(state)) state.phase = Phase.jump;
  else takeEffect(state);
}

function findJumper(state: GameState): boolean {
  const { playedBy, rules } = state;
  if (state.hasLeft(playedBy) || state.turns >= rules.maxTurns) return false;
  for (let seat = state.seatAfter(state.current); seat !== playedBy; seat = state.seatAfter(seat)) {
    state.turnTo(seat);
    if (allowJump(state)) return true;
  }
  return false;
}

function takeEffect(state: GameState): void {
  const seat = state.playedBy;
  const { effects, afterCall, afterLeaving } = state.book.scripts[state.top];
  const goesOn = state.seatsLeft > 1;
  if (goesOn) enact(state.hasLeft(seat) ? afterLeaving : afterCall, state, effects);
  if (goesOn && state.owed > 0) demandPenalty(state);
  else endTurn(state, seat);
}

/** The standard effects are called by name, so that V8 can inline them. That makes `classic` a fiftieth faster. */
function enact(steps: readonly Effect[], state: GameState, effects: CardEffects): void {
  const { playedBy, target } = state;
  for (let step = 0; step < steps.length; step++) {
    const effect = steps[step];
    if (effect === draw) draw.act(state, effects, playedBy, target);
    else if (effect === skip) skip.act(state, effects, playedBy, target);
    else if (effect === reverse) reverse.act(state, effects, playedBy, target);
    else effect.act(state, effects, playedBy, target);
  }
}

const isCallDue = (rules: Rules, cardsLeft: number): boolean => cardsLeft === 1 && rules.unoPenalty > 0;

/** Whether the UNO call goes with this seat's play of the card. */
export function needsUno(state: GameState, seat: number, card: Card): boolean {
  return isCallDue(state.rules, cardsLeftAfter(state, seat, card));
}

/** Says whether it was noticed. */
function missCall(state: GameState, seat: number): boolean {
  const isNoticed = state.onlookers.notice();
  state.log.add(Logged.missedUno, seat, 0, 0, isNoticed ? 0 : 1);
  if (isNoticed) state.drawPenalty(seat, state.rules.unoPenalty);
  return isNoticed;
}

function goOut(state: GameState): void {
  const { rules, playedBy: seat } = state;
  if (rules.playOn) state.goOut(seat);
  if (rules.playOn && state.seatsLeft > 1) {
    takeEffect(state);
    return;
  }
  // The game ends first, so that the last draw knocks nobody out.
  endGame(state);
  const { effects } = state.book.scripts[state.top];
  if (rules.scoring && rules.finalDraw && effects.draw > 0) {
    if (effects.reverse) state.turnRound();
    draw.act(state, effects, seat, state.target);
    state.drawPenalty(state.victim, state.owed);
  }
  win(state, seat);
}
