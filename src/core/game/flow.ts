import { NO_CARD } from "../cards/cards.js";
import { allowMatches } from "./legal.js";
import { Logged } from "./log.js";
import { Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** Moves one card from the pile to a hand, reshuffling first if need be. Gives `NO_CARD` if there is none at all. */
export function takeCard(state: GameState, seat: number, logAs: number): number {
  const { pile, log } = state;
  if (pile.size === 0) {
    if (pile.discardCount === 0 || !state.rules.reshuffle) return NO_CARD;
    pile.reshuffle();
    log.note(Logged.reshuffle, seat);
  }
  const card = pile.drawFor(seat);
  state.hands[seat].add(card);
  state.cardsDrawn[seat]++;
  log.add(logAs, seat, card, state.color, state.top);
  return card;
}

export function drawPenalty(state: GameState, seat: number, cards: number): void {
  for (let drawn = 0; drawn < cards; drawn++) takeCard(state, seat, Logged.penalty);
}

/** A set of seats, not a count for each, because forfeits do not add up. */
export function forfeitTurn(state: GameState, seat: number): void {
  state.forfeits |= 1 << seat;
}

export function endGame(state: GameState): void {
  state.phase = Phase.over;
  state.playable.clear();
}

export function beginTurn(state: GameState, seat: number): void {
  state.turnTo(state.forfeits === 0 ? seat : skipForfeits(state, seat));
  state.phase = Phase.turn;
  allowMatches(state);
}

function skipForfeits(state: GameState, from: number): number {
  let seat = from;
  while ((state.forfeits & (1 << seat)) !== 0) {
    state.forfeits ^= 1 << seat;
    state.log.note(Logged.skipped, seat);
    seat = state.seatAfter(seat);
  }
  return seat;
}

export function endTurn(state: GameState, seat: number): void {
  if (state.turns >= state.rules.maxTurns) endGame(state);
  else beginTurn(state, state.seatAfter(seat));
}
