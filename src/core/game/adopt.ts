// Going on from another program's table, where that is not the one that the rules lead to.
import { colorIndexOf, NO_COLOR } from "../cards/cards.js";
import { beginTurn, win } from "./flow.js";
import { allowStacks } from "./legal.js";
import { NO_SEAT } from "./move.js";
import { Challenge, Phase } from "./phase.js";
import type { Position } from "./position.js";
import { askForColor } from "./setup.js";
import type { GameState } from "./state.js";

/** What the seat to move is asked: to take a turn, what it was asked before, or to answer a penalty of so many cards. */
export type Question = "turn" | "same" | number;

function takeCards(state: GameState, { hands, top, color, pile, discards }: Position): void {
  for (const [seat, hand] of state.hands.entries()) {
    hand.clear();
    for (const { id } of hands[seat]) hand.add(id);
  }
  state.pile.fill(pile.map(({ id }) => id));
  for (const { id } of discards) state.pile.discard(id);
  state.top = top.id;
  state.color = top.isWild ? colorIndexOf(color) : top.colorIndex;
}

/** Those who hold cards are at the table, and no others. */
function takeSeats(state: GameState): void {
  const before = [...state.places];
  state.places.fill(0);
  state.gone = 0;
  state.seatsLeft = state.players;
  const empty = state.hands.flatMap(({ size }, seat) => (size === 0 ? [seat] : []));
  for (const seat of empty) if (before[seat] > 0) state.takePlace(seat, before[seat]);
  for (const seat of empty) if (before[seat] === 0) state.goOut(seat);
}

/** The turns so far and the lost turns that are pending stay. The history no longer explains the hands. */
export function adoptTable(state: GameState, position: Position, question: Question): void {
  const { turn } = position;
  takeCards(state, position);
  state.direction = position.direction;
  state.score = 0;
  if (question === "same") {
    state.playable.copyShared(state.playable, state.hand.kinds);
    if (state.color === NO_COLOR) state.color = 0;
    if (state.winner !== NO_SEAT) win(state, state.winner);
    return;
  }
  takeSeats(state);
  state.winner = NO_SEAT;
  state.lostTurns &= ~(1 << turn);
  state.owed = question === "turn" ? 0 : question;
  if (state.owed === 0) state.challenge = Challenge.notAllowed;
  if (state.color === NO_COLOR) askForColor(state, turn);
  else if (state.owed === 0) beginTurn(state, turn);
  else {
    state.victim = turn;
    state.turnTo(turn);
    state.phase = Phase.answer;
    allowStacks(state);
  }
}
