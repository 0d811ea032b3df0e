// Cuts a game down to the least that still shows a difference.

import type { Card } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Followed } from "../following/follow.js";
import { restOfDeck } from "../following/opening.js";
import { AT_START, type Difference, type Hands, type Step, type TheirGame } from "../game.js";

type Follow = (game: TheirGame) => Followed;

/** Past this, a window is not worth looking for. */
const LONGEST_WINDOW = 30;

/** The difference with this sentence, if none comes before its step. */
export function firstToShow({ differences }: Followed, what: string): Difference | undefined {
  const found = differences.find((difference) => difference.what === what);
  return found && differences.every(({ step }) => step >= found.step) ? found : undefined;
}

/** The game from the latest table that holds all that the difference depends on. `asTheirs` knows that table's pile best. */
function lastMoves(
  game: TheirGame,
  { step, what }: Difference,
  follow: Follow,
  asTheirs = follow,
): TheirGame | undefined {
  const last = Math.min(step, game.steps.length - 1);
  const end = step > last ? game.end : undefined;
  // A turn that is shown wrongly may be excused until the next move is made.
  const next = game.steps.findIndex(({ refused }, index) => index > last && !refused);
  for (let first = last; first >= Math.max(0, last - LONGEST_WINDOW); first--) {
    const { referee } = asTheirs({ start: game.start, steps: game.steps.slice(0, first) }).follower;
    const { hands, top, color, turn, direction, phase, pile, rules } = referee;
    if ((phase !== "turn" && phase !== "color") || hands.some(({ length }) => length === 0)) continue;
    const table = { hands, top: { card: top, color: top.isWild ? color : undefined }, turn, direction };
    const start = { ...table, discards: cardsBeyond(restOfDeck(rules, table).pile, pile) };
    const leadIn = game.steps.slice(first, last).flatMap((made) => (made.refused ? [] : { ...made, legal: undefined }));
    for (const until of [last + 1, next + 1 || game.steps.length]) {
      const window = { start, steps: [...leadIn, ...game.steps.slice(last, until)], end };
      if (firstToShow(follow(window), what)) return window;
    }
  }
  return undefined;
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
  if (difference.step === AT_START) return { ...game, steps: [], end: undefined };
  let small = lastMoves(game, difference, follow, asTheirs);
  if (!small || !asTheirs) return small ?? game;
  const unexplained = asTheirs(small).differences.length;
  for (const [seat, hand] of small.start.hands.entries()) {
    for (const card of hand) {
      if (small.start.hands[seat].length === 1) break;
      const smaller = without(small, seat, card);
      if (firstToShow(follow(smaller), difference.what) && asTheirs(smaller).differences.length <= unexplained)
        small = smaller;
    }
  }
  return small;
}
