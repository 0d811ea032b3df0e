import type { Block } from "./difference.js";
import type { Sums } from "./intervals.js";
import { dot, type Matrix, squareMatrix } from "./matrix.js";

/** The sums of independent blocks, each counted as one deal. `unit` is the number of parts that 1 is rounded to. */
export function sumBlocks(blocks: readonly Block[], unit: number): Sums {
  const pairs = blocks.map((block) => block.map((part) => BigInt(Math.round(part * unit))));
  const total = (term: (x: bigint, y: bigint) => bigint): bigint => pairs.reduce((sum, [x, y]) => sum + term(x, y), 0n);
  return {
    n: BigInt(blocks.length),
    x: total((x) => x),
    y: total((_, y) => y),
    xx: total((x) => x * x),
    xy: total((x, y) => x * y),
    yy: total((_, y) => y * y),
    unit: BigInt(unit),
  };
}

/** The covariance of several totals Σy, whose blocks of the same index hold the same deals. One block shows none. */
export function covarianceOverBlocks(series: readonly (readonly Block[])[]): Matrix {
  const residuals = series.map((blocks) => {
    const [allX, allY] = [0, 1].map((part) => blocks.reduce((sum, block) => sum + block[part], 0));
    return blocks.map(([x, y]) => y - (x * allY) / allX);
  });
  const [{ length }] = series;
  const correction = length < 2 ? 0 : length / (length - 1);
  return squareMatrix(series.length, (row, column) => correction * dot(residuals[row], residuals[column]));
}
