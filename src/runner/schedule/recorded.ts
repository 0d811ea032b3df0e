import { Interrupted } from "../../io/errors.js";
import type { Arena } from "../arena.js";
import { type Job, NO_OUTPUTS } from "../job.js";
import { type GameRecord, parseGameLine } from "../records/record.js";
import { type Journal, Scheduler } from "./scheduler.js";

/** Runs `play` to its end, and keeps its games in memory. For thousands of games, and not for millions. */
export async function withRecords<Result>(
  arena: Arena,
  { job, games, timeMoves = false }: { job: Job; games: number; timeMoves?: boolean },
  play: (scheduler: Scheduler) => Promise<Result>,
): Promise<{ result: Result; records: GameRecord[] }> {
  const records: GameRecord[] = [];
  const journal: Journal = {
    saved: undefined,
    addChunk(_batch, { rules }, { record }) {
      for (const line of record.split("\n").slice(0, -1)) records.push(parseGameLine(line, rules));
    },
    addTally: () => {},
    mark: () => {},
  };
  const executor = await arena.executorFor(job, games);
  const { signal, onProgress } = arena.options;
  const scheduler = new Scheduler(job, games, {
    executor,
    journal,
    signal,
    onProgress,
    outputs: { ...NO_OUTPUTS, record: "moves", timeMoves },
  });
  const result = await play(scheduler);
  if (scheduler.wasInterrupted) throw new Interrupted();
  return { result, records };
}
