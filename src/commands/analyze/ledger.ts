// One player's decisions, added up.

import { groupBy } from "../../io/lists.js";
import type { Block } from "../../stats/difference.js";
import { estimateRate } from "../../stats/intervals.js";
import { totalPerGame } from "../../stats/noisy.js";
import { sumBlocks } from "../../stats/sums.js";
import { FINAL, SHORTLIST } from "./effort.js";
import { MISTAKES, type MistakeKind } from "./kinds.js";
import type { PickedGame } from "./pick-games.js";
import type { Comparison } from "./result.js";
import type { Effort, Measured, Reviewer } from "./reviewer.js";

export interface SeatReview {
  readonly game: PickedGame;
  readonly seat: number;
  /** How many were not forced. */
  readonly decisions: number;
  readonly measured: readonly Measured[];
}

/** Candidates that get a second look, for each decision that is shown. */
const CANDIDATES = 4;

/** Games of one deal are not independent, so intervals count deals. */
export function byDeal(reviews: readonly SeatReview[]): SeatReview[][] {
  return groupBy(reviews, ({ game: { record } }) => JSON.stringify([record.deal, record.players.toSorted()]));
}

export function addUpLosses(reviews: readonly SeatReview[], adviser: number): Omit<Comparison, "worst"> {
  const deals = byDeal(reviews);
  const cluster = (kind?: MistakeKind) =>
    deals.map((deal) => ({
      games: deal.length,
      parts: deal
        .flatMap(({ measured }) => measured)
        .flatMap(({ advice, losses }) => (kind && advice[adviser].kind !== kind ? [] : (losses[adviser] ?? []))),
    }));
  const kinds = (Object.keys(MISTAKES) as MistakeKind[]).map((kind) => {
    const clusters = cluster(kind);
    const { value, ci } = totalPerGame(clusters);
    return { kind, count: clusters.flatMap(({ parts }) => parts).length, loss: value, ci };
  });
  const all = cluster();
  const decisions = deals.map((deal) => deal.reduce((sum, review) => sum + review.decisions, 0));
  const blocks = all.map(({ parts }, deal): Block => [decisions[deal], parts.length]);
  const sums = sumBlocks(blocks, 1);
  return {
    differences: Number(sums.y),
    differenceRate: sums.x > 0n ? estimateRate(sums) : null,
    lossPerGame: totalPerGame(all),
    kinds: kinds.filter(({ count }) => count > 0).sort((a, b) => b.loss - a.loss),
  };
}

/**
 * The decisions that lose most to an adviser's move or, with `sign` -1, gain most. The largest of many noisy figures
 * is flattered, so they are chosen in two rounds, and those given come from a third that had no say in the choice.
 */
export async function findExtremes(
  reviews: readonly SeatReview[],
  { adviser, count, sign }: { adviser: number; count: number; sign: 1 | -1 },
  reviewer: Reviewer,
): Promise<Measured[]> {
  const size = ({ losses }: Measured): number => sign * (losses[adviser]?.value ?? 0);
  const ranked = (all: readonly Measured[]): Measured[] => all.toSorted((a, b) => size(b) - size(a));
  const again = async (all: readonly Measured[], most: number, effort: Effort): Promise<Measured[]> => {
    const largest = ranked(all.filter((one) => size(one) > 0)).slice(0, most);
    return (await Promise.all(largest.map((one) => reviewer.measure([one], effort)))).flat();
  };
  const seen = reviews.flatMap(({ measured }) => measured);
  return ranked(await again(await again(seen, CANDIDATES * count, SHORTLIST), count, FINAL));
}
