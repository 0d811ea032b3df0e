// The list of legal moves.
import { CARDS, type Card, COLORS, NO_COLOR, WILD, WILD_FOUR } from "../cards/cards.js";
import type { KindSet } from "../cards/kind-set.js";
import { isLegal, needsTarget } from "./legal.js";
import { ACCEPT, BARE_PLAYS, CHALLENGE, COLOR_MOVES, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "./move.js";
import { Challenge, Phase } from "./phase.js";
import type { GameState } from "./state.js";

const waysToPlay = (card: Card, target = NO_SEAT): EngineMove[] =>
  card.isWild ? COLORS.map((_, color) => playMove(card, color, target)) : [playMove(card, NO_COLOR, target)];

/** The plays of no wild, of a W, of a W+4, and of both. */
const WILD_PLAYS = [[], [WILD], [WILD_FOUR], [WILD, WILD_FOUR]].map((ids) =>
  ids.flatMap((id) => waysToPlay(CARDS[id])),
);

export function wildPlays(playable: KindSet): readonly EngineMove[] {
  return WILD_PLAYS[Number(playable.has(WILD)) + 2 * Number(playable.has(WILD_FOUR))];
}

/** Whether the seat is asked only which standard card to play, if any: not for a victim, a colour or an answer. */
export function isOrdinaryTurn(state: GameState): boolean {
  if (state.phase > state.book.lastOrdinaryPhase) return false;
  return (
    state.hasOrdinaryCards === true || !(state.book.table.hasInvented || state.playable.overlaps(state.book.aimed))
  );
}

/**
 * A new list: plays in hand order, then the moves that play no card. An aimed card is listed once per opponent, the
 * next player first, and each play of a wild once per colour.
 */
export function legalMoves(state: GameState): EngineMove[] {
  const { phase, playable, book } = state;
  if (!isOrdinaryTurn(state)) return listAnyMoves(state);
  // Most lists are short, and an array literal is several times faster than an array that is filled in a loop.
  const last = playable.lastStandard();
  // Only a snapshot asks about a drawn card that does not fit.
  if (last < 0) return phase === Phase.turn ? [DRAW] : [PASS];
  const decline = book.declines[phase];
  if (last >= WILD) return listStandardPlays(state, decline);
  const second = playable.standardBefore(last);
  if (second < 0) return decline === undefined ? [BARE_PLAYS[last]] : [BARE_PLAYS[last], decline];
  if (playable.standardBefore(second) >= 0) return listStandardPlays(state, decline);
  if (decline === undefined) return [BARE_PLAYS[second], BARE_PLAYS[last]];
  return [BARE_PLAYS[second], BARE_PLAYS[last], decline];
}

/** The list is made at its full size, because growing it is slow. */
function listStandardPlays({ playable }: GameState, decline: EngineMove | undefined): EngineMove[] {
  const wilds = wildPlays(playable);
  const colored = playable.standardCount() - playable.standardWilds();
  const moves = new Array<EngineMove>(colored + wilds.length + (decline === undefined ? 0 : 1));
  for (let index = colored - 1, card = WILD; index >= 0; index--) {
    card = playable.standardBefore(card);
    moves[index] = BARE_PLAYS[card];
  }
  for (let index = 0; index < wilds.length; index++) moves[colored + index] = wilds[index];
  if (decline !== undefined) moves[moves.length - 1] = decline;
  return moves;
}

function listAnyPlays(state: GameState): EngineMove[] {
  const moves: EngineMove[] = [];
  if (state.playable.isEmpty) return moves;
  let previous: Card | undefined;
  for (const card of state.hand.cards()) {
    if (card === previous || !state.playable.has(card.id)) continue;
    previous = card;
    if (!needsTarget(state, card.id)) moves.push(...waysToPlay(card));
    else for (const target of state.seatsAfter(state.current)) moves.push(...waysToPlay(card, target));
  }
  return moves;
}

/** The general case, which the code above only makes faster. */
function listAnyMoves(state: GameState): EngineMove[] {
  const { phase } = state;
  if (phase === Phase.over) return [];
  if (phase === Phase.color) return [...COLOR_MOVES];
  if (phase === Phase.answer) {
    const answers = state.challenge === Challenge.notAllowed ? [ACCEPT] : [CHALLENGE, ACCEPT];
    return state.playable.isEmpty ? answers : [...listAnyPlays(state), ...answers];
  }
  const moves = listAnyPlays(state);
  if (isLegal(state, DRAW)) moves.push(DRAW);
  if (isLegal(state, PASS)) moves.push(PASS);
  return moves;
}
