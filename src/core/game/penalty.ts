// From a draw card to its victim's answer.
import { WILD_FOUR } from "../cards/cards.js";
import { drawPenalty, endGame, endTurn, forfeitTurn } from "./flow.js";
import { allowStacks } from "./legal.js";
import { BLUFF, Logged } from "./log.js";
import { Challenge, Phase } from "./phase.js";
import type { GameState } from "./state.js";

const FAILED_CHALLENGE_EXTRA = 2;

/** Runs before the top card changes and before any penalty is drawn, since only the hand as it was counts. */
export function judgeWildFour(state: GameState): void {
  state.topBefore = state.top;
  state.colorBefore = state.color;
  const isStacked = state.phase === Phase.answer;
  if (isStacked || state.rules.wildFour !== "challenge") state.challenge = Challenge.notAllowed;
  else if (state.hand.kinds.overlaps(state.book.bluffsOn(state.top, state.color)))
    state.challenge = Challenge.wouldSucceed;
  else state.challenge = Challenge.wouldFail;
}

/** Asks the victim of `seat`'s draw card for an answer, or makes them pay at once if there can be none. */
export function demandPenalty(state: GameState, seat: number): void {
  state.attacker = seat;
  state.turnTo(state.victim);
  if (state.top !== WILD_FOUR) state.challenge = Challenge.notAllowed;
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
  const detail = state.attacker | (wasBluff ? BLUFF : 0);
  state.log.add(Logged.challenge, state.current, state.topBefore, state.colorBefore, detail);
  if (wasBluff) {
    settle(state, state.attacker);
  } else {
    state.owed += FAILED_CHALLENGE_EXTRA;
    payPenalty(state);
  }
}
