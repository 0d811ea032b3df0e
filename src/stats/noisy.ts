// Figures that were measured by playing imagined games, and their totals over real ones.
import { sumBy } from "../io/lists.js";
import type { Estimate } from "./intervals.js";
import { dot } from "./matrix.js";
import { cube, skewedInterval, studentT, Z } from "./quantiles.js";

/** A mean of `count` results that lie between -1 and 1. */
export interface SampledMean {
  readonly value: number;
  /** The square of its standard error. */
  readonly variance: number;
  readonly count: number;
}

export class RunningMean {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(result: number): void {
    this.count++;
    this.sum += result;
    this.squares += result * result;
  }

  get result(): SampledMean {
    const { count, sum, squares } = this;
    // One more result that is off by 1 stands for those too rare to have been seen.
    const scatter = squares - (sum * sum) / count + 1;
    return { value: sum / count, variance: scatter / (count * Math.max(1, count - 1)), count };
  }
}

/** With its interval, which stays between `least` and 1. */
export function withInterval({ value, variance, count }: SampledMean, least = -1): Estimate {
  const margin = studentT(count - 1) * Math.sqrt(variance);
  return { value, ci: [Math.max(least, value - margin), Math.min(1, value + margin)] };
}

/** Games that share their cards, and all that was measured in them. */
export interface Cluster {
  readonly games: number;
  readonly parts: readonly SampledMean[];
}

/** Fewer say next to nothing about other games. */
export const FEWEST_DEALS = 5;
const FEWEST_TO_CONTROL = 10;
/** A control is used only if it leaves less than this share of the variance. */
const MOST_LEFT = 0.5;
/** A control whose mean lies this many standard errors from 0 is taken to be broken. */
const BROKEN = 3.5;

const totalsOf = (clusters: readonly Cluster[]): number[] =>
  clusters.map(({ parts }) => sumBy(parts, ({ value }) => value));

/** How far each cluster's figure lies from its games' share of the whole. */
function deviations(clusters: readonly Cluster[], figures: readonly number[]): number[] {
  const mean = sumBy(figures, Number) / sumBy(clusters, ({ games }) => games);
  return clusters.map(({ games }, index) => figures[index] - mean * games);
}

/** Whether these figures, one for each cluster, look as if their mean is 0, and explain most of the totals' noise. */
export function isGoodControl(clusters: readonly Cluster[], controls: readonly number[]): boolean {
  const [own, other] = [totalsOf(clusters), controls].map((figures) => deviations(clusters, figures));
  const [shared, spread] = [dot(own, other), dot(other, other)];
  const isSound =
    clusters.length >= FEWEST_TO_CONTROL && Math.abs(sumBy(controls, Number)) < BROKEN * Math.sqrt(spread);
  return isSound && shared * shared > (1 - MOST_LEFT) * spread * dot(own, own);
}

/**
 * The total of the parts, for a game. The spread over the deals shows both which deals were seen and the parts' own
 * noise. With fewer than `FEWEST_DEALS` the interval covers only that noise. Whatever `controls` explain is taken out,
 * by regression. That is linear, so totals of some of the parts still add up to the whole.
 */
export function totalPerGame(clusters: readonly Cluster[], controls?: readonly number[]): Estimate {
  const [count, games] = [clusters.length, sumBy(clusters, (cluster) => cluster.games)];
  let totals = totalsOf(clusters);
  if (controls) {
    const centred = deviations(clusters, controls);
    const slope = dot(deviations(clusters, totals), centred) / dot(centred, centred);
    totals = totals.map((total, index) => total - slope * controls[index]);
  }
  const value = sumBy(totals, Number) / games;
  const noise = sumBy(clusters, ({ parts }) => sumBy(parts, ({ variance }) => variance)) / (games * games);
  if (count < FEWEST_DEALS || noise === 0)
    return { value, ci: [value - Z * Math.sqrt(noise), value + Z * Math.sqrt(noise)] };
  const pulls = deviations(clusters, totals).map((deviation) => deviation / games);
  // One more result that is off by 1 stands for those too rare to have been seen.
  const rare = 1 / (games * clusters.reduce((most, { parts }) => Math.max(most, parts[0]?.count ?? 0), 1));
  const error = Math.sqrt((dot(pulls, pulls) * count) / (count - (controls ? 3 : 1)) + rare * rare);
  return { value, ci: skewedInterval(value, error, sumBy(pulls, cube), count) };
}
