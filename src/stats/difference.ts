import type { Interval } from "./intervals.js";
import { cube, skewedInterval, Z } from "./quantiles.js";

/** What one block of deals adds to a ratio Σy / Σx. */
export type Block = readonly [x: number, y: number];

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
