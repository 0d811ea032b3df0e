// Bradley-Terry ratings, in Luce's form for any table size: a player wins with a chance proportional to its strength.
import { ELO_PER_LOG_ODDS, steadied } from "./elo.js";
import { type Estimate, Z } from "./intervals.js";
import { cholesky, dot, type Matrix, solve, squareOf } from "./matrix.js";

export interface RatedTable {
  readonly players: readonly number[];
  /** Games won by each, shares included. */
  readonly wins: readonly number[];
  /** The covariance of `wins`, as seen over the table's deals. */
  readonly covariance: Matrix;
}

export interface Ratings {
  /** By player, on the Elo scale. */
  readonly elo: Estimate[];
  /** Whether the 95% interval of the two players' difference leaves out 0. */
  separates(player: number, other: number): boolean;
}

/** Each player gets half a win, spread over its tables, so that winning or losing everything stays finite. */
const PRIOR_WINS = 0.5;
const MOST_STEPS = 200;
const LONGEST_STEP = 2;

/** The likelihood's gradient and curvature at these log strengths. */
function slopeAt(strengths: readonly number[], tables: readonly RatedTable[]): { gradient: number[]; curve: Matrix } {
  const gradient = strengths.map(() => 0);
  // Only differences count, so the curvature is singular until something pins the mean.
  const curve = squareOf(strengths.length, () => 1);
  for (const { players, wins } of tables) {
    const games = wins.reduce((sum, won) => sum + won);
    const weights = players.map((player) => Math.exp(strengths[player]));
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [row, player] of players.entries()) {
      const chance = weights[row] / total;
      gradient[player] += wins[row] - games * chance;
      for (const [column, other] of players.entries()) {
        curve[player][other] += games * chance * (Number(row === column) - weights[column] / total);
      }
    }
  }
  return { gradient, curve };
}

function withPrior(tables: readonly RatedTable[], count: number): RatedTable[] {
  return tables.map(({ players, wins, covariance }) => {
    const seats = players.length;
    const prior = (PRIOR_WINS * count) / (seats * tables.length);
    // Two such games' worth of noise keeps an interval from closing when every deal went the same way.
    const noise = (row: number, column: number): number => 2 * prior * (Number(row === column) - 1 / seats);
    return {
      players,
      wins: wins.map((won) => won + prior),
      covariance: squareOf(seats, (row, column) => covariance[row][column] + noise(row, column)),
    };
  });
}

/** Newton's method. */
function fit(tables: readonly RatedTable[], count: number): number[] {
  let strengths = Array<number>(count).fill(0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const { gradient, curve } = slopeAt(strengths, tables);
    const change = solve(cholesky(curve), gradient);
    const length = Math.max(...change.map(Math.abs));
    const scale = Math.min(1, LONGEST_STEP / length);
    strengths = strengths.map((strength, player) => strength + scale * change[player]);
    if (length < 1e-10) break;
  }
  return strengths;
}

/**
 * Players count from 0, and the tables must link them all. `anchor` is rated 0; without one, the mean is.
 * Intervals come from the spread seen over deals (the sandwich estimator), and so do not assume that the model fits.
 */
export function ratingsOf(played: readonly RatedTable[], count: number, anchor?: number): Ratings {
  const tables = withPrior(played, count);
  const strengths = fit(tables, count);
  const curve = cholesky(slopeAt(strengths, tables).curve);
  const noise = squareOf(count);
  for (const { players, covariance } of tables) {
    for (const [row, player] of players.entries()) {
      for (const [column, other] of players.entries()) noise[player][other] += covariance[row][column];
    }
  }
  const lead = (player: number, other: number | undefined): Estimate => {
    const contrast = strengths.map(
      (_, at) => Number(at === player) - (other === undefined ? 1 / count : Number(at === other)),
    );
    const pull = solve(curve, contrast);
    const variance = dot(
      pull,
      noise.map((row) => dot(row, pull)),
    );
    const value = ELO_PER_LOG_ODDS * dot(contrast, strengths);
    const margin = ELO_PER_LOG_ODDS * Z * Math.sqrt(Math.max(0, variance));
    return { value: steadied(value), ci: [steadied(value - margin), steadied(value + margin)] };
  };
  return {
    elo: strengths.map((_, player) => lead(player, anchor)),
    separates: (player, other) => {
      const [low, high] = lead(player, other).ci;
      return low > 0 || high < 0;
    },
  };
}
