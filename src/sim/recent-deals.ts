// Some of a run's latest deals are remembered by how they ended, so that they can be played again and compared.
import type { Referee } from "../core/index.js";
import type { Batch, Chunk, ChunkResult } from "./job.js";

/** Of the end of each chunk. */
export const DEALS_KEPT = 32;
/** For each entrant. */
const RANGES_KEPT = 8;

export interface RecentDeals {
  readonly batch: Batch;
  readonly firstGame: number;
  /** One number for each deal. */
  readonly endings: readonly number[];
}

/** Built-in strategies are known to repeat themselves. A network in training changes from chunk to chunk. */
export const needsEndings = ({ entrants, lesson }: Chunk): boolean =>
  !lesson && entrants.some(({ source }) => source.kind !== "builtin");

/** Mixes the end of one more game into its deal's number. */
export function withEnding(before: number, referee: Referee): number {
  const cards = referee.hands.flatMap((hand) => [hand.length, ...hand.map(({ id }) => id)]);
  const facts = [referee.turns, referee.eventCount, referee.winner, referee.top.id, ...cards];
  return facts.reduce((hash, fact) => Math.imul(hash ^ fact, 0x01000193), before) >>> 1;
}

/** `endDeal` and `endGame` are the first after the chunk. Games that depend on the clock or on forfeits are left out. */
export function withRecent(
  recent: readonly RecentDeals[],
  batch: Batch,
  { endings, counts, faults }: ChunkResult,
  { endDeal, endGame }: { endDeal: number; endGame: number },
): readonly RecentDeals[] {
  const isSound = faults.every(
    ({ severity, isForfeit, isErratic }) => !isForfeit && !isErratic && (severity === "none" || severity === "restart"),
  );
  if (!endings || !isSound) return recent;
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
