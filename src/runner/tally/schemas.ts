// What is counted. A chunk has it in numbers, and a tally in big integers.
import { type ZodType, z } from "zod";
import type { FactCounts } from "../../facts/counts.js";

const digits = z.string().regex(/^-?\d+$/);

function factCountsSchema<Exact>(exact: ZodType<Exact>): ZodType<FactCounts<Exact>> {
  const ratios = z.array(z.object({ x: exact, y: exact, xx: exact, xy: exact, yy: exact }));
  const types = { numbers: exact, booleans: exact, labels: exact, negatives: exact };
  return z.object({ ...types, means: ratios, values: z.record(z.string(), ratios) });
}

/** `exact` is a number in the counts of a fact, or of luck, which may be negative or too large for a chunk's `n`. */
function countsSchema<N, Exact>(n: ZodType<N>, exact: ZodType<Exact>) {
  const list = z.array(n);
  /** Something counted deal by deal: its sum, its squares, and its products with the deal's games that had a winner. */
  const series = z.object({ sum: n, squares: n, byFinished: n });
  const player = z.object({
    wins: n,
    share: n,
    /** By player: the products of the two players' shares of each deal. */
    shareProducts: list,
    /** In the order of FAULT_KINDS, forfeits included. */
    faults: list,
    forfeits: n,
    drawn: series,
    points: series,
    /** Where players leave the table: its place, doubled, since one that is shared may end in a half. */
    doublePlace: series.optional(),
    /** Cards played, in the order of VALUES, and then all invented cards together. */
    played: list,
    moves: n,
    /** The time spent in `choose`, if that is measured. */
    nanoseconds: n,
  });
  return z.object({
    deals: n,
    games: n,
    faulted: n,
    /** The turns of all games, however they ended. */
    turnsPlayed: n,
    /** Games in which a player went out. `turns`, `lengths` and `places` are of these alone. */
    finished: series,
    unfinished: series,
    turns: series,
    /** How many games lasted each number of turns. */
    lengths: list,
    /** The wins of each seat, counting from the starter's. */
    places: z.array(series),
    /** The sums for each name in COLUMNS, with the finished `games` that it covers. An older tally may lack some. */
    columns: z.record(z.string(), series.extend({ games: n })).optional(),
    facts: z.record(z.string(), factCountsSchema(exact)).optional(),
    /** How many deals gave the first player each score, in `partsOfGame`. An older tally has it only at two seats. */
    scores: list,
    players: z.array(player),
    /** `share` is the first player's. */
    blocks: z.array(z.object({ games: n, share: n, finished: n, turns: n })),
    /** If it is measured, by block and then by player. Luck is in the same unit as a share. */
    luck: z.array(z.object({ games: n, shares: list, luck: z.array(exact) })).optional(),
    /** The time that the batch took on the coordinator's clock. */
    microseconds: n,
  });
}

export const chunkCountsSchema = countsSchema(z.number().nonnegative().refine(Number.isInteger), digits);

/** JSON has no integers of any size, so a stored tally holds strings of digits. */
export const tallySchema = countsSchema(z.string().regex(/^\d+$/).transform(BigInt), digits.transform(BigInt));
