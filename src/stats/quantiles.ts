// The points that cut off 2.5% of a distribution. They use no logarithm, so every version of Node gives the same bits.

/** The normal distribution's 97.5% point. */
export const Z = 1.959963984540054;

/** The last digits of `**` differ between versions of Node, and those of a product do not. */
export const cube = (value: number): number => value * value * value;

const SMALL_T = [Number.NaN, 12.7062, 4.3027, 3.1824, 2.7764];

/** Student's 97.5% point, by Fisher's expansion (Abramowitz and Stegun, 26.7.5). `freedom` counts as at least 1. */
export function studentT(freedom: number): number {
  if (freedom < SMALL_T.length) return SMALL_T[Math.max(1, Math.floor(freedom))];
  return Z + (2.372271 + (2.822499 + (2.55585 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

/**
 * The odds at the low end of Clopper and Pearson's interval, by Paulson's approximation (Abramowitz and Stegun,
 * 26.6.15). The counts need not be whole.
 */
export function lowestOdds(successes: number, failures: number): number {
  const [a, b] = [1 / (9 * successes), 1 / (9 * (failures + 1))];
  if (successes <= 0 || 1 - a <= Z * Math.sqrt(a)) return 0;
  const spread = Math.sqrt((1 - a) * (1 - a) * b + (1 - b) * (1 - b) * a - Z * Z * a * b);
  const root = ((1 - a) * (1 - b) - Z * spread) / ((1 - b) * (1 - b) - Z * Z * b);
  return (cube(root) * successes) / (failures + 1);
}

/** Student's interval for `count` parts, with its long side stretched. `cubes` is the sum of their cubed deviations. */
export function skewedInterval(value: number, error: number, cubes: number, count: number): [number, number] {
  const stretch = skewCorrection((Math.sqrt(count) * cubes) / cube(error), count);
  const t = studentT(count - 1);
  return [value - (t + Math.max(0, -stretch)) * error, value + (t + Math.max(0, stretch)) * error];
}

/** How far the long side of a t interval must be stretched, in standard errors (the Cornish-Fisher term). */
export function skewCorrection(skewness: number, count: number): number {
  const t = studentT(count - 1);
  return (skewness * (2 * t * t + 1)) / (6 * Math.sqrt(count));
}
