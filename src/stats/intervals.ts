import { sumBy } from "../io/lists.js";
import { lowestOdds, skewCorrection, studentT, Z } from "./quantiles.js";

export type Interval = [low: number, high: number];

export interface Estimate {
  readonly value: number;
  /** A 95% interval. */
  readonly ci: Interval;
}

/** For a ratio Σy / Σx over `n` independent deals: the sums of x, y and their products, exact at any size. */
export interface Sums {
  readonly n: bigint;
  readonly x: bigint;
  readonly y: bigint;
  readonly xx: bigint;
  readonly xy: bigint;
  readonly yy: bigint;
  /** What one game adds to x, if not 1. */
  readonly unit?: bigint;
}

const ADDED_GAMES = 2;
/** Enough for the lengths of two-player games, which have a long tail. */
const USUAL_SKEWNESS = 3;

const total = (strata: readonly Sums[], key: "x" | "y" | "xx"): bigint =>
  strata.reduce((sum, sums) => sum + sums[key], 0n);

/** n times the variance of y - ratio * x in one stratum. Integers until the last step, so that nothing cancels. */
function residualScatter({ n, x, y, xx, xy, yy }: Sums, allX: bigint, allY: bigint): number {
  const sum = y * allX - x * allY;
  const squares = yy * allX * allX - 2n * xy * allX * allY + xx * allY * allY;
  // A single deal has no variance of its own, so its distance from the overall ratio is used instead.
  const scatter = n < 2n ? Number(squares) : Number(n * squares - sum * sum) / Number(n - 1n);
  return scatter / Number(allX * allX);
}

/** Kish's effective number of deals. It is less than their count if they differ in x, and leaves out those with none. */
function effectiveDeals(strata: readonly Sums[]): number {
  const allX = total(strata, "x");
  return Number(allX * allX) / Number(total(strata, "xx"));
}

/**
 * A rate over deals, from one table or several. The interval is Korn and Graubard's: Clopper and Pearson's, for the
 * number of independent trials that would vary as much as these deals do. Σx must not be 0.
 */
export function estimateRate(...strata: Sums[]): Estimate {
  const [allX, allY] = [total(strata, "x"), total(strata, "y")];
  const value = Number(allY) / Number(allX);
  const deals = effectiveDeals(strata);
  const dealWeight = Number(allX) / deals;
  const seen = strata.reduce((sum, sums) => sum + residualScatter(sums, allX, allY), 0) / (dealWeight * dealWeight);
  // Adds a few imaginary games, in deals that are wholly won or lost. They keep the interval from closing when an event
  // is rare or every deal ties.
  const added = ADDED_GAMES / Math.max(1, dealWeight / Number(strata[0].unit ?? 1n));
  // 1 if every deal is won or lost whole, and 1/n if its n games are independent.
  const ratio = (seen + added) / (deals * value * (1 - value) + added);
  const doubt = studentT(deals - Math.max(1, strata.filter(({ n }) => n > 1n).length)) / Z;
  const trials = deals / Math.min(ratio * doubt * doubt, Math.max(1, ratio * (1 - 1 / deals)));
  const [won, lost] = [trials * value, trials * (1 - value)];
  const [low, high] = [lowestOdds(won, lost), lowestOdds(lost, won)];
  return { value, ci: [low / (1 + low), 1 / (1 + high)] };
}

/**
 * A mean over deals of something that is never below `least`, such as turns a game. Deals that all agree give no
 * interval, as nothing tells how far a rare one might lie. Σx must not be 0.
 */
export function estimateMean(sums: Sums, least = 0): { value: number; ci: Interval | null } {
  const value = Number(sums.y) / Number(sums.x);
  const error = Math.sqrt(residualScatter(sums, sums.x, sums.y)) / Number(sums.x);
  if (error === 0) return { value, ci: null };
  const deals = effectiveDeals([sums]);
  const t = studentT(deals - 1);
  // The sums do not give the skewness. For a rare event we assume a gamma distribution, whose skewness is twice its
  // coefficient of variation.
  const variation = (error * Math.sqrt(deals)) / (value - least);
  const stretch = skewCorrection(Math.max(USUAL_SKEWNESS, 2 * variation), deals);
  const low = Math.max(least, value - (Number.isFinite(least) ? t : t + stretch) * error);
  return { value, ci: [low, value + (t + stretch) * error] };
}

/**
 * The weighted mean of estimates from the same games. Averaging the ends of their intervals is right if their errors
 * are wholly alike, and otherwise gives a wider interval than is needed.
 */
export function averageEstimates(parts: readonly { value: number; ci: Interval | null; weight?: number }[]): {
  value: number;
  ci: Interval | null;
} {
  const average = (figure: (part: (typeof parts)[number]) => number): number =>
    sumBy(parts, (part) => (part.weight ?? 1) * figure(part)) / sumBy(parts, ({ weight = 1 }) => weight);
  const end = (side: number): number => average(({ value, ci }) => ci?.[side] ?? value);
  return { value: average(({ value }) => value), ci: parts.some(({ ci }) => ci) ? [end(0), end(1)] : null };
}

export const halfWidth = ([low, high]: Interval): number => (high - low) / 2;

/** 1 or -1 where the whole interval lies on that side of `level`, and otherwise 0. */
export function clearSide(ci: Interval | null | undefined, level = 0): number {
  return ci ? Number(ci[0] > level) - Number(ci[1] < level) : 0;
}
