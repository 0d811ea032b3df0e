// The program's chance: which card a seat draws in the middle of a move, given the hands at the end of it.

import { type Card, DRAW, type Move, previewPlay, type Referee, WILD_FOUR } from "../../../core/index.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import type { Hands } from "../game.js";
import { shuffledCards } from "./shuffled-cards.js";

/** Whether the card being drawn is for a missed call, which is paid for before any hands change places. */
function isPayingForCall(referee: Referee): boolean {
  for (let index = referee.eventCount - 1; index >= 0; index--) {
    const [{ type }] = referee.history("all", index);
    if (type !== "penalty" && type !== "reshuffle") return type === "missed-uno";
  }
  return false;
}

/** A hand's order says nothing, so these are the cards that may have ended a draw to match. Undefined is none. */
export function lastCardsOfDraw(referee: Referee, after: Hands): (Card | undefined)[] {
  const view = referee.view(referee.turn);
  const gained = cardsBeyond(after[view.seat], view.hand);
  const fitting = [...new Set(gained)].filter((card) => view.playsOn(card, view.top, view.color));
  const left = view.pileSize + (view.rules.reshuffle ? referee.discards.length : 0);
  return fitting.length === 0 || left <= gained.length ? [...fitting, undefined] : fitting;
}

/** A card that fits and did not end the draw was barred, and each comes when it is surest to be. */
function nextOfLongDraw(referee: Referee, gained: readonly Card[], last: Card | undefined): Card {
  const { seat, hand, direction, handSizes, rules } = referee.view(referee.turn);
  const empties = (card: Card): boolean =>
    previewPlay(rules, { seat, direction, handSizes, hand: [...hand, card], penalty: 0 }, card).kept.length === 0;
  const earlier = last ? cardsBeyond(gained, [last]) : gained;
  return earlier.find(empties) ?? earlier.find(({ id }) => id !== WILD_FOUR) ?? earlier[0];
}

/** The last cards of a seat that is knocked out are never shown. One that fitted would have ended a draw to match. */
function unseenCard(referee: Referee): Card | undefined {
  const view = referee.view(referee.turn);
  const cards = [...referee.pile, ...referee.discards];
  return cards.find((card) => !view.playsOn(card, view.top, view.color)) ?? cards.find(({ id }) => id === WILD_FOUR);
}

/** Cards that are still on the pile come before those that a reshuffle brings back. */
function pileFirst(cards: Card[], referee: Referee): Card[] {
  const late = cards.length > 1 ? cardsBeyond(cards, referee.pile) : [];
  return late.length > 0 ? [...cardsBeyond(cards, late), ...late] : cards;
}

/** Has the referee's next move draw the cards that lead to these hands. `last` is the card that ends a long draw. */
export function dictateCards(referee: Referee, move: Move, after: Hands, last?: Card): void {
  const view = referee.view(referee.turn);
  const givesTo = move.card && view.effectsOf(move.card).movesCards ? view.preview(move).givesTo : view.seat;
  // A card takes effect when the last holder has passed up the jump.
  const shuffled = givesTo === undefined || view.phase === "jump" ? shuffledCards(referee, move, after) : [];
  const isExchanged =
    givesTo !== undefined && givesTo !== view.seat && !areSameCards(after[givesTo], referee.handOf(givesTo));
  const isLong = move === DRAW && referee.rules.drawToMatch;
  const drawnBy = (seat: number): Card | undefined => {
    const holder = isExchanged && isPayingForCall(referee) ? givesTo : seat;
    if (after[holder].length === 0 && referee.rules.knockOutAt > 0) return unseenCard(referee);
    const gained = pileFirst(cardsBeyond(after[holder], referee.handOf(seat)), referee);
    // A card that only we draw should not raise a question too.
    if (gained.length === 0 && move === DRAW && !isLong) return unseenCard(referee);
    return isLong && gained.length > 1 ? nextOfLongDraw(referee, gained, last) : gained[0];
  };
  referee.dictateDraws((seat) => shuffled.shift() ?? drawnBy(seat));
}
