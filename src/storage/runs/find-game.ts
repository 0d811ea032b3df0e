// One game of a stored run, found or played again on its own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { hashOf } from "../../bots/fingerprint.js";
import { checkTable, type Rules } from "../../core/index.js";
import type { Arena } from "../../executors/arena.js";
import { InputError, Interrupted } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { formatCount } from "../../input/numbers.js";
import { parseStored } from "../../input/stored.js";
import { readLines } from "../../input/text-file.js";
import { engineBehaviour } from "../../sim/engine-identity.js";
import { type Chunk, chunkOf, type Job, NO_OUTPUTS } from "../../sim/job.js";
import { batchSchema } from "../../sim/schemas.js";
import { gamesPerDeal, placeOf, seatingsOf } from "../../sim/seating.js";
import type { GameRecord } from "../records/record.js";
import { parseGameLine, readRecords } from "../records/record-file.js";
import { findRow, type Row } from "./find-row.js";
import type { JobFile } from "./job-file.js";
import { FILES, UNDER_WAY } from "./names.js";

const BATCH_LINE = { what: "a batch", format: 1, schema: z.object({ firstGame: z.int(), batch: batchSchema }) };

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

function pathOf(folder: string, name: string): string {
  return existsSync(join(folder, name + UNDER_WAY)) ? join(folder, name + UNDER_WAY) : join(folder, name);
}

/** The chunk of this game alone. */
function chunkFor(folder: string, job: Job, game: number): Chunk {
  const path = pathOf(folder, FILES.batches);
  let end = 0;
  for (const { text, number } of readLines(path, LIMITS.dataFileBytes)) {
    const where = `${path}, line ${number}`;
    const { firstGame, batch } = parseStored(text, where, BATCH_LINE);
    end = firstGame + batch.deals * gamesPerDeal(job.duplicate, batch.players.length, batch.everyOrder);
    if (game < firstGame || game >= end) continue;
    if (batch.rules >= job.rules.length || batch.players.some((player) => player >= job.entrants.length)) {
      throw new InputError(`${where} does not fit ${FILES.job}. Restore the two files.`);
    }
    const whole = chunkOf(job, batch, firstGame, { ...NO_OUTPUTS, record: "moves", notes: true });
    checkTable(whole.rules, whole.entrants.length);
    const { deal, rotation } = placeOf(whole, seatingsOf(batch.players.length, batch.everyOrder).length, game);
    return { ...whole, firstGame: game, firstDeal: deal, deals: 1, duplicate: false, rotation };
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

export async function findGame(
  folder: string,
  { job, engine, outputs }: JobFile,
  game: number,
  arena: Arena,
): Promise<FoundGame> {
  const chunk = chunkFor(folder, job, game);
  const { catalog, signal = new AbortController().signal } = arena.options;
  const games = pathOf(folder, FILES.games);
  const [row, faultRow] = [findRow(games, game), findRow(pathOf(folder, FILES.faults), game)];
  if (!row && outputs.rows && existsSync(games)) {
    throw new InputError(
      `${games} has no game ${formatCount(game)}. If the run was interrupted, finish it with --resume.`,
    );
  }
  const changed = chunk.entrants.filter(({ source, hash }) => hashOf(source, catalog) !== hash);
  const changes = changed.map(({ label }) => `the strategy ${label} has changed since the run`);
  if (engine !== engineBehaviour()) changes.push("the engine has changed since the run");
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
