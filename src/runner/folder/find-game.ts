// One game of a stored run, found or played again on its own.

import type { Rules } from "../../core/index.js";
import { InputError, Interrupted } from "../../io/errors.js";
import { formatCount } from "../../io/numbers.js";
import type { Arena } from "../arena.js";
import { type Chunk, type Job, makeChunk, NO_OUTPUTS, singleGame } from "../job.js";
import { type GameRecord, parseGameLine } from "../records/record.js";
import { readRecords } from "../records/record-file.js";
import { findRow, type Row } from "./find-row.js";
import type { JobFile } from "./job-file.js";
import { FILES } from "./names.js";
import { changesSince, findOutput, findRecord, readBatches } from "./stored-run.js";

export interface FoundGame {
  readonly rules: Rules;
  /** Undefined for a game that was forfeited unplayed. */
  readonly record?: GameRecord;
  /** Its rows in games.csv and faults.csv. */
  readonly row?: Row;
  readonly faultRow?: Row;
  /** What has changed since the run, in words. */
  readonly changes: readonly string[];
  readonly isFromRecord: boolean;
}

function chunkOfOneGame(folder: string, job: Job, game: number): Chunk {
  let end = 0;
  for (const stored of readBatches(folder, job)) {
    const { batch, firstGame } = stored;
    end = stored.end;
    if (game < firstGame || game >= end) continue;
    const whole = makeChunk(job, batch, firstGame, { ...NO_OUTPUTS, record: "moves", notes: true });
    return { ...singleGame(whole, game), allowsEdits: true };
  }
  throw new InputError(
    `${folder} has no game ${formatCount(game)}. Its games count from 0 to ${formatCount(end - 1)}.`,
  );
}

function recordedGame(path: string | undefined, game: number): GameRecord | undefined {
  if (path) for (const { record } of readRecords(path)) if (record.game === game) return record;
  return undefined;
}

export async function findGame(folder: string, file: JobFile, game: number, arena: Arena): Promise<FoundGame> {
  const { job } = file;
  const chunk = chunkOfOneGame(folder, job, game);
  const { catalog, signal } = arena.options;
  const [games, faults] = [FILES.games, FILES.faults].map((name) => findOutput(folder, file, name));
  const [row, faultRow] = [games, faults].map((path) => (path ? findRow(path, game) : undefined));
  if (games && !row) {
    throw new InputError(
      `${games} has no game ${formatCount(game)}. If the run was interrupted, finish it with --resume.`,
    );
  }
  const changes = changesSince(file, chunk.entrants, catalog);
  const found = { rules: chunk.rules, row, faultRow, changes, isFromRecord: false };
  if (faultRow?.forfeit.toLowerCase() === "true") return found;

  const recorded = changes.length > 0 || faultRow ? recordedGame(findRecord(folder, file), game) : undefined;
  if (recorded) return { ...found, record: recorded, isFromRecord: true };
  // A user can put a bot back as it was, and may want to see what an edit does. A built-in one's old moves are gone.
  const builtIns = chunk.entrants.filter(
    ({ source: { kind, name } }) => kind === "builtin" && name in catalog.strategies,
  );
  const [gone] = changes.length > 0 ? changesSince(file, builtIns, catalog) : [];
  if (gone) throw new InputError(`game ${formatCount(game)} of ${folder} was not recorded, and ${gone}.`);
  const played = await (await arena.executorFor({ ...job, entrants: chunk.entrants }, 1)).play(chunk, signal);
  if (!played) throw new Interrupted();
  return { ...found, record: parseGameLine(played.record, chunk.rules) };
}

/** pandas writes a column of whole numbers with gaps in it as 0.0 and 1.0. */
const normalised = (cell: string): string => cell.toLowerCase().replace(/\.0+$/, "");

/** How the game differs from its rows, if it does. */
export function findRowMismatch({ record, row, faultRow }: FoundGame): string | undefined {
  if (!record) return undefined;
  const { outcome, winner, turns, score, deal, fault } = record;
  const now = { outcome, winner_seat: winner ?? "", turns, score, deal };
  const cell =
    row && Object.entries(now).find(([column, value]) => column in row && normalised(row[column]) !== String(value));
  if (cell)
    return `${cell[0]} is ${row[cell[0]] || "empty"} in ${FILES.games}, and ${cell[1] === "" ? "empty" : cell[1]} here`;
  if (fault?.kind === faultRow?.kind) return undefined;
  return `its fault is ${faultRow?.kind ?? "none"} in ${FILES.faults}, and ${fault?.kind ?? "none"} here`;
}
