import type { Block } from "./difference.js";
import type { Sums } from "./intervals.js";

/** The sums of independent blocks, each counted as one deal. `unit` is the number of parts that 1 is rounded to. */
export function sumsOf(blocks: readonly Block[], unit: number): Sums {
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
