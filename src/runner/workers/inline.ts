import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import type { Entrant } from "../../bots/entrant.js";
import { Loader } from "../../bots/loader.js";
import type { Strategy } from "../../bots/strategy.js";
import type { Executor } from "../job.js";
import { ChunkRunner, type ChunkRunnerOptions } from "../table/chunk-runner.js";
import { newHeartbeat } from "../table/heartbeat.js";
import { MemoryGuard, type Play } from "./memory-guard.js";
import { CHUNKS_PER_PLACE } from "./pool.js";

export interface InlineOptions extends Pick<ChunkRunnerOptions, "openLesson"> {
  readonly concurrency?: number;
  /** Whether the entrant may keep a memory that no copy of it escapes: in its object, or in this thread's globals. */
  mayRemember?(entrant: Entrant): boolean;
}

/** Plays on this thread, which saves a small job the threads' start-up. Nothing can stop an endless loop here. */
export function inlineExecutor(
  strategies: Readonly<Record<string, Strategy>>,
  { concurrency = 1, mayRemember = () => false, openLesson }: InlineOptions = {},
): Executor {
  const runner = new ChunkRunner(new Loader(strategies), newHeartbeat(), { openLesson });
  const guard = new MemoryGuard();
  const limit = pLimit(concurrency);
  const isConcurrent = concurrency > 1;
  let lastStart: Promise<unknown> = Promise.resolve();
  return {
    capacity: isConcurrent ? concurrency * CHUNKS_PER_PLACE : 1,
    chunkSeconds: 0.05,
    doubts: guard.doubts,
    play: (whole, signal) =>
      limit(async () => {
        // Lets Ctrl-C and the progress bar have their turn before each chunk.
        lastStart = lastStart.then(() => setImmediate());
        await lastStart;
        const play: Play = async (chunk, onGame) =>
          signal?.aborted ? undefined : runner.play({ type: "chunk", chunk, isConcurrent }, { task: 0, onGame });
        const suspects = whole.entrants.filter(mayRemember).map(({ label }) => label);
        return suspects.length > 0 && !whole.isRerun ? guard.play(whole, suspects, play) : play(whole);
      }),
    close: () => runner.close(),
  };
}
