// The program's chance: which card a seat draws in the middle of a move, given the hands at the end of it.
import { type Card, type Move, type Referee, roleOf } from "../../core/index.js";
import { cardsBeyond, type Hands } from "./game.js";
import { shuffledCards } from "./shuffled-cards.js";

/** What comes after the move: the seat that is asked, and a card that it plays or is offered. */
export interface Sequel {
  readonly turn?: number | null;
  readonly card?: Card;
}

const BEFORE_EXCHANGE = ["discard-color", "discard", "penalty", "reshuffle"];

/** Where a seat's hand will be at the end of the move. A missed call is paid for before hands change places. */
function destinationOf(referee: Referee, seat: number): number {
  const { rules, top } = referee;
  if (!rules.sevenZero && !top.effects.swapHands) return seat;
  const { swapHands, passHands } = roleOf(rules, top);
  for (let index = referee.eventCount - 1, target = seat; (swapHands || passHands) && index >= 0; index--) {
    const [event] = referee.history("all", index);
    if (event.type === "missed-uno") target = (seat + referee.direction + referee.players) % referee.players;
    else if (event.type === "play") return target === seat ? seat : (event.target ?? target);
    else if (!BEFORE_EXCHANGE.includes(event.type)) break;
  }
  return seat;
}

/** A hand's order says nothing, so the card that ended a draw to match is kept for last. */
function nextOfLongDraw(referee: Referee, seat: number, gained: readonly Card[], sequel: Sequel): Card {
  const { top, color, rules } = referee;
  const view = referee.view(seat);
  const fitting = gained.filter((card) => view.playsOn(card, top, color));
  // A card that fits and did not end the draw was barred: a W+4 by the hand, or a card that would have emptied it.
  const empties = (card: Card): boolean =>
    card.effects.discardColor && referee.handOf(seat).every((held) => held.color === card.color);
  const makesBluff = (card: Card): boolean =>
    !card.isWild && (card.color === color || (rules.bluffBy === "match" && view.playsOn(card, top, color)));
  const barsWildFour = rules.wildFour === "honest" && [...referee.handOf(seat), ...gained].some(makesBluff);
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

function drawnCardOf(referee: Referee, seat: number, after: Hands, sequel: Sequel = {}): Card | undefined {
  const gained = cardsBeyond(after[destinationOf(referee, seat)], referee.handOf(seat));
  return gained.length > 1 && referee.rules.drawToMatch ? nextOfLongDraw(referee, seat, gained, sequel) : gained[0];
}

/** Has the referee's next move, and an `accept` that goes unsaid after it, draw the cards that lead to these hands. */
export function dictateCards(referee: Referee, move: Move, after: Hands, sequel: Sequel = {}): void {
  if (!move.card?.effects.shuffleHands) {
    referee.dictateDraws((seat) => drawnCardOf(referee, seat, after, sequel));
    return;
  }
  const cards = shuffledCards(referee, move, after);
  referee.dictateDraws((seat) => cards.shift() ?? drawnCardOf(referee, seat, after));
}
