// The generalised sequential probability ratio test of Michel Van den Bergh, as chess engine testing uses it.
import { eloToScore } from "./elo.js";
import { type Estimate, halfWidth, type Interval } from "./intervals.js";
import { Z } from "./quantiles.js";

const EMPTY_COUNT = 0.001;
const SHORT_LIST = 5;
const HALVINGS = 100;

/** A score that has not come up counts a little, and so stays possible. In a long list that would add up. */
function weighedScores(counts: readonly number[]): [score: number, count: number][] {
  const best = counts.length - 1;
  return counts.flatMap((count, index): [number, number][] =>
    count > 0 || counts.length <= SHORT_LIST || index % best === 0 ? [[index / best, count || EMPTY_COUNT]] : [],
  );
}

/** How much less likely the counts become when their mean is forced to be `mean`. */
function likelihoodLost(counts: readonly number[], mean: number): number {
  const scores = weighedScores(counts);
  const sumOver = (term: (offset: number) => number): number =>
    scores.reduce((sum, [score, count]) => sum + count * term(score - mean), 0);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (sumOver((offset) => offset / (1 + middle * offset)) > 0) low = middle;
    else high = middle;
  }
  const tilt = (low + high) / 2;
  return sumOver((offset) => Math.log1p(tilt * offset));
}

/** The evidence for a gain of `elo1` over one of `elo0`. `counts` run from a deal's worst score to its best. */
export function logLikelihoodRatio(counts: readonly number[], elo0: number, elo1: number, seats = 2): number {
  return likelihoodLost(counts, eloToScore(elo0, seats)) - likelihoodLost(counts, eloToScore(elo1, seats));
}

/** The same for a gain in Elo that has been measured, with a normal error. */
export function normalLogLikelihoodRatio({ value, ci }: Estimate, elo0: number, elo1: number): number {
  const error = halfWidth(ci) / Z;
  return ((elo1 - elo0) * (value - (elo0 + elo1) / 2)) / (error * error);
}

/** Wald's bounds. `alpha` is the chance of a false "better", and `beta` that of a false "not better". */
export function waldBounds(alpha: number, beta: number): Interval {
  return [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
}
