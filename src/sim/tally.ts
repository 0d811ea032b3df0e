// Results as plain counts, which merge by adding. A chunk's fit in doubles; a tally's are exact at any size.
import { checkFactCounts, type FactCounts } from "./facts/counts.js";

/** A whole game's worth of shares. Every table size up to 10 divides it, so that shares stay whole numbers. */
export const WHOLE_SHARE = 2520;
/** Deal d belongs to block d % BLOCKS. */
export const BLOCKS = 256;

/** Something counted deal by deal: its sum, its squares, and its products with the deal's games that had a winner. */
export interface Series<N> {
  sum: N;
  squares: N;
  byFinished: N;
}

export interface PlayerCounts<N> {
  wins: N;
  share: N;
  /** By player: the products of the two players' shares of each deal. */
  shareProducts: N[];
  /** In the order of FAULT_KINDS, forfeits included. */
  faults: N[];
  forfeits: N;
  drawn: Series<N>;
  points: Series<N>;
  /** Cards played, in the order of VALUES, and then all invented cards together. */
  played: N[];
  moves: N;
  /** Spent in `choose`, where that is measured. */
  nanoseconds: N;
}

export interface BlockCounts<N> {
  games: N;
  /** The first player's. */
  share: N;
  finished: N;
  turns: N;
}

export interface Counts<N> {
  deals: N;
  games: N;
  faulted: N;
  /** Of all games, however they ended. */
  turnsPlayed: N;
  /** Games in which a player went out. `turns`, `lengths` and `places` are of these alone. */
  finished: Series<N>;
  unfinished: Series<N>;
  turns: Series<N>;
  /** By number of turns. */
  lengths: N[];
  /** Wins by seat, counted on from the starter's. */
  places: Series<N>[];
  /** By name in COLUMNS, with the finished `games` that each covers. A tally of an earlier release lacks some. */
  columns?: Record<string, Series<N> & { games: N }>;
  /** By name. A chunk's are strings of digits, as they may not fit in doubles. */
  facts?: Record<string, FactCounts<N extends bigint ? N : string>>;
  /** At a table of two: deals by the first player's score, in half games. */
  scores: N[];
  players: PlayerCounts<N>[];
  blocks: BlockCounts<N>[];
  /** The time that the batch took on the coordinator's clock. */
  microseconds: N;
}

export type Tally = Counts<bigint>;

function sum(a: unknown, b: unknown): unknown {
  if (b === undefined) return a;
  if (typeof b !== "object") return ((a as bigint | undefined) ?? 0n) + BigInt(b as number | bigint | string);
  const total = (a ?? (Array.isArray(b) ? [] : {})) as Record<string, unknown>;
  for (const [key, part] of Object.entries(b as object)) total[key] = sum(total[key], part);
  return total;
}

/** Adds counts into a tally, or starts one. Counts may be strings of digits, as a checkpoint stores them. */
export function addCounts(tally: Tally | undefined, counts: Counts<number | bigint | string>): Tally {
  const total = sum(tally, counts) as Tally;
  if (total.facts) checkFactCounts(total.facts);
  return total;
}
