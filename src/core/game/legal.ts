// Which moves are legal now.

import { LIMITS } from "../../io/limits.js";
import { type Card, WILD_FOUR } from "../cards/cards.js";
import { usualTarget } from "./effects.js";
import { ACCEPT, CHALLENGE, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "./move.js";
import { Challenge, Phase } from "./phase.js";
import { cardsLeftAfter } from "./preview.js";
import type { GameState } from "./state.js";

/** Whether the seat holds a card that makes a W+4 a bluff. */
export function holdsBluffingCard({ book, hands, top, color }: GameState, seat: number): boolean {
  return hands[seat].kinds.overlaps(book.bluffsOn(top, color));
}

/** Whether a W+4 must be honest, and would not be. */
export function barsWildFour(state: GameState): boolean {
  return state.book.honestWildFour && holdsBluffingCard(state, state.current);
}

/** A card that may not be the last may not empty the hand: alone, or by taking other cards with it. */
export function isBarredFinish(state: GameState, card: Card): boolean {
  return !state.book.finishers.has(card.id) && cardsLeftAfter(state, state.current, card) === 0;
}

function barSpecialFinish(state: GameState): void {
  const { book, hand, playable } = state;
  if (!book.barsFinish || (hand.size > 1 && !playable.overlaps(book.shedding))) return;
  for (const card of hand.cards()) if (playable.has(card.id) && isBarredFinish(state, card)) playable.toggle(card.id);
}

/** Notes which of the current seat's cards go on the top card. */
export function allowMatches(state: GameState): void {
  const { book, playable } = state;
  playable.copyShared(state.hand.kinds, book.matchesOn(state.top, state.color));
  if (book.barsCards === false) return;
  if (playable.has(WILD_FOUR) && barsWildFour(state)) playable.toggle(WILD_FOUR);
  barSpecialFinish(state);
}

/** Notes which of the victim's cards may be stacked on the draw card. */
export function allowStacks(state: GameState): void {
  state.playable.copyShared(state.hand.kinds, state.book.stacksOn(state.top, state.color));
  barSpecialFinish(state);
}

/** Notes whether the card just drawn may be played, and says so. */
export function allowDrawnCard(state: GameState): boolean {
  allowMatches(state);
  const fits = state.playable.has(state.drawnCard);
  state.playable.clear();
  if (fits) state.playable.add(state.drawnCard);
  return fits;
}

/** Notes which cards the current seat may play after its draw, and says whether it has a choice to make. */
export function allowAfterDraw(state: GameState): boolean {
  if (state.rules.playAnyAfterDraw) allowMatches(state);
  else allowDrawnCard(state);
  return !state.playable.isEmpty || mayDrawAgain(state);
}

/** Without a largest hand, a turn on an unlimited deck could last for ever. */
function mayDrawAgain(state: GameState): boolean {
  const { rules } = state;
  if (rules.drawAgain === false || !state.canDraw || state.hand.size >= LIMITS.drawAgainHand) return false;
  return state.playable.isEmpty || (rules.voluntaryDraw && !rules.mustPlayDrawn);
}

/** Notes whether the current seat may play the top card again, and says so. */
export function allowJump(state: GameState): boolean {
  const { playable, top, book } = state;
  playable.clear();
  if (state.hand.kinds.has(top) && !book.table.byId[top].isWild) playable.add(top);
  barSpecialFinish(state);
  return !playable.isEmpty;
}

/** Notes which of the current seat's cards have the top card's number, and says whether there are any. */
export function allowMore({ book, playable, hand, top }: GameState): boolean {
  const { isNumber, valueIndex } = book.table.byId[top];
  return isNumber && !playable.copyShared(hand.kinds, book.ofNumber[valueIndex]).isEmpty;
}

/** Notes which cards the current seat may play, at a table that was set up in the middle of a turn. */
export function allowForPhase(state: GameState): void {
  state.playable.clear();
  if (state.phase === Phase.turn) allowMatches(state);
  else if (state.phase === Phase.drawn) allowAfterDraw(state);
  else if (state.phase === Phase.answer) allowStacks(state);
  else if (state.phase === Phase.jump) allowJump(state);
  else if (state.phase === Phase.more) allowMore(state);
}

/** With one opponent there is no question, and a last card just wins, unless its victim's cards still count. */
export function needsTarget({ seatsLeft, book, hand, rules }: GameState, card: number): boolean {
  if (seatsLeft === 2 || !book.aimed.has(card)) return false;
  const isDrawn = rules.playOn || (rules.scoring && rules.finalDraw);
  return hand.size > 1 || (isDrawn && book.scripts[card].effects.hits === "chosen");
}

/** Whether the move names a colour and a seat exactly where its card calls for them. */
function isWellFormed(state: GameState, { card, cardId, color, targetSeat }: EngineMove): boolean {
  const { book, current } = state;
  if (card !== book.table.byId[cardId] || card.isWild === (color === undefined)) return false;
  if (targetSeat === NO_SEAT) return !needsTarget(state, cardId);
  if (book.aimed.has(cardId)) return targetSeat < state.players && targetSeat !== current && !state.hasLeft(targetSeat);
  const { effects } = book.scripts[cardId];
  return effects.hitsOne && targetSeat === usualTarget(state, effects, current);
}

export function isLegal(state: GameState, move: EngineMove): boolean {
  if (move.isPlain && state.players === 2) return state.playable.has(move.cardId);
  if (move === DRAW && state.phase === Phase.turn) return state.rules.voluntaryDraw || state.playable.isEmpty;
  return isOtherLegal(state, move);
}

function isOtherLegal(state: GameState, move: EngineMove): boolean {
  if (move.cardId >= 0) return state.playable.has(move.cardId) && isWellFormed(state, move);
  switch (state.phase) {
    case Phase.drawn:
      if (move === DRAW) return mayDrawAgain(state);
      return move === PASS && (state.playable.isEmpty || !state.rules.mustPlayDrawn);
    case Phase.jump:
    case Phase.more:
      return move === PASS;
    case Phase.answer:
      return move === ACCEPT || (move === CHALLENGE && state.challenge !== Challenge.notAllowed);
    default:
      return state.phase === Phase.color && move.kind === "color";
  }
}

/** The move as `legalMoves` lists it: with UNO called, and with no target where there is no choice of one. */
export function listedForm(state: GameState, move: EngineMove): EngineMove {
  if (move.kind !== "play") return move;
  const keepsTarget = needsTarget(state, move.cardId) || !isWellFormed(state, move);
  return playMove(move.card, move.colorId, keepsTarget ? move.targetSeat : NO_SEAT);
}
