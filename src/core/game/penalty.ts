// From a draw card to its victim's answer.
import { WILD_FOUR } from "../cards/cards.js";
import { endGame, endTurn } from "./flow.js";
import { allowStacks, holdsBluffingCard } from "./legal.js";
import { BLUFF, Logged } from "./log.js";
import { Challenge, Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** The cards that a challenger draws on top of the penalty, if the W+4 was honest. */
export const FAILED_CHALLENGE_EXTRA = 2;

/** How a challenge would end, if this seat played the card now. */
export function challengeAgainst(state: GameState, seat: number, card: number): number {
  const isStacked = state.phase === Phase.answer;
  const isLast = state.hands[seat].size === 1;
  if (card !== WILD_FOUR || isLast || isStacked || state.rules.wildFour !== "challenge") return Challenge.notAllowed;
  return holdsBluffingCard(state, seat) ? Challenge.wouldSucceed : Challenge.wouldFail;
}

/** Runs before the top card changes and before any penalty is drawn, since only the hand as it was counts. */
export function judgeWildFour(state: GameState): void {
  state.topBefore = state.top;
  state.colorBefore = state.color;
  state.challenge = challengeAgainst(state, state.current, WILD_FOUR);
}

/** Asks the victim of a draw card for an answer, or makes them pay at once if there can be none. */
export function demandPenalty(state: GameState): void {
  state.turnTo(state.victim);
  if (state.top !== WILD_FOUR || state.hasLeft(state.playedBy)) state.challenge = Challenge.notAllowed;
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

/** Play goes on from whoever played the draw card. */
function settle(state: GameState): void {
  state.owed = 0;
  state.challenge = Challenge.notAllowed;
  endTurn(state, state.playedBy);
}

export function payPenalty(state: GameState): void {
  state.chargeVictim();
  settle(state);
}

export function challengeWildFour(state: GameState): void {
  const wasBluff = state.challenge === Challenge.wouldSucceed;
  const detail = state.playedBy | (wasBluff ? BLUFF : 0);
  state.log.add(Logged.challenge, state.current, state.topBefore, state.colorBefore, detail);
  if (state.rules.challengeShowsHand) {
    for (const { id } of state.hands[state.playedBy].cards())
      state.log.add(Logged.show, state.playedBy, id, 0, state.current);
  }
  if (wasBluff) {
    state.drawPenalty(state.playedBy, state.owed);
    settle(state);
  } else {
    state.owed += FAILED_CHALLENGE_EXTRA;
    payPenalty(state);
  }
}
