import { NO_CARD, WILD_FOUR } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import { endGame, endTurn } from "./flow.js";
import { allowAfterDraw, allowDrawnCard, allowMatches, barsWildFour } from "./legal.js";
import { Logged } from "./log.js";
import { Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** A turn on which the player draws, or under `drawAgain` one more card of it. */
export function drawCard(state: GameState): void {
  if (state.phase === Phase.turn) state.turns++;
  const card = state.takeCard(state.current, Logged.draw);
  state.drawnCard = card;
  if (card === NO_CARD) drawNothing(state);
  else if (state.book.hasPlainDraw === false) finishAnyDraw(state);
  else if (state.rules.playDrawn === true && allowDrawnCard(state)) state.phase = Phase.drawn;
  else endTurn(state, state.current);
}

/** The general case. Keeping it out of `drawCard` lets V8 inline more of an ordinary turn. */
function finishAnyDraw(state: GameState): void {
  const { rules, hand, current: seat } = state;
  if (rules.drawToMatch) state.drawnCard = drawUntilPlayable(state, state.drawnCard);
  if (state.knocksOut(hand.size)) state.knockOut(seat);
  if (rules.playDrawn && !state.hasLeft(seat) && allowAfterDraw(state)) state.phase = Phase.drawn;
  else endTurn(state, seat);
}

function isPlayableNow(state: GameState, card: number): boolean {
  allowMatches(state);
  return state.playable.has(card);
}

function drawUntilPlayable(state: GameState, first: number): number {
  let card = first;
  while (!state.knocksOut(state.hand.size) && !isPlayableNow(state, card) && matchCanCome(state)) {
    const next = state.takeCard(state.current, Logged.draw);
    if (next === NO_CARD) break;
    card = next;
  }
  return card;
}

/** An unlimited deck with nothing playable in it would otherwise be drawn from for ever. */
function matchCanCome(state: GameState): boolean {
  const { pile, book, top, color, rules } = state;
  if (!pile.unlimited) return true;
  const wanted = new KindSet().copyShared(book.matchesOn(top, color), book.deckKinds);
  if (barsWildFour(state) && wanted.has(WILD_FOUR)) wanted.toggle(WILD_FOUR);
  if (rules.numberFinish) wanted.removeAll(book.shedding);
  return !wanted.isEmpty;
}

function drawNothing(state: GameState): void {
  const seat = state.current;
  state.log.add(Logged.emptyDraw, seat, 0, state.color, state.top);
  state.stalled = state.playable.isEmpty ? state.stalled | (1 << seat) : 0;
  if ((state.stalled | state.gone) === (1 << state.players) - 1) endGame(state);
  else endTurn(state, seat);
}
