// Results as plain counts, which are merged by adding. A chunk uses numbers, and a tally uses big integers.
import { checkFactCounts, type FactCounts } from "../../facts/counts.js";

/** One game is worth this many shares. Every table size up to 10 divides it, so shares are whole numbers. */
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
  /** The time spent in `choose`, if that is measured. */
  nanoseconds: N;
}

export interface BlockCounts<N> {
  games: N;
  /** The first player's share of the wins. */
  share: N;
  finished: N;
  turns: N;
}

export interface Counts<N> {
  deals: N;
  games: N;
  faulted: N;
  /** The turns of all games, however they ended. */
  turnsPlayed: N;
  /** Games in which a player went out. `turns`, `lengths` and `places` are of these alone. */
  finished: Series<N>;
  unfinished: Series<N>;
  turns: Series<N>;
  /** How many games lasted each number of turns. */
  lengths: N[];
  /** The wins of each seat, counting from the starter's. */
  places: Series<N>[];
  /** The sums for each name in COLUMNS, with the finished `games` that it covers. An older tally may lack some. */
  columns?: Record<string, Series<N> & { games: N }>;
  /** The sums for each fact. In a chunk they are strings of digits, because they may be too large for a number. */
  facts?: Record<string, FactCounts<N extends bigint ? N : string>>;
  /** At a table of two: how many deals gave the first player each score, measured in half games. */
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
