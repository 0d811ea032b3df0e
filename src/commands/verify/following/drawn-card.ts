// The program's chance: which card a seat draws in the middle of a move, given the hands at the end of it.

import { type Card, type Move, makesBluff, previewPlay, type Referee } from "../../../core/index.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import type { Hands } from "../game.js";
import { shuffledCards } from "./shuffled-cards.js";

/** What comes after the move: the seat that is asked, and a card that it plays or is offered. */
export interface Sequel {
  readonly turn?: number | null;
  readonly card?: Card;
}

/** Whether the card being drawn is for a missed call, which is paid for before any hands change places. */
function isPayingForCall(referee: Referee): boolean {
  for (let index = referee.eventCount - 1; index >= 0; index--) {
    const [{ type }] = referee.history("all", index);
    if (type !== "penalty" && type !== "reshuffle") return type === "missed-uno";
  }
  return false;
}

/** A hand's order says nothing, so the card that ended a draw to match is kept for last. */
function nextOfLongDraw(referee: Referee, seat: number, gained: readonly Card[], sequel: Sequel): Card {
  const { top, color, rules } = referee;
  const view = referee.view(seat);
  const fitting = gained.filter((card) => view.playsOn(card, top, color));
  // A card that fits and did not end the draw was barred: a W+4 by the hand, or a card that would have emptied it.
  const { hand, direction, handSizes } = view;
  const empties = (card: Card): boolean =>
    previewPlay(rules, { seat, direction, handSizes, hand: [...hand, card], penalty: 0 }, card).kept.length === 0;
  const barsWildFour =
    rules.wildFour === "honest" && [...hand, ...gained].some((card) => color && makesBluff(rules, card, top, color));
  const last =
    fitting.find((card) => !(card.value === "wild+4" && barsWildFour) && !empties(card)) ??
    fitting.find((card) => card === sequel.card) ??
    fitting.find(empties) ??
    fitting[0];
  const left = view.pileSize + (rules.reshuffle ? view.discards.length : 0);
  const ranOut = !rules.unlimitedDeck && left <= gained.length && sequel.turn !== seat;
  const earlier = last && !(ranOut && empties(last)) ? cardsBeyond(gained, [last]) : gained;
  // Each comes when it is surest to be barred.
  return earlier.find(empties) ?? earlier.find((card) => card.value !== "wild+4") ?? earlier[0];
}

/** Has the referee's next move, and an `accept` that goes unsaid after it, draw the cards that lead to these hands. */
export function dictateCards(referee: Referee, move: Move, after: Hands, sequel: Sequel = {}): void {
  const view = referee.view(referee.turn);
  const givesTo = move.card && view.effectsOf(move.card).movesCards ? view.preview(move).givesTo : view.seat;
  // A card takes effect when the last holder has passed up the jump.
  const shuffled = givesTo === undefined || view.phase === "jump" ? shuffledCards(referee, move, after) : [];
  const isExchanged =
    givesTo !== undefined && givesTo !== view.seat && !areSameCards(after[givesTo], referee.handOf(givesTo));
  const drawnBy = (seat: number): Card | undefined => {
    const holder = isExchanged && isPayingForCall(referee) ? givesTo : seat;
    // The last cards of a seat that is knocked out are never shown. One that fitted would have ended a draw to match.
    if (after[holder].length === 0)
      return [...referee.pile, ...view.discards].find((card) => !view.playsOn(card, view.top));
    const gained = cardsBeyond(after[holder], referee.handOf(seat));
    return gained.length > 1 && referee.rules.drawToMatch ? nextOfLongDraw(referee, seat, gained, sequel) : gained[0];
  };
  referee.dictateDraws((seat) => shuffled.shift() ?? drawnBy(seat));
}
