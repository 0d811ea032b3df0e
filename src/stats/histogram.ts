export interface Spread {
  readonly sd: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

/** The least value with at least `percent` of the counts at or below it. */
function percentile(counts: readonly bigint[], total: bigint, percent: bigint): number {
  let below = 0n;
  return counts.findIndex((count) => {
    below += count;
    return below * 100n >= total * percent;
  });
}

/** `counts[value]` is how often that value came up. At least one must not be 0. */
export function spreadOf(counts: readonly bigint[]): Spread {
  const moment = (power: bigint): bigint =>
    counts.reduce((sum, count, value) => sum + count * BigInt(value) ** power, 0n);
  const [total, sum, squares] = [moment(0n), moment(1n), moment(2n)];
  return {
    sd: total < 2n ? 0 : Math.sqrt(Number(total * squares - sum * sum) / Number(total * (total - 1n))),
    median: percentile(counts, total, 50n),
    p90: percentile(counts, total, 90n),
    max: counts.findLastIndex((count) => count > 0n),
  };
}
