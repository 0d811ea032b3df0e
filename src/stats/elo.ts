import { moment } from "./histogram.js";
import { type Estimate, estimateRate, type Interval } from "./intervals.js";
import { cube, skewCorrection, Z } from "./quantiles.js";

export const ELO_PER_LOG_ODDS = 400 / Math.LN10;

/** Deals on each side of an even score that the normal interval needs before it can be trusted. */
const ENOUGH_DEALS = 30;
/** The normal interval is used only if skewness would move its ends by less than this many standard errors. */
const MOST_STRETCH = 0.04;

/** Logarithms may differ in their last bit between versions of Node, and stored figures must not. */
export const roundForStorage = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

/** The win rate of a player that is this far ahead of each other seat. A lead of 0 gives the fair share. */
export const eloToScore = (elo: number, seats = 2): number => 1 / (1 + (seats - 1) * Math.exp(-elo / ELO_PER_LOG_ODDS));

/**
 * `counts` run from the worst score of a deal to the best, in half games. Many deals of a fairly even contest get the
 * normal interval, as in chess engine testing.
 */
export function estimateScore(counts: readonly number[]): Estimate {
  const best = counts.length - 1;
  const [n, y, yy, yyy] = [0n, 1n, 2n, 3n].map((power) => moment(counts, power));
  const top = BigInt(best);
  const exact = estimateRate({ n, x: n * top, y, xx: n * top * top, xy: y * top, yy, unit: 2n });
  const dealsOn = (side: number): number =>
    counts.reduce((sum, count, score) => (Math.sign(2 * score - best) === side ? sum + count : sum), 0);
  if (Math.min(dealsOn(-1), dealsOn(1)) < ENOUGH_DEALS) return exact;
  const { value } = exact;
  const spread = Math.sqrt(Number(n * yy - y * y));
  const skewness = Number(n * n * yyy - 3n * n * y * yy + 2n * y * y * y) / cube(spread);
  if (Math.abs(skewCorrection(skewness, Number(n))) > MOST_STRETCH) return exact;
  const margin = (Z * spread) / Math.sqrt(Number(n)) / Number(n * top);
  return { value, ci: [value - margin, value + margin] };
}

/**
 * The inverse of `eloToScore`. Winning or losing every game would be infinite, so it counts as half a game less extreme.
 */
export function scoreToElo({ value, ci }: Estimate, games: number, seats = 2): Estimate {
  const edge = 0.5 / games;
  const toElo = (score: number): number => {
    const finite = Math.min(1 - edge, Math.max(edge, score));
    return roundForStorage(ELO_PER_LOG_ODDS * Math.log(((seats - 1) * finite) / (1 - finite)));
  };
  return { value: toElo(value), ci: ci.map(toElo) as Interval };
}
