/** The normal distribution's 97.5% point. */
export const Z = 1.959963984540054;

export type Interval = [low: number, high: number];

export interface Estimate {
  readonly value: number;
  /** A 95% interval. */
  readonly ci: Interval;
}

/** For a ratio Σy / Σx over `n` independent deals: the sums of x, y and their products, exact at any size. */
export interface Sums {
  readonly n: bigint;
  readonly x: bigint;
  readonly y: bigint;
  readonly xx: bigint;
  readonly xy: bigint;
  readonly yy: bigint;
}

const SMALL_T = [Number.NaN, 12.7062, 4.3027, 3.1824, 2.7764];

/** Student's 97.5% point, by Fisher's expansion (Abramowitz and Stegun, 26.7.5). */
export function studentT(freedom: number): number {
  if (freedom < SMALL_T.length) return SMALL_T[freedom];
  return Z + (2.372271 + (2.822499 + (2.55585 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

const totalOf = (strata: readonly Sums[], key: keyof Sums): bigint => strata.reduce((sum, sums) => sum + sums[key], 0n);

/** n times the variance of y - ratio * x in one stratum. Integers until the last step, so that nothing cancels. */
function scatterOf({ n, x, y, xx, xy, yy }: Sums, allX: bigint, allY: bigint): number {
  const sum = y * allX - x * allY;
  const squares = yy * allX * allX - 2n * xy * allX * allY + xx * allY * allY;
  // A lone deal shows no spread of its own, so its distance from the whole stands in.
  const scatter = n < 2n ? Number(squares) : Number(n * squares - sum * sum) / Number(n - 1n);
  return scatter / Number(allX * allX);
}

/**
 * A rate over deals, from one table or several. As in Agresti and Coull's interval, about two lost and two won deals
 * are added first, which keeps it honest near 0 and 1 and when all deals score alike. Σx must not be 0.
 */
export function rateOf(...strata: Sums[]): Estimate {
  const [allX, allY] = [totalOf(strata, "x"), totalOf(strata, "y")];
  const value = Number(allY) / Number(allX);
  const deals = Number(totalOf(strata, "n"));
  const dealWeight = Number(allX) / deals;
  const added = Z * Z;
  const centre = (value * deals + added / 2) / (deals + added);
  const seen = strata.reduce((sum, sums) => sum + scatterOf(sums, allX, allY), 0) / (dealWeight * dealWeight);
  const shift = value - centre;
  const scatter = seen + deals * shift * shift + (added / 2) * (centre * centre + (1 - centre) * (1 - centre));
  const margin = (Z * Math.sqrt(scatter)) / (deals + added);
  return { value, ci: [Math.max(0, centre - margin), Math.min(1, centre + margin)] };
}

/** A mean of counts over deals, such as turns a game. One deal gives no interval. Σx must not be 0. */
export function meanOf(sums: Sums): { value: number; ci: Interval | null } {
  const value = Number(sums.y) / Number(sums.x);
  if (sums.n < 2n) return { value, ci: null };
  const margin = (studentT(Number(sums.n) - 1) * Math.sqrt(scatterOf(sums, sums.x, sums.y))) / Number(sums.x);
  return { value, ci: [Math.max(0, value - margin), value + margin] };
}

export const marginOf = ([low, high]: Interval): number => (high - low) / 2;
