// Win rates with the luck taken out, which is the method of control variates.
import { sumBy } from "../io/lists.js";
import type { Block } from "./difference.js";
import type { Estimate, Interval } from "./intervals.js";
import { studentT } from "./quantiles.js";

/** One player's results in some deals. The luck is in wins, and has a mean of zero. */
export type LuckyBlock = readonly [games: number, wins: number, luck: number];

/** Until the games say otherwise, luck is taken at its word. This is as much evidence as about ten games give. */
const PRIOR = 1;
/** Keeps the interval from closing when every deal comes out alike. It is in wins, squared. */
const ADDED_SCATTER = 1;

/**
 * Each player's wins less its luck. Blocks of the same index hold the same deals. Luck counts for as much as it
 * foretells the wins in the other blocks, so it adds little noise where skill decides, and no bias anywhere.
 */
export function withoutLuck(players: readonly (readonly LuckyBlock[])[]): Block[][] {
  const moments = ([games, wins, luck]: LuckyBlock): number[] => [games, wins, luck * games, luck * wins, luck * luck];
  const sums = players.map((blocks) => [0, 1, 2, 3, 4].map((part) => sumBy(blocks, (block) => moments(block)[part])));
  const weights = players[0].map((_, index) => {
    const others = players.map((blocks, player) => moments(blocks[index]).map((own, part) => sums[player][part] - own));
    const together = sumBy(others, ([games, wins, byGames, byWins]) => games && byWins - (byGames * wins) / games);
    return (PRIOR + together) / (PRIOR + sumBy(others, (sum) => sum[4]));
  });
  return players.map((blocks) => blocks.map(([games, wins, luck], index) => [games, wins - weights[index] * luck]));
}

/** Several players, or tables, as one. */
export function addBlocks(all: readonly (readonly Block[])[]): Block[] {
  return all[0].map((_, index) => [sumBy(all, (blocks) => blocks[index][0]), sumBy(all, (blocks) => blocks[index][1])]);
}

/** By Student's t. With luck taken out, a rate can stray past 0 or 1. */
export function estimateUnbounded(blocks: readonly Block[]): Estimate {
  const games = sumBy(blocks, ([x]) => x);
  const value = sumBy(blocks, ([, y]) => y) / games;
  const freedom = Math.max(1, blocks.length - 1);
  const scatter = sumBy(blocks, ([x, y]) => (y - value * x) * (y - value * x)) * (blocks.length / freedom);
  const margin = (studentT(freedom) * Math.sqrt(scatter + ADDED_SCATTER)) / games;
  return { value, ci: [value - margin, value + margin] };
}

/** For blocks from `withoutLuck`. */
export function estimateAdjustedRate(blocks: readonly Block[]): Estimate {
  const { value, ci } = estimateUnbounded(blocks);
  const bounded = (rate: number): number => Math.min(1, Math.max(0, rate));
  return { value: bounded(value), ci: ci.map(bounded) as Interval };
}
