import { drawPenalty, endGame, endTurn, forfeitTurn } from "./flow.js";
import { allowStacks } from "./legal.js";
import { Logged } from "./log.js";
import { Effect, PENALTY_OF } from "./rulebook.js";
import { Challenge, type GameState, Phase } from "./state.js";

const FAILED_CHALLENGE_EXTRA = 2;

/** Does what the special card on top does, then hands the turn on, or asks its victim for an answer. */
export function takeEffect(state: GameState, effect: number, seat: number, victim: number): void {
  switch (effect) {
    case Effect.penalty:
      attack(state, seat, victim);
      return;
    case Effect.skip:
      forfeitTurn(state, victim);
      break;
    case Effect.reverse:
      state.direction = -state.direction;
      if (state.players === 2) forfeitTurn(state, victim);
      break;
    case Effect.swap:
      [state.hands[seat], state.hands[victim]] = [state.hands[victim], state.hands[seat]];
      state.log.add(Logged.swap, seat, 0, 0, victim);
      break;
    case Effect.rotate:
      passHandsOn(state.hands, state.direction);
      state.log.add(Logged.rotate, seat, 0, 0, state.direction === 1 ? 1 : 0);
      break;
  }
  endTurn(state, seat);
}

/** Moves what each seat has to the next seat in the given direction. */
export function passHandsOn<Held>(bySeat: Held[], direction: number): void {
  if (direction === 1) bySeat.unshift(...bySeat.splice(-1));
  else bySeat.push(...bySeat.splice(0, 1));
}

function attack(state: GameState, seat: number, victim: number): void {
  state.owed += PENALTY_OF[state.top];
  state.attacker = seat;
  state.turnTo(victim);
  // The victim is asked even with nothing to stack, or the question itself would tell what they hold.
  const mayAnswer = state.rules.stacking || state.challenge !== Challenge.notAllowed;
  if (!mayAnswer) {
    payPenalty(state);
  } else if (state.turns >= state.rules.maxTurns) {
    endGame(state);
  } else {
    state.phase = Phase.answer;
    allowStacks(state);
  }
}

function settle(state: GameState, payer: number): void {
  drawPenalty(state, payer, state.owed);
  state.owed = 0;
  state.challenge = Challenge.notAllowed;
  endTurn(state, state.attacker);
}

/** The victim draws all that is owed and forfeits, and play goes on from whoever played the draw card. */
export function payPenalty(state: GameState): void {
  forfeitTurn(state, state.current);
  settle(state, state.current);
}

export function challengeWildFour(state: GameState): void {
  const wasBluff = state.challenge === Challenge.wouldSucceed;
  state.log.add(Logged.challenge, state.current, wasBluff ? 1 : 0, state.colorBefore, state.attacker);
  if (wasBluff) {
    settle(state, state.attacker);
  } else {
    state.owed += FAILED_CHALLENGE_EXTRA;
    payPenalty(state);
  }
}

export function win(state: GameState, seat: number, victim: number): void {
  state.winner = seat;
  if (state.rules.scoring) {
    drawPenalty(state, victim, state.owed + PENALTY_OF[state.top]);
    for (let other = 0; other < state.players; other++) state.score += state.hands[other].points();
  }
  endGame(state);
}
