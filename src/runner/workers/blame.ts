// Who is to be charged when a worker is lost in the middle of a chunk.
import type { Source } from "../../bots/entrant.js";
import { factFailure } from "../../facts/user-facts.js";
import { InputError } from "../../io/errors.js";
import { type Chunk, NO_OUTPUTS, singleGame } from "../job.js";
import type { Fault } from "../strikes.js";
import { LOADING, type Reading } from "../table/heartbeat.js";
import { type ChunkTask, factAt, playerAt, type WorkerDeath } from "./tasks.js";
import type { Attempt } from "./workers.js";

export const fileNames = (files: readonly Source[]): string => [...new Set(files.map(({ name }) => name))].join(" or ");

const gameAt = ({ firstGame }: Chunk, { game }: Reading): number => firstGame + (game === LOADING ? 0 : game);

/** Throws if the run cannot go on. A fault of a strategy is a result, but nothing can stand in for a fact that failed. */
export function throwIfFatal(task: ChunkTask, death: WorkerDeath, { files }: Attempt, isCertain: boolean): void {
  const { failure, reading } = death;
  if (death.isStray) {
    const names = task.chunk.entrants.map(({ label }) => label).join(", ");
    throw new InputError(`at the table of ${names}, ${failure.message}, in ${fileNames(files)}.`);
  }
  if (!isCertain) return;
  if (death.isBadInput) throw new InputError(failure.message);
  const fact = factAt(task, reading);
  if (fact && reading)
    throw factFailure(fact, reading.game === LOADING ? undefined : gameAt(task.chunk, reading), failure.message);
}

/** The timeout of the file that was running, if one was. Another file in its thread may be the real cause. */
export function findTimeout(task: ChunkTask, { failure, reading }: WorkerDeath): Fault | undefined {
  if (!reading || failure.kind !== "timeout" || task.isolation) return undefined;
  const player = playerAt(task, reading);
  if (task.chunk.entrants[player]?.source.kind !== "file") return undefined;
  const fault = { ...failure, game: gameAt(task.chunk, reading), player, step: reading.step, isForfeit: false };
  return reading.game === LOADING ? { ...fault, severity: "load", step: 0 } : fault;
}

/** The game that was under way, to be played alone with each file in a new process of its own. */
export function trialTask({ chunk }: ChunkTask, reading: Reading): ChunkTask {
  const game = singleGame({ ...chunk, outputs: NO_OUTPUTS }, gameAt(chunk, reading));
  return { type: "chunk", chunk: game, isolation: "process", isTrial: true };
}
