// One game of a stored run, found or played again on its own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Rules } from "../../core/index.js";
import { InputError, Interrupted } from "../../io/errors.js";
import { formatCount } from "../../io/numbers.js";
import type { Arena } from "../arena.js";
import { type Chunk, chunkOf, type Job, NO_OUTPUTS } from "../job.js";
import { parseGameLine } from "../records/game-line.js";
import type { GameRecord } from "../records/record.js";
import { readRecords } from "../records/record-file.js";
import { placeOf, seatingsOf } from "../seating.js";
import { findRow, type Row } from "./find-row.js";
import type { JobFile } from "./job-file.js";
import { FILES } from "./names.js";
import { changesSince, pathOf, readBatches } from "./stored-run.js";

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

/** The chunk of this game alone. */
function chunkFor(folder: string, job: Job, game: number): Chunk {
  let end = 0;
  for (const stored of readBatches(folder, job)) {
    const { batch, firstGame } = stored;
    end = stored.end;
    if (game < firstGame || game >= end) continue;
    const whole = chunkOf(job, batch, firstGame, { ...NO_OUTPUTS, record: "moves", notes: true });
    const { deal, rotation } = placeOf(whole, seatingsOf(batch.players.length, batch.everyOrder).length, game);
    return { ...whole, firstGame: game, firstDeal: deal, deals: 1, duplicate: false, rotation, allowsEdits: true };
  }
  throw new InputError(
    `${folder} has no game ${formatCount(game)}. Its games count from 0 to ${formatCount(end - 1)}.`,
  );
}

function recordedGame(folder: string, game: number): GameRecord | undefined {
  const path = join(folder, FILES.record);
  if (existsSync(path)) for (const { record } of readRecords(path)) if (record.game === game) return record;
  return undefined;
}

export async function findGame(folder: string, file: JobFile, game: number, arena: Arena): Promise<FoundGame> {
  const { job, outputs } = file;
  const chunk = chunkFor(folder, job, game);
  const { catalog, signal = new AbortController().signal } = arena.options;
  const games = pathOf(folder, FILES.games);
  const [row, faultRow] = [findRow(games, game), findRow(pathOf(folder, FILES.faults), game)];
  if (!row && outputs.rows && existsSync(games)) {
    throw new InputError(
      `${games} has no game ${formatCount(game)}. If the run was interrupted, finish it with --resume.`,
    );
  }
  const changes = changesSince(file, chunk.entrants, catalog);
  const found = { rules: chunk.rules, row, faultRow, changes, isFromRecord: false };
  if (faultRow?.forfeit.toLowerCase() === "true") return found;

  const recorded = changes.length > 0 || faultRow ? recordedGame(folder, game) : undefined;
  if (recorded) return { ...found, record: recorded, isFromRecord: true };
  const played = await (await arena.executorFor({ ...job, entrants: chunk.entrants }, 1)).play(chunk, signal);
  if (!played) throw new Interrupted();
  return { ...found, record: parseGameLine(played.record, chunk.rules) };
}

/** pandas writes a column of whole numbers with gaps in it as 0.0 and 1.0. */
const plain = (cell: string): string => cell.toLowerCase().replace(/\.0+$/, "");

/** How the game differs from its rows, if it does. */
export function mismatchOf({ record, row, faultRow }: FoundGame): string | undefined {
  if (!record) return undefined;
  const { outcome, winner, turns, score, deal, fault } = record;
  const now = { outcome, winner_seat: winner ?? "", turns, score, deal };
  const cell =
    row && Object.entries(now).find(([column, value]) => column in row && plain(row[column]) !== String(value));
  if (cell)
    return `${cell[0]} is ${row[cell[0]] || "empty"} in ${FILES.games}, and ${cell[1] === "" ? "empty" : cell[1]} here`;
  if (fault?.kind === faultRow?.kind) return undefined;
  return `its fault is ${faultRow?.kind ?? "none"} in ${FILES.faults}, and ${fault?.kind ?? "none"} here`;
}
