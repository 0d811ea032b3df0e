// One player's decisions, added up.
import { sumBy } from "../../io/lists.js";
import { stepThrough } from "../../runner/records/replay.js";
import type { Block } from "../../stats/difference.js";
import { estimateRate } from "../../stats/intervals.js";
import { type Cluster, isGoodControl, totalPerGame } from "../../stats/noisy.js";
import { sumBlocks } from "../../stats/sums.js";
import type { Measurement } from "./judging/playouts.js";
import { MISTAKES, type MistakeKind } from "./kinds.js";
import type { PickedGame } from "./pick-games.js";
import type { Comparison } from "./result.js";
import type { Decision } from "./reviewer.js";
import { byDeal, type Seat } from "./seats.js";
import { sharesOfWin } from "./standings.js";

export interface Review<Judged = Decision> extends Seat {
  readonly decisions: readonly Judged[];
}

function handsIn({ rules, record }: PickedGame): number {
  return rules.matchTo === 0 ? 1 : stepThrough(rules, record)(record.moves.length).handNumber + 1;
}

/** The losses by deal. Those of a match are counted by the hand, unless `isPerGame`. */
export function lossesByDeal(reviews: readonly Review<Partial<Measurement>>[], isPerGame = false): Cluster[] {
  return byDeal(reviews).map((deal) => ({
    games: sumBy(deal, ({ game }) => (isPerGame ? 1 : handsIn(game))),
    parts: deal.flatMap(({ decisions }) => decisions.flatMap(({ loss }) => loss ?? [])),
  }));
}

export const countDecisions = (reviews: readonly Review[]): number =>
  sumBy(reviews, ({ decisions }) => sumBy(decisions, ({ isForced }) => Number(!isForced)));

const countDifferences = (reviews: readonly Review[]): number =>
  sumBy(reviews, ({ decisions }) => sumBy(decisions, ({ kind }) => Number(kind !== null)));

/**
 * There is a second measure of what a game lost: the judge's chance where the two first differ, less the real result.
 * This is how far the sum of the losses lies from it, and so is nothing but noise.
 */
function discrepancy({ game, seat, decisions }: Review): number {
  const { chance, loss } = decisions.find(({ kind }) => kind) ?? {};
  if (!chance || !loss) return 0;
  return sumBy(decisions, (one) => one.loss?.value ?? 0) - (chance.value + loss.value - sharesOfWin(game)[seat]);
}

/** `isExact` says that the imagined games were those of the judge against the very players of the real ones. */
export function addUpLosses(
  reviews: readonly Review[],
  { isPerGame, isExact }: { isPerGame: boolean; isExact: boolean },
): Omit<Comparison, "worst"> {
  const deals = byDeal(reviews);
  const all = lossesByDeal(reviews, isPerGame);
  // In long games the noise of so many decisions would drown the total.
  const noise = deals.map((deal) => sumBy(deal, discrepancy));
  const controls = isExact && isGoodControl(all, noise) ? noise : undefined;
  const kinds = (Object.keys(MISTAKES) as MistakeKind[]).flatMap((kind) => {
    const own = reviews.map((review) => ({
      ...review,
      decisions: review.decisions.filter((one) => one.kind === kind),
    }));
    if (countDifferences(own) === 0) return [];
    const { value, ci } = totalPerGame(lossesByDeal(own, isPerGame), controls);
    return { kind, count: countDifferences(own), loss: value, ci };
  });
  const sums = sumBlocks(
    deals.map((deal): Block => [countDecisions(deal), countDifferences(deal)]),
    1,
  );
  return {
    differences: Number(sums.y),
    differenceRate: sums.x > 0n ? estimateRate(sums) : null,
    lossPerGame: totalPerGame(all, controls),
    kinds: kinds.sort((a, b) => b.loss - a.loss),
  };
}
