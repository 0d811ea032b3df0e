// A card that shuffles the hands may also make players draw, before and after. This works out which cards went where.

import { ACCEPT, type Card, type GameEvent, type Move, type Referee } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import { allCards, type Hands } from "../game.js";

/**
 * Gives each seat in `drawers` one of the cards that it ends up with: a bipartite matching. The first list of `sources`
 * is used up as far as it can be, and then the next.
 */
function shareOut(sources: readonly Card[][], drawers: readonly number[], after: Hands): Card[][] {
  const shares: Card[][] = after.map(() => []);
  const give = (seat: number, cards: readonly Card[], tried: Set<number>): boolean => {
    tried.add(seat);
    const wanted = cardsBeyond(after[seat], shares[seat]);
    const free = cardsBeyond(cards, allCards(shares)).find((card) => wanted.includes(card));
    if (free) return shares[seat].push(free) > 0;
    for (const [other, share] of shares.entries()) {
      const card = share.find((held) => wanted.includes(held));
      if (!card || tried.has(other) || !give(other, cards, tried)) continue;
      share.splice(share.indexOf(card), 1);
      return shares[seat].push(card) > 0;
    }
    return false;
  };
  sources.reduce((waiting, cards) => waiting.filter((seat) => !give(seat, cards, new Set())), drawers);
  return shares;
}

const cardsIn = (events: readonly GameEvent[], type: "deal" | "penalty"): Card[] =>
  events.flatMap((event) => (event.type === type && event.card) || []);

/** The cards to hand out in the course of a legal move, in order, for it to end in the hands `after`. */
export function shuffledCards(referee: Referee, move: Move, after: Hands): (Card | undefined)[] {
  // Who gets how many cards, and when, is the same whichever cards they are.
  const trial = referee.clone();
  trial.apply(move);
  if (trial.isLegal(ACCEPT) && after.some((hand, seat) => hand.length !== trial.handSize(seat))) trial.apply(ACCEPT);
  const events = trial.history("all", referee.eventCount);
  const shuffle = events.findIndex(({ type }) => type === "shuffle-hands");
  // A last card ends the game before any hand is shuffled.
  if (shuffle < 0) return [];
  const [first, then] = [events.slice(0, shuffle), events.slice(shuffle)];
  const paid = first.some(({ type }) => type === "knocked-out") ? [] : cardsIn(first, "penalty");
  const gathered = cardsBeyond(cardsIn(then, "deal"), paid);
  const shown = allCards(after);
  const fresh = cardsBeyond(shown, gathered);
  // A seat that is knocked out takes cards out of sight, so one that looks as if it was gathered may have been drawn.
  const pool = referee.rules.unlimitedDeck ? [...shown, ...shown] : [...referee.pile, ...referee.discards, referee.top];
  const drawers = then.flatMap((event) => (event.type === "penalty" ? event.seat : []));
  const late = shareOut([fresh, [...fresh, ...cardsBeyond(pool, fresh)]], drawers, after);
  const needed = cardsBeyond(fresh, allCards(late));
  const spare = cardsBeyond(pool, [...allCards(late), ...needed]);
  const early = [...needed, ...spare.splice(0, paid.length - needed.length)];
  const dealt = after.map((hand, seat) => cardsBeyond(hand, late[seat]));
  const unseen = cardsBeyond([...gathered, ...early], allCards(dealt));
  return events.flatMap((event, index) => {
    if (event.type === "deal") return dealt[event.seat].pop() ?? unseen.pop();
    return event.type === "penalty" ? ((index > shuffle ? late[event.seat] : early).pop() ?? spare.shift()) : [];
  });
}
