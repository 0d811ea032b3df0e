import type { Estimate, Interval } from "./intervals.js";
import { cube, skewedInterval, studentT, Z } from "./quantiles.js";
import { studentTails } from "./tails.js";

/** What one block of deals adds to a ratio Σy / Σx. */
export type Block = readonly [x: number, y: number];

interface Measured {
  readonly value: number;
  readonly ci: Interval | null;
}

const FALSE_ALARMS = 0.05;
const NO_BLOCK: Block = [0, 0];

function overallRatio(blocks: readonly Block[]): { value: number; allX: number; influence: (index: number) => number } {
  const allX = blocks.reduce((sum, [x]) => sum + x, 0);
  const value = blocks.reduce((sum, [, y]) => sum + y, 0) / allX;
  const influence = (index: number): number => {
    const [x, y] = blocks[index] ?? NO_BLOCK;
    return (y - value * x) / allX;
  };
  return { value, allX, influence };
}

/**
 * One ratio less another, where blocks of the same index hold the same deals. The luck that the two share cancels
 * block by block. It is null if either has nothing to divide by, and one block gives no interval.
 */
export function pairedDifference(
  blocks: readonly Block[],
  baseBlocks: readonly Block[],
): { value: number; ci: Interval | null } | null {
  const [ratio, base] = [overallRatio(blocks), overallRatio(baseBlocks)];
  const value = ratio.value - base.value;
  if (!Number.isFinite(value)) return null;
  const count = Math.max(blocks.length, baseBlocks.length);
  if (Math.min(blocks.length, baseBlocks.length) < 2) return { value, ci: null };
  let [squares, cubes] = [0, 0];
  for (let index = 0; index < count; index++) {
    const pull = ratio.influence(index) - base.influence(index);
    squares += pull * pull;
    cubes += cube(pull);
  }
  // A change may affect so few games that none came up. So about four imaginary games are added, each of which differs
  // by one win or by the mean.
  const added = (Z * Math.max(1, Math.abs(base.value))) / Math.min(ratio.allX, base.allX);
  const error = Math.sqrt((squares * count) / (count - 1) + added * added);
  return { value, ci: skewedInterval(value, error, cubes, count) };
}

/** One figure less another, from their intervals alone (Zou and Donner's MOVER). It gains nothing from shared luck. */
export function unpairedDifference(one: Measured, base: Measured): { value: number; ci: Interval | null } {
  const value = one.value - base.value;
  const square = ({ value, ci }: Measured, side: number): number => (ci ? (ci[side] - value) * (ci[side] - value) : 0);
  const reach = (side: number): number => Math.sqrt(square(one, side) + square(base, 1 - side));
  return { value, ci: one.ci || base.ci ? [value - reach(0), value + reach(1)] : null };
}

/** The same where their errors may be opposed, as those of a game's winners and losers are. */
export function differenceAtWorst(one: Estimate, base: Estimate): Estimate {
  return { value: one.value - base.value, ci: [one.ci[0] - base.ci[1], one.ci[1] - base.ci[0]] };
}

/**
 * Whether a difference is too large to be the luckiest of so many comparisons (Bonferroni). Its 95% interval rests on
 * `parts` independent parts.
 */
export function isClearAmong({ value, ci }: Measured, parts: number, comparisons: number): boolean {
  if (!ci || parts < 2) return false;
  const freedom = Math.floor(parts) - 1;
  const error = Math.abs(ci[value > 0 ? 0 : 1] - value) / studentT(freedom);
  return studentTails(value / error, freedom) * comparisons < FALSE_ALARMS;
}
