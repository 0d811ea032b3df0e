// Cuts a game down to the least that still shows its difference.

import type { Card } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Followed } from "../following/follow.js";
import { restOfDeck } from "../following/opening.js";
import { AT_START, type Difference, type Hands, type Step, type TheirGame } from "../game.js";

type Follow = (game: TheirGame) => Followed;

/** Past this, a window is not worth looking for. */
const LONGEST_WINDOW = 30;

/** The game from the latest table that holds all that the difference depends on. */
function lastMoves(game: TheirGame, difference: Difference, follow: Follow): TheirGame {
  const last = Math.min(difference.step, game.steps.length - 1);
  const end = difference.step > last ? game.end : undefined;
  // A turn that was kept after a draw shows to be wrong only by what comes next.
  const until =
    difference.key === "turn kept"
      ? game.steps.findIndex((step, index) => index > last && !step.refused) + 1 || game.steps.length
      : last + 1;
  const whole = { start: game.start, steps: game.steps.slice(0, until), end };
  for (let first = last; first >= Math.max(0, last - LONGEST_WINDOW); first--) {
    const { follower } = follow({ start: game.start, steps: game.steps.slice(0, first) });
    const { hands, top, color, turn, direction, phase, pile, rules } = follower.referee;
    if ((phase !== "turn" && phase !== "color") || follower.awaitsPass || hands.some(({ length }) => length === 0))
      continue;
    const steps = whole.steps.slice(first).filter((step, index) => !step.refused || first + index >= last);
    const table = { hands, top: { card: top, color: top.isWild ? color : undefined }, turn, direction };
    const start = { ...table, discards: cardsBeyond(restOfDeck(rules, table).pile, pile) };
    const found = follow({ start, steps, end }).difference;
    if (
      found?.key === difference.key &&
      found.programDid === difference.programDid &&
      found.step >= steps.length - (until - last)
    ) {
      return { start, steps, end };
    }
  }
  return whole;
}

/** The game as if the card had never been in that seat's hand, or in the hand that it went to. */
function without(game: TheirGame, seat: number, card: Card): TheirGame {
  const less = (hands: Hands): Hands => {
    const holder = hands[seat].includes(card) ? seat : hands.findIndex((hand) => hand.includes(card));
    return hands.map((hand, index) => (index === holder ? cardsBeyond(hand, [card]) : hand));
  };
  const lessScore = (score: number | undefined): number | undefined => score && score - card.points;
  const steps = game.steps.map(
    (step): Step => ({
      ...step,
      hands: step.hands && less(step.hands),
      legal: step.legal?.filter((move) => move.card !== card),
      score: lessScore(step.score),
    }),
  );
  const end = game.end && { ...game.end, score: lessScore(game.end.score) };
  // Among the discards it leaves the pile as short as it was.
  const discards = [...(game.start.discards ?? []), card];
  return { start: { ...game.start, hands: less(game.start.hands), discards }, steps, end };
}

/**
 * `asTheirs` follows a game under the setting that explains the difference. Only with one can cards be taken away:
 * otherwise there is no telling which of them the program's fault depends on.
 */
export function shrink(game: TheirGame, difference: Difference, follow: Follow, asTheirs?: Follow): TheirGame {
  if (difference.step === AT_START) return { start: game.start, steps: [] };
  let small = lastMoves(game, difference, follow);
  if (!asTheirs || small.start === game.start) return small;
  for (const [seat, hand] of small.start.hands.entries()) {
    for (const card of hand) {
      if (small.start.hands[seat].length === 1) break;
      const smaller = without(small, seat, card);
      if (follow(smaller).difference?.key === difference.key && !asTheirs(smaller).difference) small = smaller;
    }
  }
  return small;
}
