// Bradley-Terry ratings, in Luce's form for any table size: a player wins with a chance proportional to its strength.
import { ELO_PER_LOG_ODDS, roundForStorage } from "./elo.js";
import { clearSide, type Estimate } from "./intervals.js";
import { cholesky, dot, type Matrix, solve, squareMatrix } from "./matrix.js";
import { lowestOdds, studentT, Z } from "./quantiles.js";

export interface RatedTable {
  /** By seat. A player may have several. */
  readonly players: readonly number[];
  /** Games won by each, shares included. */
  readonly wins: readonly number[];
  /** The covariance of `wins`, as seen over the table's deals. */
  readonly covariance: Matrix;
  readonly deals: number;
}

/** For tables that played the same deals: the covariance of the players' total wins, as seen over blocks of deals. */
export interface SharedNoise {
  readonly covariance: Matrix;
  readonly blocks: number;
}

export interface Ratings {
  /** By player, on the Elo scale. */
  readonly elo: Estimate[];
  /** One player's rating less another's. */
  lead(player: number, other: number): Estimate;
  /** Whether the 95% interval of the two players' difference leaves out 0. */
  separates(player: number, other: number): boolean;
}

/** Each player gets half a win, spread over its tables, so that winning or losing everything stays finite. */
const PRIOR_WINS = 0.5;
/** Each player also gets the variance of this many games, in case all deals but a rare one are ties. */
const ADDED_GAMES = 16;
/** A near-perfect record would give an interval with no upper end, so the loser gets at least this many wins. */
const FEWEST_WINS = 0.01;
const MOST_STEPS = 200;
const LONGEST_STEP = 2;

const totalGames = (wins: readonly number[]): number => wins.reduce((sum, won) => sum + won);

/** The likelihood's gradient and curvature at these log strengths. */
function slopeAt(strengths: readonly number[], tables: readonly RatedTable[]): { gradient: number[]; curve: Matrix } {
  const gradient = strengths.map(() => 0);
  // Only differences count, so the curvature is singular until something pins the mean.
  const curve = squareMatrix(strengths.length, () => 1);
  for (const { players, wins } of tables) {
    const games = totalGames(wins);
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
  return tables.map(({ players, wins, covariance, deals }) => {
    const seats = players.length;
    const prior = (PRIOR_WINS * count) / (seats * tables.length);
    // Two such games' worth of noise keeps an interval from closing when every deal went the same way.
    // A lone deal shows no spread, so its games count as independent and even.
    const games = 2 * prior + (deals < 2 ? totalGames(wins) / seats : 0);
    const noise = (row: number, column: number): number => games * (Number(row === column) - 1 / seats);
    return {
      players,
      deals,
      wins: wins.map((won) => won + prior),
      covariance: squareMatrix(seats, (row, column) => covariance[row][column] + noise(row, column)),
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
 * The low end of a lead in log odds. It is that of a duel which has the same lead and variance, without the prior,
 * because a normal interval is too short on the far side of a lead that rests on a few lost games.
 */
function lowestLead(lead: number, variance: number): number {
  const [won, lost] = [lead, -lead].map((side) => (1 + Math.exp(side)) / variance);
  return Math.log(Math.max(lowestOdds(won - PRIOR_WINS, lost), (FEWEST_WINS * Math.min(1, won)) / lost));
}

/**
 * Players count from 0, and the tables must link them all. `anchor` is rated 0; without one, the mean is.
 * Intervals come from the spread seen over deals (the sandwich estimator), and so do not assume that the model fits.
 */
export function fitRatings(
  played: readonly RatedTable[],
  count: number,
  anchor?: number,
  shared?: SharedNoise,
): Ratings {
  const tables = withPrior(played, count);
  const strengths = fit(tables, count);
  const curve = cholesky(slopeAt(strengths, tables).curve);
  const noise = squareMatrix(count, (row, column) => shared?.covariance[row][column] ?? 0);
  const mostFreedom = shared && shared.blocks > 1 ? shared.blocks - 1 : Infinity;
  const [games, freedom] = [strengths.map(() => 0), strengths.map(() => 0)];
  for (const { players, wins, covariance, deals } of tables) {
    for (const player of new Set(players)) {
      games[player] += totalGames(wins);
      freedom[player] += deals < 2 ? totalGames(wins) : deals - 1;
    }
    for (const [row, player] of players.entries()) {
      for (const [column, other] of players.entries()) noise[player][other] += covariance[row][column];
    }
  }
  const lead = (player: number, other: number | undefined): Estimate => {
    const contrast = strengths.map(
      (_, at) => Number(at === player) - (other === undefined ? 1 / count : Number(at === other)),
    );
    const pull = solve(curve, contrast);
    const seen = dot(
      pull,
      noise.map((row) => dot(row, pull)),
    );
    const doubt = studentT(Math.min(freedom[player], freedom[other ?? player], mostFreedom)) / Z;
    const added = (dot(contrast, pull) * ADDED_GAMES) / Math.min(games[player], games[other ?? player]);
    const variance = (seen + added) * doubt * doubt;
    const value = dot(contrast, strengths);
    // The mean includes this player, so its lead over the mean is a fraction of its lead over the others.
    const part = contrast[player];
    const endOn = (side: number): number => side * part * lowestLead((side * value) / part, variance / (part * part));
    const ends = part === 0 ? [0, 0] : [endOn(1), endOn(-1)];
    const [elo, low, high] = [value, ...ends].map((logOdds) => roundForStorage(ELO_PER_LOG_ODDS * logOdds));
    return { value: elo, ci: [low, high] };
  };
  return {
    elo: strengths.map((_, player) => lead(player, anchor)),
    lead,
    separates: (player, other) => clearSide(lead(player, other).ci) !== 0,
  };
}
