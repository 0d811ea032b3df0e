export interface Spread {
  readonly sd: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

/** The sum of each value to this power, where `counts[value]` is how often it came up. */
export const moment = (counts: readonly (bigint | number)[], power: bigint): bigint =>
  counts.reduce<bigint>((sum, count, value) => sum + BigInt(count) * BigInt(value) ** power, 0n);

/** The least value with at least `percent` of the counts at or below it. */
function percentile(counts: readonly bigint[], total: bigint, percent: bigint): number {
  let below = 0n;
  return counts.findIndex((count) => {
    below += count;
    return below * 100n >= total * percent;
  });
}

/** `counts[value]` is how often that value came up. At least one must not be 0. */
export function describeHistogram(counts: readonly bigint[]): Spread {
  const [total, sum, squares] = [0n, 1n, 2n].map((power) => moment(counts, power));
  return {
    sd: total < 2n ? 0 : Math.sqrt(Number(total * squares - sum * sum) / Number(total * (total - 1n))),
    median: percentile(counts, total, 50n),
    p90: percentile(counts, total, 90n),
    max: counts.findLastIndex((count) => count > 0n),
  };
}
