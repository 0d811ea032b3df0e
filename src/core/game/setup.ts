import { colorIndexOf, NO_COLOR } from "../cards/cards.js";
import { mayOpen } from "../rules/matching.js";
import { cutRank } from "../rules/validate.js";
import { beginTurn } from "./flow.js";
import { Logged } from "./log.js";
import { Phase } from "./phase.js";
import type { Position } from "./position.js";
import type { GameState } from "./state.js";

/** Deals a new game from the state's stream. `firstSeat` replaces the chance of a random starter, for replays. */
export function deal(state: GameState, firstSeat?: number): void {
  state.reset();
  const { starter } = state.rules;
  if (starter === "random") state.firstSeat = firstSeat ?? state.pile.stream.below(state.players);
  else state.firstSeat = starter === "seat-0" ? 0 : drawForHighest(state);
  dealHand(state, state.firstSeat);
  state.starter = state.current;
}

/** Deals onto a cleared table, turns up a card, and opens the play. */
export function dealHand(state: GameState, first: number): void {
  state.log.note(Logged.first, first);
  dealCards(state);
  while (!turnUpCard(state)) {
    state.log.note(Logged.redeal, first);
    state.gatherCards();
    dealCards(state);
  }
  openPlay(state, first);
}

function drawForHighest(state: GameState): number {
  const { pile, players } = state;
  let leaders = (1 << players) - 1;
  while ((leaders & (leaders - 1)) !== 0) {
    if (pile.size < players) state.gatherCards();
    const contenders = leaders;
    let highest = -1;
    for (let seat = 0; seat < players; seat++) {
      if ((contenders & (1 << seat)) === 0) continue;
      const card = pile.draw();
      const rank = cutRank(state.book.table.byId[card]);
      state.log.add(Logged.cut, seat, card, 0, 0);
      if (rank > highest) leaders = 0;
      if (rank >= highest) leaders |= 1 << seat;
      highest = Math.max(highest, rank);
    }
  }
  state.gatherCards();
  return 31 - Math.clz32(leaders);
}

function dealCards(state: GameState): void {
  for (let seat = 0; seat < state.players; seat++) {
    for (let dealt = 0; dealt < state.rules.handSize; dealt++) dealCard(state, seat, state.pile.draw());
  }
}

function dealCard(state: GameState, seat: number, card: number): void {
  state.hands[seat].add(card);
  state.log.add(Logged.deal, seat, card, 0, 0);
}

function showCard(state: GameState, card: number): void {
  state.top = card;
  state.color = state.book.table.byId[card].colorIndex;
  state.log.add(Logged.turnUp, 0, card, 0, 0);
}

/** Says whether the pile held a card that the game may open on. */
function turnUpCard(state: GameState): boolean {
  const { pile, rules } = state;
  const cards = state.book.table.byId;
  for (let isFirst = true; pile.size > 0; isFirst = false) {
    const card = pile.draw();
    showCard(state, card);
    if (rules.opening === "official") {
      if (mayOpen(rules, cards[card])) return true;
      pile.putBack(card);
      if (!pile.cards.subarray(0, pile.size).some((left) => mayOpen(rules, cards[left]))) return false;
    } else {
      if (cards[card].isNumber || (isFirst && mayOpen(rules, cards[card]))) return true;
      pile.discard(card);
    }
  }
  return false;
}

export function askForColor(state: GameState, seat: number): void {
  state.color = 0;
  state.turnTo(seat);
  state.phase = Phase.color;
  state.playable.clear();
}

/** Nobody played the opening card, so its draw, skip and reverse hit the first seat, and its other effects nobody. */
function openPlay(state: GameState, first: number): void {
  if (state.color === NO_COLOR) {
    askForColor(state, first);
    return;
  }
  const { draw, skip, reverse } = state.book.scripts[state.top].effects;
  const hasEffect = state.rules.opening === "official";
  if (hasEffect) state.drawPenalty(first, draw);
  if (hasEffect && ((draw > 0 && state.rules.drawSkips) || skip)) state.loseTurn(first);
  if (hasEffect && reverse) state.direction = -1;
  // Going the other way, the seat after the first is the dealer's.
  beginTurn(state, state.direction === 1 ? first : state.seatAfter(first));
}

export function layTable(state: GameState, position: Position): void {
  state.reset();
  state.holdsWholeDeck = false;
  const pile = position.pile.map(({ id }) => id);
  if (!state.pile.unlimited) state.pile.fill(pile);
  state.pile.stack(pile);
  state.log.note(Logged.first, position.turn);
  for (const [seat, hand] of position.hands.entries()) for (const { id } of hand) dealCard(state, seat, id);
  for (const { id } of position.discards) {
    showCard(state, id);
    state.pile.discard(id);
  }
  showCard(state, position.top.id);
  for (const [seat, score] of position.scores?.entries() ?? []) state.scores[seat] = score;
  for (const [seat, place] of position.places?.entries() ?? []) if (place !== undefined) state.takePlace(seat, place);
  state.direction = position.direction;
  state.firstSeat = position.turn;
  state.starter = position.turn;
  if (position.top.isWild && position.color) state.color = colorIndexOf(position.color);
  if (state.color === NO_COLOR) askForColor(state, position.turn);
  else beginTurn(state, position.turn);
}
