import { setImmediate } from "node:timers/promises";
import type { Rules } from "../../core/index.js";
import type { FactSpec } from "../../facts/fact.js";
import type { Arena } from "../../runner/arena.js";
import { BUILT_IN_SPECS, factsNamed } from "../../runner/fact-names.js";
import { replayCommand } from "../shared/game-file.js";
import type { FindRequest } from "./command.js";
import type { Value } from "./expression.js";
import { listNames } from "./names.js";
import { ALWAYS_SHOWN, type Match, Query } from "./query.js";
import type { GameRow } from "./rows.js";

export interface FoundGame {
  readonly game: number;
  readonly rules: string;
  readonly outcome: string;
  readonly winner: string | null;
  readonly turns: number;
  /** The command that shows it. */
  readonly replay: string;
  /** Each name that --where, --sort or --facts used. */
  readonly [name: string]: Value;
}

export interface FindResult {
  readonly format: 1;
  readonly kind: "find";
  /** The search was interrupted, or the run itself is not finished. */
  readonly partial: boolean;
  /** The games that were looked at, and how many of those matched. */
  readonly searched: number;
  readonly matches: number;
  /** The run's games. A search that has to play them again and does not sort stops at its limit. */
  readonly total: number;
  readonly games: FoundGame[];
}

/** It says whether more rows could change the list, which matters where they are costly. */
type Take = (row: GameRow) => boolean;

/** The games of a run, a record or a log. */
export interface Searchable {
  readonly total: number;
  readonly isPartial: boolean;
  readonly storedFacts: readonly FactSpec[];
  /** Of the largest table. */
  readonly seats: number;
  readonly strategies: readonly string[];
  readonly rules: readonly Rules[];
  /** Hands over each game's row, in order, with at least what is needed. */
  feed(needed: { columns: readonly string[]; facts: readonly FactSpec[] }, take: Take): Promise<void>;
}

/** After this many rows the search pauses, so that Ctrl-C and the progress bar get a turn. */
const ROWS_AT_A_TIME = 5000;

/** Hands over all the rows unless it is interrupted, and counts them. */
export async function takeRows(
  rows: Iterable<GameRow>,
  total: number,
  take: Take,
  { options }: Arena,
): Promise<number> {
  let count = 0;
  for (const row of rows) {
    take(row);
    if (++count % ROWS_AT_A_TIME > 0) continue;
    options.onProgress?.(count, total);
    await setImmediate();
    if (options.signal?.aborted) break;
  }
  return count;
}

export async function search(request: FindRequest, source: Searchable, arena: Arena): Promise<FindResult> {
  const { limit } = request;
  const { signal, warn } = arena.options;
  const { total, storedFacts, seats } = source;
  const shown = await factsNamed(request, arena, storedFacts);
  const names = listNames(source, [...shown, ...storedFacts, ...BUILT_IN_SPECS]);
  const query = new Query({ ...request, names, shown, seats });
  const facts = [...new Set([...query.used].flatMap(({ fact }) => fact ?? []))];
  const columns = [...ALWAYS_SHOWN, "seat_0", ...[...query.used].flatMap((name) => name.columns)];

  let [searched, matches] = [0, 0];
  let kept: Match[] = [];
  const best = (): Match[] => kept.sort(query.order).slice(0, limit);
  await source.feed({ columns, facts }, (row) => {
    searched++;
    const match = query.match(row);
    if (match) matches++;
    // So that memory does not grow with the run.
    if (match && kept.push(match) >= 2 * limit) kept = best();
    return request.sort !== undefined || matches < limit;
  });

  if (searched === total) for (const sentence of query.labelsNeverSeen) warn(sentence);
  const games = query.list(best()).map((values) => ({
    ...values,
    replay: replayCommand({ ...request, path: request.folder }, values.game as number),
  })) as FoundGame[];
  const partial = source.isPartial || signal?.aborted === true;
  return { format: 1, kind: "find", partial, searched, matches, total, games };
}
