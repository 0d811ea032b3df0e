// The rows of a stored run's games, with facts that it did not store, from playing the games again.

import type { FactSpec } from "../../facts/fact.js";
import { InputError } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { hasPlaceColumns } from "../../runner/fact-names.js";
import { FILES } from "../../runner/folder/names.js";
import type { StoredRun } from "../../runner/folder/stored-run.js";
import { NO_OUTPUTS } from "../../runner/job.js";
import { type Journal, Scheduler } from "../../runner/schedule/scheduler.js";
import { type GameRow, parseChunkRows } from "./rows.js";

const CHECKED = ["turns", "score", "outcome", "winner_seat"];

/** Checks that the replayed game is the stored one. If it were not, its facts would be wrong and nobody could tell. */
function checkAgainst(stored: GameRow, row: GameRow): void {
  const cell = (from: GameRow, column: string): string => String(from.value(column) ?? "empty").toLowerCase();
  const column = CHECKED.find((name) => stored.header.columns.has(name) && cell(stored, name) !== cell(row, name));
  if (column === undefined) return;
  throw new InputError(
    `game ${row.game} went differently when it was played again: ${column} is ${cell(stored, column)} in ${FILES.games}, and ${cell(row, column)} now. ` +
      "A strategy timed out, or is not repeatable. Run again with --facts, so that they are stored.",
  );
}

/** Hands each row to `take`, in game order, until that says false. `stored` are the rows of games.csv, to check by. */
export async function replayRows(
  { job, batches, games }: StoredRun,
  facts: readonly FactSpec[],
  stored: Iterator<GameRow> | undefined,
  arena: Arena,
  take: (row: GameRow) => boolean,
): Promise<void> {
  const enough = new AbortController();
  let expected = stored?.next();
  const journal: Journal = {
    saved: undefined,
    addChunk(_batch, chunk, { rows }) {
      for (const row of parseChunkRows(chunk, rows)) {
        if (expected?.done === false && expected.value.game === row.game) {
          checkAgainst(expected.value, row);
          expected = stored?.next();
        }
        if (row.game >= games || !take(row)) return enough.abort();
      }
    },
    addTally() {},
    mark() {},
  };
  const outputs = { ...NO_OUTPUTS, rows: true, places: hasPlaceColumns(job.rules, facts), facts };
  const { signal = enough.signal, onProgress } = arena.options;
  const executor = await arena.executorFor(job, games, outputs);
  const scheduler = new Scheduler(job, games, {
    executor,
    outputs,
    journal,
    onProgress,
    signal: AbortSignal.any([signal, enough.signal]),
  });
  for await (const _ of scheduler.play(batches));
}
