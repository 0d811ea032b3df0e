import { COLOR_OF, NO_CARD, NO_COLOR } from "../cards/cards.js";
import { highBit } from "../cards/kind-set.js";
import { challengeWildFour, payPenalty, takeEffect, win } from "./effects.js";
import { beginTurn, drawPenalty, endGame, endTurn, takeCard } from "./flow.js";
import { allowMatches, allowOnly, canPlay, canPlayAny, holdsColor } from "./legal.js";
import { Logged, NO_DETAIL } from "./log.js";
import { ACCEPT, CHALLENGE, DRAW, type EngineMove, NO_SEAT, PASS } from "./move.js";
import { Effect, matchIndex, WILD_FOUR } from "./rulebook.js";
import { Challenge, type GameState, Phase } from "./state.js";

/** Makes a move that `isLegal` has allowed. */
export function apply(state: GameState, move: EngineMove): void {
  if (move.cardId >= 0) playCard(state, move);
  else if (move === DRAW) draw(state);
  else answer(state, move);
}

function answer(state: GameState, move: EngineMove): void {
  if (move === PASS) {
    // A pass is not logged: opponents must not be able to tell it from a turn that ended by itself.
    endTurn(state, state.current);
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

function playCard(state: GameState, move: EngineMove): void {
  const seat = state.current;
  const { hand } = state;
  const card = move.cardId;
  if (state.phase !== Phase.drawn) state.turns++;
  if (card === WILD_FOUR) judgeWildFour(state);
  hand.remove(card);
  state.pile.discard(state.top);
  state.top = card;
  state.color = move.colorId === NO_COLOR ? COLOR_OF[card] : move.colorId;
  state.stalled = 0;
  const effect = state.book.effects[card];
  if (effect === Effect.none && hand.size > 1) {
    state.log.add(Logged.play, seat, card, state.color, NO_DETAIL);
    endTurn(state, seat);
  } else {
    finishEventfulPlay(state, move, effect);
  }
}

/** A special card, or one of a hand's last two. */
function finishEventfulPlay(state: GameState, move: EngineMove, effect: number): void {
  const seat = state.current;
  const cardsLeft = state.hand.size;
  const victim = move.targetSeat === NO_SEAT ? state.seatAfter(seat) : move.targetSeat;
  const hitsVictim = effect === Effect.penalty || effect === Effect.swap;
  state.log.add(Logged.play, seat, state.top, state.color, hitsVictim ? victim : NO_DETAIL);
  if (cardsLeft === 0) {
    win(state, seat, victim);
    return;
  }
  if (cardsLeft === 1 && state.rules.unoPenalty > 0) {
    state.log.note(move.callsUno ? Logged.uno : Logged.missedUno, seat);
    if (!move.callsUno) drawPenalty(state, seat, state.rules.unoPenalty);
  }
  takeEffect(state, effect, seat, victim);
}

/** Runs before the colour changes and before any penalty is drawn, since only the hand as it was counts. */
function judgeWildFour(state: GameState): void {
  state.colorBefore = state.color;
  const isStacked = state.phase === Phase.answer;
  if (isStacked || state.rules.wildFour !== "challenge") state.challenge = Challenge.notAllowed;
  else if (holdsColor(state.hand, state.color)) state.challenge = Challenge.wouldSucceed;
  else state.challenge = Challenge.wouldFail;
}

function draw(state: GameState): void {
  const seat = state.current;
  state.turns++;
  const first = takeCard(state, seat, Logged.draw);
  if (first === NO_CARD) {
    drawNothing(state);
    return;
  }
  const card = state.rules.drawToMatch ? drawUntilPlayable(state, first) : first;
  if (state.rules.playDrawn && isPlayableNow(state, card)) {
    state.phase = Phase.drawn;
    state.drawnCard = card;
    allowOnly(state, card);
  } else {
    endTurn(state, seat);
  }
}

function isPlayableNow(state: GameState, card: number): boolean {
  allowMatches(state);
  return canPlay(state, card);
}

function drawUntilPlayable(state: GameState, first: number): number {
  let card = first;
  while (!isPlayableNow(state, card) && matchCanCome(state)) {
    const next = takeCard(state, state.current, Logged.draw);
    if (next === NO_CARD) break;
    card = next;
  }
  return card;
}

/** An unlimited deck with nothing playable in it would otherwise be drawn from for ever. */
function matchCanCome({ pile, book, top, color, hands, current }: GameState): boolean {
  if (!pile.unlimited) return true;
  const index = matchIndex(top, color);
  const barred = book.honestWildFour && holdsColor(hands[current], color) ? highBit(WILD_FOUR) : 0;
  return ((book.matches[index] & book.deckKinds.low) | (book.matches[index + 1] & book.deckKinds.high & ~barred)) !== 0;
}

function drawNothing(state: GameState): void {
  const seat = state.current;
  state.log.add(Logged.emptyDraw, seat, 0, state.color, state.top);
  state.stalled = canPlayAny(state) ? 0 : state.stalled | (1 << seat);
  if (state.stalled === (1 << state.players) - 1) endGame(state);
  else endTurn(state, seat);
}
