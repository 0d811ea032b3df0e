// Searches a stored run: in games.csv where that has all that is asked for, and otherwise by playing it again.

import { setImmediate } from "node:timers/promises";
import { findChangedFile } from "../../bots/inputs.js";
import { type FactSpec, isSameVersion } from "../../facts/fact.js";
import { InputError } from "../../io/errors.js";
import { formatCount } from "../../io/numbers.js";
import { pasteable, pathArgument, plural, shellWord } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { BUILT_IN_SPECS, factsNamed } from "../../runner/fact-names.js";
import { FILES } from "../../runner/folder/names.js";
import { changesSince, readStoredRun, type StoredRun } from "../../runner/folder/stored-run.js";
import type { FindRequest } from "./command.js";
import type { Value } from "./expression.js";
import { listNames } from "./names.js";
import { ALWAYS_SHOWN, type Match, Query } from "./query.js";
import { replayRows } from "./replayed-rows.js";
import { type GameRow, readHeader, readRows } from "./rows.js";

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

/** After this many rows the search pauses, so that Ctrl-C and the progress bar get a turn. */
const ROWS_AT_A_TIME = 20_000;

/** The same name and, for a user's fact, the same code. */
const isSameFact = (a: FactSpec, b: FactSpec): boolean => a.name === b.name && isSameVersion(a, b);

function checkRepeatable(run: StoredRun, facts: readonly FactSpec[], { options: { catalog } }: Arena): void {
  const edited = facts.find(({ file }) => file && findChangedFile(file))?.file;
  const changes = changesSince(run, run.job.entrants, catalog);
  const change = changes[0] ?? (edited && `${edited.source.name} has changed since the run`);
  if (change === undefined) return;
  throw new InputError(
    `this search needs the games to be played again, but ${change}. Put that back, or run again with --facts, so that they are stored.`,
  );
}

export async function search(request: FindRequest, arena: Arena): Promise<FindResult> {
  const { folder, limit } = request;
  const { signal, onProgress, warn } = arena.options;
  const run = readStoredRun(folder);
  const { facts: storedFacts = [] } = run.outputs;
  const shown = await factsNamed(request, arena, storedFacts);
  const seats = run.batches.reduce((most, { players }) => Math.max(most, players.length), 0);
  const names = listNames(run.job, [...shown, ...storedFacts, ...BUILT_IN_SPECS], seats);
  const query = new Query({ ...request, names, shown, seats });
  const header = run.rowsPath === undefined ? undefined : readHeader(run.rowsPath);
  const stored = header && readRows(run.rowsPath as string, header, run.games);
  const facts = [...new Set([...query.used].flatMap(({ fact }) => fact ?? []))];
  const columns = [...ALWAYS_SHOWN, "seat_0", ...[...query.used].flatMap((name) => name.columns)];
  const isStored =
    columns.every((column) => header?.columns.has(column)) &&
    facts.every((fact) => storedFacts.some((other) => isSameFact(fact, other)));

  let [searched, matches] = [0, 0];
  let kept: Match[] = [];
  const best = (): Match[] => kept.sort(query.order).slice(0, limit);
  function take(row: GameRow): void {
    searched++;
    const match = query.match(row);
    if (match) matches++;
    // So that memory does not grow with the run.
    if (match && kept.push(match) >= 2 * limit) kept = best();
  }

  if (stored && isStored) {
    for (const row of stored) {
      take(row);
      if (searched % ROWS_AT_A_TIME > 0) continue;
      onProgress?.(searched, run.games);
      await setImmediate();
      if (signal?.aborted) break;
    }
    if (!signal?.aborted && searched < run.games)
      warn(
        `${FILES.games} has only ${formatCount(searched)} of the run's ${plural(run.games, "game")}. Remove it to search them all.`,
      );
  } else {
    checkRepeatable(run, facts, arena);
    request.onNote?.(`The run did not store all that is asked for, so its games are played again from the seed.`);
    const counted = facts.map((fact) => ({ ...fact, splits: false }));
    await replayRows(run, counted, stored, arena, (row) => {
      take(row);
      return request.sort !== undefined || matches < limit;
    }).finally(() => stored?.return(undefined));
  }

  if (searched === run.games) for (const sentence of query.labelsNeverSeen) warn(sentence);
  const games = query.list(best()).map((values) => ({
    ...values,
    replay: pasteable(`uno-arena replay ${shellWord(pathArgument(folder))} --game ${values.game}`),
  })) as FoundGame[];
  const partial = run.isPartial || signal?.aborted === true;
  return { format: 1, kind: "find", partial, searched, matches, total: run.games, games };
}
