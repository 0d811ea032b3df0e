import { LIMITS } from "../../io/limits.js";
import type { Batch, Chunk, ChunkResult, Executor } from "../job.js";
import { WHOLE_SHARE } from "../tally/tally.js";

/** These limit a chunk's memory. A game's trace is about a thousand times as long as its row in games.csv. */
const MOST_GAMES = { none: LIMITS.chunkGames, rows: 20_000, moves: 2000, trace: 100 } as const;
/** With more chunks than this under way, those that hold records get smaller. */
const RECORDS_UNDER_WAY = 64;
const MOST_FAULTS = 10_000;
const GROWTH = 8;

interface Seen {
  readonly seconds: number;
  /** The largest chunk that it is safe to try next. */
  readonly games: number;
}

/** Sizes chunks by how long earlier ones took. That affects how quickly a run responds, but never a result. */
export class ChunkSizer {
  private readonly tables = new Map<string, Seen>();
  /** The cheapest game that each entrant has been in, which says what a new table is likely to cost. */
  private readonly entrants = new Map<string, Seen>();

  /** `whole` is the batch as one chunk. */
  dealsFor(batch: Batch, whole: Chunk, perDeal: number, { chunkSeconds: seconds, capacity }: Executor): number {
    const own = this.tables.get(tableKey(batch));
    const seen = own ? [own] : entrantKeys(batch).map((key) => this.entrants.get(key));
    const inTime = Math.min(...seen.map((known) => (known ? Math.min(known.games, seconds / known.seconds) : 0)));
    const { record, rows } = whole.outputs;
    const share = record === "none" ? 1 : Math.min(1, RECORDS_UNDER_WAY / capacity);
    const games = Math.min(inTime, share * MOST_GAMES[record === "none" && rows ? "rows" : record]);
    return Math.max(1, Math.floor(Math.min(games / perDeal, exactDeals(whole, perDeal))));
  }

  learn(batch: Batch, { counts, seconds }: ChunkResult): void {
    const key = tableKey(batch);
    const grown = Math.max(counts.games * GROWTH, this.tables.get(key)?.games ?? 0);
    const games = Math.min(grown, (MOST_FAULTS * counts.games) / counts.faulted);
    const seen = { seconds: seconds / counts.games, games };
    this.tables.set(key, seen);
    // Games that end in a fault are short, and say nothing of what the others at the table cost.
    if (counts.faulted > 0) return;
    for (const entrant of entrantKeys(batch)) {
      const before = this.entrants.get(entrant) ?? seen;
      this.entrants.set(entrant, {
        seconds: Math.min(before.seconds, seen.seconds),
        games: Math.max(before.games, games),
      });
    }
  }
}

const tableKey = ({ rules, players }: Batch): string => `${rules} ${players}`;
const entrantKeys = ({ rules, players }: Batch): string[] => players.map((player) => `${rules} ${player}`);

/** The most deals that a chunk may have if its sums of squares are to stay exact in floating point. */
export function exactDeals({ rules }: Pick<Chunk, "rules">, perDeal: number): number {
  const turns = rules.maxTurns + (rules.matchTo > 0 ? LIMITS.maxTurns : 0);
  const largest = perDeal * Math.max(turns, WHOLE_SHARE);
  return Number.MAX_SAFE_INTEGER / (largest * largest);
}
