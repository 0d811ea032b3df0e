// The games of a stored run: from games.csv where that has all that is asked for, and otherwise played again.
import { findChangedFile } from "../../bots/inputs.js";
import { type FactSpec, isSameVersion } from "../../facts/fact.js";
import { InputError } from "../../io/errors.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { FILES } from "../../runner/folder/names.js";
import { changesSince, readStoredRun, type StoredRun } from "../../runner/folder/stored-run.js";
import { replayRows } from "./replayed-rows.js";
import { readHeader, readRows } from "./rows.js";
import { type Searchable, takeRows } from "./search.js";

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

export function runGames(folder: string, arena: Arena, onNote?: (text: string) => void): Searchable {
  const run = readStoredRun(folder);
  const { facts: storedFacts = [] } = run.outputs;
  return {
    total: run.games,
    isPartial: run.isPartial,
    storedFacts,
    seats: run.batches.reduce((most, { players }) => Math.max(most, players.length), 0),
    strategies: run.job.entrants.map(({ label }) => label),
    rules: run.job.rules,
    async feed({ columns, facts }, take) {
      const header = run.rowsPath === undefined ? undefined : readHeader(run.rowsPath);
      const stored = header && readRows(run.rowsPath as string, header, run.games);
      const isStored =
        columns.every((column) => header?.columns.has(column)) &&
        facts.every((fact) => storedFacts.some((other) => isSameFact(fact, other)));
      if (stored && isStored) {
        const count = await takeRows(stored, run.games, take, arena);
        if (arena.options.signal?.aborted || count === run.games) return;
        return arena.options.warn(
          `${FILES.games} has only ${formatCount(count)} of the run's ${plural(run.games, "game")}. Remove it to search them all.`,
        );
      }
      checkRepeatable(run, facts, arena);
      onNote?.(`The run did not store all that is asked for, so its games are played again from the seed.`);
      const counted = facts.map((fact) => ({ ...fact, splits: false }));
      await replayRows(run, counted, stored, arena, take).finally(() => stored?.return(undefined));
    },
  };
}
