// Which moves are legal now.

import { type Card, WILD_FOUR } from "../cards/cards.js";
import { usualTarget } from "./effects.js";
import { ACCEPT, CHALLENGE, DRAW, type EngineMove, NO_SEAT, playMove } from "./move.js";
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

/** Under `numberFinish`, no other card may empty the hand: alone, or by taking other cards with it. */
export function isBarredFinish(state: GameState, card: Card): boolean {
  return state.rules.numberFinish && !card.isNumber && cardsLeftAfter(state, state.current, card) === 0;
}

function barSpecialFinish(state: GameState): void {
  const { rules, book, hand, playable } = state;
  if (!rules.numberFinish || (hand.size > 1 && !playable.overlaps(book.shedding))) return;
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

/** With one opponent there is no question, and a last card just wins, unless its victim's cards are scored. */
export function needsTarget({ players, book, hand, rules }: GameState, card: number): boolean {
  if (players === 2 || !book.aimed.has(card)) return false;
  return hand.size > 1 || (rules.scoring && rules.finalDraw && book.scripts[card].effects.hits === "chosen");
}

/** Whether the move names a colour and a seat exactly where its card calls for them. */
function isWellFormed(state: GameState, { card, cardId, color, targetSeat }: EngineMove): boolean {
  const { book, current } = state;
  if (card !== book.table.byId[cardId] || card.isWild === (color === undefined)) return false;
  if (targetSeat === NO_SEAT) return !needsTarget(state, cardId);
  if (book.aimed.has(cardId)) return targetSeat < state.players && targetSeat !== current;
  const { effects } = book.scripts[cardId];
  return effects.hitsOne && targetSeat === usualTarget(state, effects, current);
}

export function isLegal(state: GameState, move: EngineMove): boolean {
  if (move.isPlain && state.players === 2) return state.playable.has(move.cardId);
  if (move === DRAW) return state.phase === Phase.turn && (state.rules.voluntaryDraw || state.playable.isEmpty);
  return isOtherLegal(state, move);
}

function isOtherLegal(state: GameState, move: EngineMove): boolean {
  if (move.cardId >= 0) return state.playable.has(move.cardId) && isWellFormed(state, move);
  switch (state.phase) {
    case Phase.drawn:
      return move === state.book.declines[Phase.drawn];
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
