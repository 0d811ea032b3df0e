// What a run's folder says was played, for playing it again.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Entrant } from "../../bots/entrant.js";
import { hashSource } from "../../bots/fingerprint.js";
import { findChangedFile } from "../../bots/inputs.js";
import type { Catalog } from "../../bots/strategy.js";
import { checkTable } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { installAdvice } from "../../io/package.js";
import { parseStored } from "../../io/stored.js";
import { readLines } from "../../io/text-file.js";
import { enginePlayHash } from "../engine-identity.js";
import type { Batch, Job } from "../job.js";
import { batchSchema } from "../schemas.js";
import { gamesPerDeal } from "../seating.js";
import { readCheckpoint } from "./checkpoint.js";
import { describeChangedBuiltIn } from "./identity.js";
import { type JobFile, readJobFile } from "./job-file.js";
import { FILES, growingFiles, PART_SUFFIX } from "./names.js";

const BATCH_LINE = { what: "a batch", format: 1, schema: z.object({ firstGame: z.int(), batch: batchSchema }) };

export interface StoredRun extends JobFile {
  readonly batches: readonly Batch[];
  /** How many have been played. */
  readonly games: number;
  readonly isPartial: boolean;
  /** The path of games.csv, if there is one. */
  readonly rowsPath: string | undefined;
}

/** The path of one of a run's files, which may still be growing. */
function currentPath(folder: string, name: string): string {
  return existsSync(join(folder, name + PART_SUFFIX)) ? join(folder, name + PART_SUFFIX) : join(folder, name);
}

/** The path of a file that the run wrote. One of the same name that it was not asked for is someone else's. */
export function findOutput(folder: string, { outputs }: JobFile, name: string): string | undefined {
  const path = currentPath(folder, name);
  return growingFiles(outputs).includes(name) && existsSync(path) ? path : undefined;
}

/** The record of a run that was killed has no closing line, and cannot be read. */
export function findRecord(folder: string, file: JobFile): string | undefined {
  const path = findOutput(folder, file, FILES.record);
  return path?.endsWith(PART_SUFFIX) ? undefined : path;
}

/** Each batch that was begun, with the numbers of its first game and of the one after its last. */
export function* readBatches(folder: string, job: Job): Generator<{ batch: Batch; firstGame: number; end: number }> {
  const path = currentPath(folder, FILES.batches);
  for (const { text, number } of readLines(path, LIMITS.dataFileBytes)) {
    const where = `${path}, line ${number}`;
    const { firstGame, batch } = parseStored(text, where, BATCH_LINE);
    if (batch.rules >= job.rules.length || batch.players.some((player) => player >= job.entrants.length)) {
      throw new InputError(`${where} does not fit ${FILES.job}. Restore the two files.`);
    }
    checkTable(job.rules[batch.rules], batch.players.length);
    const games = batch.deals * gamesPerDeal(job.duplicate, batch.players.length, batch.everyOrder);
    yield { batch, firstGame, end: firstGame + games };
  }
}

/** A training's games cannot be played again, since the weights that played them are gone. */
export function readReplayableJob(folder: string): JobFile {
  const file = readJobFile(folder);
  if (file.design.kind !== "train") return file;
  throw new InputError(`${folder} holds a training, whose games are not kept. Play its model.json with run --out.`);
}

export function readStoredRun(folder: string): StoredRun {
  const file = readReplayableJob(folder);
  const checkpoint = readCheckpoint(folder);
  const batches: Batch[] = [];
  let games = 0;
  for (const { batch, firstGame, end } of readBatches(folder, file.job)) {
    if (firstGame !== games)
      throw new InputError(
        `${currentPath(folder, FILES.batches)} has lost the games from ${games} on. Restore the file.`,
      );
    batches.push(batch);
    games = end;
  }
  const isGrowing = currentPath(folder, FILES.batches).endsWith(PART_SUFFIX);
  games = checkpoint?.progress.games ?? (isGrowing ? 0 : games);
  if (games === 0) throw new InputError(`${folder} holds no games yet. Go on with its run, with --resume.`);
  return {
    ...file,
    batches,
    games,
    isPartial: checkpoint !== undefined,
    rowsPath: findOutput(folder, file, FILES.games),
  };
}

/** Describes each change since the run that could make these entrants' games go differently. */
export function changesSince({ engine, version }: JobFile, entrants: readonly Entrant[], catalog: Catalog): string[] {
  const changes = entrants.flatMap((entrant) => {
    const { label, source, hash } = entrant;
    const isBuiltIn = source.kind === "builtin";
    if (isBuiltIn && !Object.hasOwn(catalog.strategies, source.name))
      return `the strategy ${label} was an object in the program that made the run`;
    if (hashSource(source, catalog) === hash && !findChangedFile(entrant)) return [];
    return isBuiltIn ? describeChangedBuiltIn(label, version) : `the strategy ${label} has changed since the run`;
  });
  return engine === enginePlayHash()
    ? changes
    : [...changes, `the engine plays differently in this version (${installAdvice(version)})`];
}
