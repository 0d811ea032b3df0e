// A strategy object cannot be copied, so it meets a deal again wherever deals repeat. That is fair only if its memory
// plays no part. Some of its games are therefore played once more, and if one goes another way, no deal repeats.
import type { Referee } from "../../core/index.js";
import { type Chunk, type ChunkResult, NO_OUTPUTS, singleGame } from "../job.js";
import { withEnding } from "../schedule/recent-deals.js";
import { gamesPerDeal } from "../seating.js";

/** The first deals are all tried, and after them one in so many. */
const FIRST_DEALS = 16;
const ONE_IN = 100;

/** `onGame` hears of each game that ended by the rules. It gives undefined if the run was interrupted. */
export type Play = (
  chunk: Chunk,
  onGame?: (game: number, referee: Referee) => void,
) => Promise<ChunkResult | undefined>;

export class MemoryGuard {
  /** Why the result may not come out the same again. */
  readonly doubts = new Set<string>();
  private readonly tables = new Map<string, { deals: number; tried: number; remembers: boolean }>();
  /** No deal from this one on has been played. */
  private nextDeal = 0;

  /** `names` are the labels of the table's entrants that may remember. */
  async play(chunk: Chunk, names: readonly string[], play: Play): Promise<ChunkResult | undefined> {
    const repeatsDeals = chunk.duplicate || chunk.firstDeal < this.nextDeal;
    this.nextDeal = Math.max(this.nextDeal, chunk.firstDeal + chunk.deals);
    const suspects = names.join(" or ");
    const table = this.tables.get(suspects) ?? { deals: 0, tried: 0, remembers: false };
    this.tables.set(suspects, table);
    if (!table.remembers) {
      table.deals += chunk.deals;
      const deals = Math.min(chunk.deals, FIRST_DEALS + Math.floor(table.deals / ONE_IN) - table.tried);
      table.tried += deals;
      const { result, differs } = await playAndRepeat(chunk, deals, play);
      table.remembers ||= differs;
      if (!table.remembers || !repeatsDeals) return result;
    } else if (!repeatsDeals) return play(chunk);
    this.doubts.add(
      `${suspects} remembers earlier games or uses chance from outside the seed, so each game got a deal of its own.`,
    );
    return play({ ...chunk, hasOwnDeals: true });
  }
}

/**
 * Repeats two games of each of the chunk's last `deals`. The deal's last game no longer follows the others, and its
 * first game, which was played without knowing the deal, comes after it.
 */
async function playAndRepeat(
  chunk: Chunk,
  deals: number,
  play: Play,
): Promise<{ result: ChunkResult | undefined; differs: boolean }> {
  const perDeal = gamesPerDeal(chunk.duplicate, chunk.entrants.length, chunk.everyOrder);
  const firsts = Array.from({ length: deals }, (_, back) => chunk.firstGame + (chunk.deals - deals + back) * perDeal);
  const games = new Set(firsts.flatMap((first) => [first + perDeal - 1, first]));
  const endings = new Map<number, number>();
  const result = await play(chunk, (game, referee) => games.has(game) && endings.set(game, withEnding(0, referee)));
  let differs = false;
  for (const game of games) {
    if (differs || !endings.has(game)) continue;
    await play({ ...singleGame(chunk, game), outputs: NO_OUTPUTS, isRerun: true }, (_game, referee) => {
      differs = withEnding(0, referee) !== endings.get(game);
    });
  }
  return { result, differs };
}
