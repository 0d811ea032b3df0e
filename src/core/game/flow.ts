import { allowMatches } from "./legal.js";
import { Logged } from "./log.js";
import { Phase } from "./phase.js";
import type { GameState } from "./state.js";

export function endGame(state: GameState): void {
  state.phase = Phase.over;
  state.playable.clear();
}

/** The winner scores the cards that the others still hold. */
export function win(state: GameState, seat: number): void {
  const { hands, places } = state;
  // Under `playOn`, the game goes to the first who went out.
  state.winner = state.gone !== 0 && places.includes(1) ? places.indexOf(1) : seat;
  if (state.rules.scoring) {
    for (let other = 0; other < hands.length; other++) if (other !== state.winner) state.score += hands[other].points();
  }
  endGame(state);
}

export function beginTurn(state: GameState, seat: number): void {
  state.turnTo(state.lostTurns === 0 ? seat : skipLostTurns(state, seat));
  state.phase = Phase.turn;
  allowMatches(state);
}

function skipLostTurns(state: GameState, from: number): number {
  let seat = from;
  while (state.losesTurn(seat)) {
    state.lostTurns ^= 1 << seat;
    state.log.note(Logged.skipped, seat);
    seat = state.seatAfter(seat);
  }
  return seat;
}

export function endTurn(state: GameState, seat: number): void {
  if (state.gone === 0 && state.turns < state.rules.maxTurns) beginTurn(state, state.chairAfter(seat, 1));
  else endAnyTurn(state, seat);
}

/** The general case, which is kept apart for speed. */
function endAnyTurn(state: GameState, seat: number): void {
  if (state.seatsLeft === 1) win(state, state.seatAfter(seat));
  else if (state.turns >= state.rules.maxTurns) endGame(state);
  else beginTurn(state, state.seatAfter(seat));
}
