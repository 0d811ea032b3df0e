import { CARDS, type Card, COLOR_OF, COLORS, type Color, NO_COLOR } from "../cards/cards.js";
import { rankOf } from "../rules/validate.js";
import { beginTurn, drawPenalty, forfeitTurn } from "./flow.js";
import { Logged } from "./log.js";
import { Effect, PENALTY_OF, WILD_FOUR } from "./rulebook.js";
import { type GameState, Phase } from "./state.js";

const RANK_OF = Uint8Array.from(CARDS, rankOf);

/** Deals a new game from the state's stream. `firstSeat` replaces the chance of a random starter, for replays. */
export function deal(state: GameState, firstSeat?: number): void {
  state.reset();
  const first =
    state.rules.starter === "random" ? (firstSeat ?? state.pile.stream.below(state.players)) : drawForHighest(state);
  state.log.note(Logged.first, first);
  dealHands(state);
  while (!turnUpCard(state)) {
    state.log.note(Logged.redeal, first);
    state.gatherCards();
    dealHands(state);
  }
  openPlay(state, first);
  state.starter = state.current;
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
      state.log.add(Logged.cut, seat, card, 0, 0);
      if (RANK_OF[card] > highest) leaders = 0;
      if (RANK_OF[card] >= highest) leaders |= 1 << seat;
      highest = Math.max(highest, RANK_OF[card]);
    }
  }
  state.gatherCards();
  return 31 - Math.clz32(leaders);
}

function dealHands(state: GameState): void {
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
  state.color = COLOR_OF[card];
  state.log.add(Logged.turnUp, 0, card, 0, 0);
}

/** Says whether the pile held a card that the game may open on. */
function turnUpCard(state: GameState): boolean {
  const { pile } = state;
  const { opening } = state.rules;
  for (let isFirst = true; pile.size > 0; isFirst = false) {
    const card = pile.draw();
    showCard(state, card);
    if (opening === "official") {
      if (card !== WILD_FOUR) return true;
      pile.putBack(card);
      if (pile.cards.slice(0, pile.size).every((left) => left === WILD_FOUR)) return false;
    } else {
      if (CARDS[card].isNumber || (opening === "keep-plus-one" && isFirst && CARDS[card].value === "+1")) return true;
      pile.discard(card);
    }
  }
  return false;
}

function askForColor(state: GameState, seat: number): void {
  state.color = 0;
  state.turnTo(seat);
  state.phase = Phase.color;
  state.playableLow = 0;
  state.playableHigh = 0;
}

function openPlay(state: GameState, first: number): void {
  if (state.color === NO_COLOR) {
    askForColor(state, first);
    return;
  }
  const effect = state.rules.opening === "official" ? state.book.effects[state.top] : Effect.none;
  if (effect === Effect.penalty) drawPenalty(state, first, PENALTY_OF[state.top]);
  if (effect === Effect.penalty || effect === Effect.skip) forfeitTurn(state, first);
  if (effect === Effect.reverse) state.direction = -1;
  // Going the other way, the seat after the first is the dealer's.
  beginTurn(state, effect === Effect.reverse ? state.seatAfter(first) : first);
}

/** A table laid by hand. Its cards need not add up to the deck. */
export interface Position {
  readonly hands: readonly (readonly Card[])[];
  readonly top: Card;
  /** For a wild on top. Without it, the seat to move names the colour first. */
  readonly color?: Color;
  readonly discards: readonly Card[];
  /** First drawn first. An unlimited deck goes on by chance after these, which must be among its kinds. */
  readonly pile: readonly Card[];
  readonly turn: number;
  readonly direction: 1 | -1;
}

export function layTable(state: GameState, position: Position): void {
  state.reset();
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
  state.direction = position.direction;
  state.starter = position.turn;
  if (position.top.isWild && position.color) state.color = COLORS.indexOf(position.color);
  if (state.color === NO_COLOR) askForColor(state, position.turn);
  else beginTurn(state, position.turn);
}
