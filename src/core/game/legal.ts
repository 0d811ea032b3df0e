import { CARDS, COLOR_OF, COLORS, NO_COLOR } from "../cards/cards.js";
import {
  countKinds,
  hasKind,
  highBit,
  kindBefore,
  kindsWhere,
  LOW_KINDS,
  lastKind,
  lowBit,
} from "../cards/kind-set.js";
import type { UnoHand } from "../cards/uno-hand.js";
import { ACCEPT, BARE_PLAYS, CHALLENGE, COLOR_MOVES, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "./move.js";
import { KINDS_LIKE, KINDS_OF_COLOR, matchIndex, NUMBER_KINDS, PENALTY_OF, WILD_FOUR } from "./rulebook.js";
import { Challenge, type GameState, Phase } from "./state.js";

const WILDS = CARDS.filter((card) => card.isWild);
const WILD_BITS = kindsWhere((card) => card.isWild).high;
const WILD_SHIFT = WILDS[0].id - LOW_KINDS;
/** By the two wilds' bits: their plays. */
const WILD_PLAYS = [[], [WILDS[0]], [WILDS[1]], WILDS].map((wilds) =>
  wilds.flatMap(({ id }) => COLORS.map((_, color) => playMove(id, color))),
);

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
  const hand = state.hand;
  const index = matchIndex(state.top, state.color);
  const barred = book.honestWildFour && holdsColor(hand, state.color) ? highBit(WILD_FOUR) : 0;
  allow(state, hand, book.matches[index], book.matches[index + 1] & ~barred);
}

/** Notes which of the victim's cards may be stacked on the draw card. */
export function allowStacks(state: GameState): void {
  const { low, high } = state.rules.stacking ? KINDS_LIKE[state.top] : { low: 0, high: 0 };
  allow(state, state.hand, low, high);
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
  return !canPlayAny(state) || state.rules.voluntaryDraw;
}

function isAimed({ book }: GameState, card: number): boolean {
  return hasKind(book.aimed.low, book.aimed.high, card);
}

/** With one opponent there is no question, and a last card just wins, unless its victim's cards are scored. */
function needsTarget(state: GameState, card: number): boolean {
  if (state.players === 2 || !isAimed(state, card)) return false;
  return state.hand.size > 1 || (state.rules.scoring && PENALTY_OF[card] > 0);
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
  const isPlainPlay = ((move.plainLow & state.playableLow) | (move.plainHigh & state.playableHigh)) !== 0;
  if (isPlainPlay && state.players === 2) return true;
  if (move === DRAW) return state.phase === Phase.turn && mayDraw(state);
  return isOtherLegal(state, move);
}

function isOtherLegal(state: GameState, move: EngineMove): boolean {
  if (move.cardId >= 0) return canPlay(state, move.cardId) && isWellFormed(state, move);
  switch (state.phase) {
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
  if (phase > Phase.drawn || (state.players > 2 && holdsAimed(state))) return listRareMoves(state);
  // Most lists are short, and an array literal is several times faster than an array that is filled in a loop.
  if ((low | high) === 0) return [DRAW];
  const decline = phase === Phase.drawn ? PASS : state.book.drawByChoice;
  if ((high & WILD_BITS) !== 0) return listPlays(low, high, decline);
  const last = lastKind(low, high);
  const second = kindBefore(low, high, last);
  if (second < 0) return decline === undefined ? [BARE_PLAYS[last]] : [BARE_PLAYS[last], decline];
  if (kindBefore(low, high, second) >= 0) return listPlays(low, high, decline);
  if (decline === undefined) return [BARE_PLAYS[second], BARE_PLAYS[last]];
  return [BARE_PLAYS[second], BARE_PLAYS[last], decline];
}

function holdsAimed({ book, playableLow, playableHigh }: GameState): boolean {
  return ((playableLow & book.aimed.low) | (playableHigh & book.aimed.high)) !== 0;
}

/** These kinds' plays, with no target, and then `decline`. The list is made at its full size, as growing is slow. */
function listPlays(low: number, high: number, decline: EngineMove | undefined): EngineMove[] {
  const wilds = WILD_PLAYS[high >> WILD_SHIFT];
  const colored = countKinds(low, high & ~WILD_BITS);
  const moves = new Array<EngineMove>(colored + wilds.length + (decline === undefined ? 0 : 1));
  let restLow = low;
  let restHigh = high & ~WILD_BITS;
  for (let index = colored - 1; index >= 0; index--) {
    const card = lastKind(restLow, restHigh);
    restLow ^= lowBit(card);
    restHigh ^= highBit(card);
    moves[index] = BARE_PLAYS[card];
  }
  for (let index = 0; index < wilds.length; index++) moves[colored + index] = wilds[index];
  if (decline !== undefined) moves[moves.length - 1] = decline;
  return moves;
}

function listRareMoves(state: GameState): EngineMove[] {
  const { phase, playableLow: low, playableHigh: high } = state;
  if (phase === Phase.over) return [];
  if (phase === Phase.color) return [...COLOR_MOVES];
  const mayChallenge = phase === Phase.answer && state.challenge !== Challenge.notAllowed;
  if (mayChallenge && (low | high) === 0) return [CHALLENGE, ACCEPT];
  const moves: EngineMove[] = [];
  for (const play of listPlays(low, high, undefined)) {
    if (needsTarget(state, play.cardId)) addAimedPlays(state, play.cardId, moves);
    else moves.push(play);
  }
  if (mayChallenge) moves.push(CHALLENGE);
  if (phase !== Phase.turn) moves.push(phase === Phase.drawn ? PASS : ACCEPT);
  else if (mayDraw(state)) moves.push(DRAW);
  return moves;
}

function addAimedPlays(state: GameState, card: number, moves: EngineMove[]): void {
  for (let seat = state.seatAfter(state.current); seat !== state.current; seat = state.seatAfter(seat)) {
    moves.push(playMove(card, NO_COLOR, seat));
  }
}
