import { CARDS, COLOR_OF, COLORS, NO_COLOR } from "../rules/cards.js";
import { firstKind, hasKind, highBit, kindAfter, kindBefore, kindsWhere, lastKind, lowBit } from "./kind-set.js";
import { ACCEPT, BARE_PLAYS, CHALLENGE, COLOR_MOVES, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "./move.js";
import { KINDS_LIKE, KINDS_OF_COLOR, matchIndex, NUMBER_KINDS, PENALTY_OF, WILD_FOUR } from "./rulebook.js";
import { Challenge, type GameState, Phase } from "./state.js";
import type { UnoHand } from "./uno-hand.js";

const WILD_PLAYS = CARDS.filter((card) => card.isWild).map(({ id }) => COLORS.map((_, color) => playMove(id, color)));
const FIRST_WILD = CARDS.length - WILD_PLAYS.length;
const WILD_BITS = kindsWhere((card) => card.isWild).high;

export function holdsColor(hand: UnoHand, color: number): boolean {
  const kinds = KINDS_OF_COLOR[color];
  return ((hand.low & kinds.low) | (hand.high & kinds.high)) !== 0;
}

function allow(state: GameState, hand: UnoHand, low: number, high: number): void {
  const numbersOnly = state.rules.numberFinish && hand.size === 1;
  state.playableLow = hand.low & (numbersOnly ? low & NUMBER_KINDS.low : low);
  state.playableHigh = hand.high & (numbersOnly ? high & NUMBER_KINDS.high : high);
}

/** Notes which of the current seat's cards go on the top card. */
export function allowMatches(state: GameState): void {
  const { book } = state;
  const hand = state.hands[state.current];
  const index = matchIndex(state.top, state.color);
  const barred = book.honestWildFour && holdsColor(hand, state.color) ? highBit(WILD_FOUR) : 0;
  allow(state, hand, book.matches[index], book.matches[index + 1] & ~barred);
}

/** Notes which of the victim's cards may be stacked on the draw card. */
export function allowStacks(state: GameState): void {
  const { low, high } = state.rules.stacking ? KINDS_LIKE[state.top] : { low: 0, high: 0 };
  allow(state, state.hands[state.current], low, high);
}

export function allowOnly(state: GameState, card: number): void {
  state.playableLow = lowBit(card);
  state.playableHigh = highBit(card);
}

export function canPlay(state: GameState, card: number): boolean {
  return hasKind(state.playableLow, state.playableHigh, card);
}

export function canPlayAny(state: GameState): boolean {
  return (state.playableLow | state.playableHigh) !== 0;
}

function mayDraw(state: GameState): boolean {
  return state.rules.voluntaryDraw || !canPlayAny(state);
}

function isAimed({ book }: GameState, card: number): boolean {
  return hasKind(book.aimed.low, book.aimed.high, card);
}

/** With one opponent there is no question, and a last card just wins, unless its victim's cards are scored. */
export function needsTarget(state: GameState, card: number): boolean {
  if (state.players === 2 || !isAimed(state, card)) return false;
  return state.hands[state.current].size > 1 || (state.rules.scoring && PENALTY_OF[card] > 0);
}

/** Whether the move names a colour and a seat exactly where its card calls for them. */
function isWellFormed(state: GameState, move: EngineMove): boolean {
  const { cardId, targetSeat } = move;
  if ((COLOR_OF[cardId] === NO_COLOR) === (move.colorId === NO_COLOR)) return false;
  if (targetSeat === NO_SEAT) return !needsTarget(state, cardId);
  if (isAimed(state, cardId)) return targetSeat < state.players && targetSeat !== state.current;
  return PENALTY_OF[cardId] > 0 && targetSeat === state.seatAfter(state.current);
}

export function isLegal(state: GameState, move: EngineMove): boolean {
  if (move.cardId >= 0) return canPlay(state, move.cardId) && isWellFormed(state, move);
  switch (state.phase) {
    case Phase.turn:
      return move === DRAW && mayDraw(state);
    case Phase.drawn:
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
  return playMove(move.cardId, move.colorId, keepsTarget ? move.targetSeat : NO_SEAT);
}

/**
 * A new list: plays in hand order (a wild once per colour, an aimed card once per opponent, the next player first),
 * then the moves that play no card.
 */
export function legalMoves(state: GameState): EngineMove[] {
  const { phase, playableLow: low, playableHigh: high } = state;
  if (phase > Phase.drawn) return listAnyMoves(state);
  // Most lists are short, and an array literal is several times faster than an array that is filled in a loop.
  if ((low | high) === 0) return [DRAW];
  if ((high & WILD_BITS) !== 0 || (state.players > 2 && holdsAimed(state))) return listAnyMoves(state);
  const decline = phase === Phase.drawn ? PASS : state.rules.voluntaryDraw ? DRAW : undefined;
  const last = lastKind(low, high);
  const second = kindBefore(low, high, last);
  if (second < 0) return decline ? [BARE_PLAYS[last], decline] : [BARE_PLAYS[last]];
  const third = kindBefore(low, high, second);
  if (third < 0)
    return decline ? [BARE_PLAYS[second], BARE_PLAYS[last], decline] : [BARE_PLAYS[second], BARE_PLAYS[last]];
  return listAnyMoves(state);
}

function holdsAimed({ book, playableLow, playableHigh }: GameState): boolean {
  return ((playableLow & book.aimed.low) | (playableHigh & book.aimed.high)) !== 0;
}

function listAnyMoves(state: GameState): EngineMove[] {
  const { phase, playableLow: low, playableHigh: high } = state;
  if (phase === Phase.color) return [...COLOR_MOVES];
  const moves: EngineMove[] = [];
  for (let card = firstKind(low, high); card >= 0; card = kindAfter(low, high, card)) {
    if (card >= FIRST_WILD) {
      const plays = WILD_PLAYS[card - FIRST_WILD];
      moves.push(plays[0], plays[1], plays[2], plays[3]);
    } else if (state.players > 2 && needsTarget(state, card)) {
      addAimedPlays(state, card, moves);
    } else {
      moves.push(BARE_PLAYS[card]);
    }
  }
  if (phase === Phase.turn && mayDraw(state)) moves.push(DRAW);
  if (phase === Phase.drawn) moves.push(PASS);
  if (phase === Phase.answer && state.challenge !== Challenge.notAllowed) moves.push(CHALLENGE);
  if (phase === Phase.answer) moves.push(ACCEPT);
  return moves;
}

function addAimedPlays(state: GameState, card: number, moves: EngineMove[]): void {
  for (let seat = state.seatAfter(state.current); seat !== state.current; seat = state.seatAfter(seat)) {
    moves.push(playMove(card, NO_COLOR, seat));
  }
}
