// A card that shuffles the hands may also make players draw, before and after. This works out which cards went where.

import { ACCEPT, type Card, type Move, type Referee } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Hands } from "../game.js";

/** Gives each seat in `drawers` one card that it ends up with and that is new to the table: a bipartite matching. */
function shareOut(fresh: readonly Card[], drawers: readonly number[], after: Hands): Card[][] {
  const shares: Card[][] = after.map(() => []);
  const give = (seat: number, tried: Set<number>): boolean => {
    tried.add(seat);
    const wanted = cardsBeyond(after[seat], shares[seat]);
    const free = cardsBeyond(fresh, shares.flat()).find((card) => wanted.includes(card));
    if (free) return shares[seat].push(free) > 0;
    for (const [other, share] of shares.entries()) {
      const card = share.find((held) => wanted.includes(held));
      if (!card || tried.has(other) || !give(other, tried)) continue;
      share.splice(share.indexOf(card), 1);
      return shares[seat].push(card) > 0;
    }
    return false;
  };
  for (const seat of drawers) give(seat, new Set());
  return shares;
}

/** The cards to hand out in the course of a legal move, in order, for it to end in the hands `after`. */
export function shuffledCards(referee: Referee, move: Move, after: Hands): (Card | undefined)[] {
  // Who gets how many cards, and when, is the same whichever cards they are.
  const trial = referee.clone();
  trial.apply(move);
  if (trial.isLegal(ACCEPT) && trial.hands.flat().length < after.flat().length) trial.apply(ACCEPT);
  const events = trial.history("all", referee.eventCount);
  const shuffle = events.findIndex(({ type }) => type === "shuffle-hands");
  // A last card ends the game before any hand is shuffled.
  if (shuffle < 0) return [];
  const drawn = events.flatMap((event) => (event.type === "penalty" && event.card) || []);
  const fresh = cardsBeyond(after.flat(), cardsBeyond(trial.hands.flat(), drawn));
  const drawers = events.flatMap((event, index) => (event.type === "penalty" && index > shuffle ? event.seat : []));
  const late = shareOut(fresh, drawers, after);
  const early = cardsBeyond(fresh, late.flat());
  const dealt = after.map((hand, seat) => cardsBeyond(hand, late[seat]));
  return events.flatMap((event, index) => {
    if (event.type === "deal") return dealt[event.seat].pop();
    return event.type === "penalty" ? (index > shuffle ? late[event.seat] : early).pop() : [];
  });
}
