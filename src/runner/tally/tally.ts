// Results as plain counts, which are merged by adding. A chunk uses numbers, and a tally uses big integers.
import type { z } from "zod";
import { checkFactCounts } from "../../facts/counts.js";
import type { chunkCountsSchema, tallySchema } from "./schemas.js";

/** One game is worth this many shares. Every table size up to 10 divides it, so shares are whole numbers. */
export const WHOLE_SHARE = 2520;
/** The parts of a game in which scores are kept. A tie is a whole number of them, and so is a win by one's fault. */
export const partsOfGame = (seats: number): number => seats * (seats - 1);
/** Deal d belongs to block d % BLOCKS. */
export const BLOCKS = 256;

export type ChunkCounts = z.infer<typeof chunkCountsSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Series = Tally["turns"];

function sum(a: unknown, b: unknown): unknown {
  if (b === undefined) return a;
  if (typeof b !== "object") return ((a as bigint | undefined) ?? 0n) + BigInt(b as number | bigint | string);
  const total = (a ?? (Array.isArray(b) ? [] : {})) as Record<string, unknown>;
  for (const [key, part] of Object.entries(b as object)) total[key] = sum(total[key], part);
  return total;
}

/** Adds counts into a tally, or starts one. */
export function addCounts(tally: Tally | undefined, counts: ChunkCounts | Tally): Tally {
  const total = sum(tally, counts) as Tally;
  if (total.facts) checkFactCounts(total.facts);
  return total;
}
