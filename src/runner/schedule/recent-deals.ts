// Some of a run's latest deals are remembered by how they ended, so that they can be played again and compared.
import type { z } from "zod";
import type { Referee } from "../../core/index.js";
import type { Batch, Chunk, ChunkResult } from "../job.js";
import type { dealsSchema, recentDealsSchema } from "../schemas.js";
import type { Fault } from "../strikes.js";
import { ENDING } from "../table/heartbeat.js";

/** Of the end of each chunk. */
export const DEALS_KEPT = 32;
/** For each entrant. */
const RANGES_KEPT = 8;

export type Deals = z.infer<typeof dealsSchema>;
export type RecentDeals = z.infer<typeof recentDealsSchema>;

/** Built-in strategies are known to repeat themselves. A network in training changes from chunk to chunk. */
export const needsEndings = ({ entrants, lesson, hasOwnDeals }: Chunk): boolean =>
  !lesson && !hasOwnDeals && entrants.some(({ source }) => source.kind !== "builtin");

/** Mixes the end of one more game into its deal's number. */
export function withEnding(before: number, referee: Referee): number {
  const cards = referee.hands.flatMap((hand) => [hand.length, ...hand.map(({ id }) => id)]);
  const facts = [referee.turns, referee.eventCount, referee.winner, referee.top.id, ...cards];
  return facts.reduce((hash, fact) => Math.imul(hash ^ fact, 0x01000193), before) >>> 1;
}

/** Other faults depend on the clock or on earlier games. */
const isSound = ({ severity, isForfeit, isErratic }: Fault): boolean =>
  !isForfeit && !isErratic && (severity === "none" || severity === "restart");

/** `endDeal` and `endGame` are the first after the chunk. */
export function withRecent(
  recent: readonly RecentDeals[],
  batch: Batch,
  { endings, counts, faults }: ChunkResult,
  { endDeal, endGame }: { endDeal: number; endGame: number },
): readonly RecentDeals[] {
  if (!endings || !faults.every(isSound)) return recent;
  const deals = endings.length;
  const firstGame = endGame - (deals * counts.games) / counts.deals;
  const ranges = new Map<number, number>();
  // The newest come first.
  return [{ batch: { ...batch, firstDeal: endDeal - deals, deals }, firstGame, endings }, ...recent].filter((range) => {
    const isWanted = range.batch.players.some((player) => (ranges.get(player) ?? 0) < RANGES_KEPT);
    for (const player of isWanted ? range.batch.players : []) ranges.set(player, (ranges.get(player) ?? 0) + 1);
    return isWanted;
  });
}

/** The deal of a fault that should come again if that is played again. `start` is where its chunk began. */
export function findFaultyDeal(
  fault: Fault,
  batch: Batch,
  { counts, endings }: ChunkResult,
  start: { deal: number; game: number },
): Deals | undefined {
  // A game that is played again has no `end`.
  if (!endings || !isSound(fault) || fault.step === ENDING) return undefined;
  const perDeal = counts.games / counts.deals;
  const offset = Math.floor((fault.game - start.game) / perDeal);
  return { batch: { ...batch, firstDeal: start.deal + offset, deals: 1 }, firstGame: start.game + offset * perDeal };
}
