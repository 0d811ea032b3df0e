// Which moves are legal now.
import { WILD_FOUR } from "../cards/cards.js";
import { ACCEPT, CHALLENGE, DRAW, type EngineMove, NO_SEAT, playMove } from "./move.js";
import { Challenge, Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** Whether a W+4 must be honest, and would not be. */
export function barsWildFour({ book, hand, top, color }: GameState): boolean {
  return book.honestWildFour && hand.kinds.overlaps(book.bluffsOn(top, color));
}

/** Under `numberFinish`, no other card may empty the hand: alone, or by taking the rest of its colour with it. */
function barSpecialFinish({ rules, book, hand, playable }: GameState): void {
  if (!rules.numberFinish) return;
  if (hand.size === 1) playable.keepOnly(book.numbers);
  else if (playable.overlaps(book.discardingColor) && book.ofColor.some((kinds) => hand.kinds.isWithin(kinds)))
    playable.removeAll(book.discardingColor);
}

/** Notes which of the current seat's cards go on the top card. */
export function allowMatches(state: GameState): void {
  const { book, playable } = state;
  book.findMatches(playable, state.hand.kinds, state.top, state.color);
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
  return hand.size > 1 || (rules.scoring && rules.finalDraw && book.roles[card].hits === "chosen");
}

/** Whether the move names a colour and a seat exactly where its card calls for them. */
function isWellFormed(state: GameState, { card, cardId, color, targetSeat }: EngineMove): boolean {
  const { book, current } = state;
  if (card !== book.table.byId[cardId] || card.isWild === (color === undefined)) return false;
  if (targetSeat === NO_SEAT) return !needsTarget(state, cardId);
  if (book.aimed.has(cardId)) return targetSeat < state.players && targetSeat !== current;
  const { draw, hits, reverse } = book.roles[cardId];
  return draw > 0 && hits === "next" && targetSeat === (reverse ? state.seatBefore(current) : state.seatAfter(current));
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
