// Figures that were measured by playing imagined games, and their totals over real ones.
import type { Estimate } from "./intervals.js";
import { cube, skewedInterval, studentT } from "./quantiles.js";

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
    return { value: sum / count, variance: scatter / (count * (count - 1)), count };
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

const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

/**
 * The total of the parts, for a game. The interval allows for which deals were seen, and is never narrower than the
 * parts' own noise makes it. With fewer than `FEWEST_DEALS` it covers only that noise.
 */
export function totalPerGame(clusters: readonly Cluster[]): Estimate {
  const games = sum(clusters, (cluster) => cluster.games);
  const totals = clusters.map(({ parts }) => sum(parts, ({ value }) => value));
  const value = sum(totals, Number) / games;
  const noise = sum(clusters, ({ parts }) => sum(parts, ({ variance }) => variance)) / (games * games);
  const count = clusters.length;
  if (count < FEWEST_DEALS || noise === 0) {
    const margin = studentT(Number.POSITIVE_INFINITY) * Math.sqrt(noise);
    return { value, ci: [value - margin, value + margin] };
  }
  const pulls = clusters.map((cluster, index) => (totals[index] - value * cluster.games) / games);
  const error = Math.sqrt(Math.max(noise, (sum(pulls, (pull) => pull * pull) * count) / (count - 1)));
  return { value, ci: skewedInterval(value, error, sum(pulls, cube), count) };
}
