import { setImmediate } from "node:timers/promises";
import { Loader } from "../../bots/loader.js";
import type { Strategy } from "../../bots/strategy.js";
import { Turns } from "../../bots/turns.js";
import type { Executor } from "../job.js";
import { ChunkRunner } from "../table/chunk-runner.js";
import { newHeartbeat } from "../table/heartbeat.js";
import { CHUNKS_PER_PLACE } from "./pool.js";

/** Plays on this thread, which saves a small job the threads' start-up. Nothing can stop an endless loop here. */
export function inlineExecutor(strategies: Readonly<Record<string, Strategy>>, concurrency = 1): Executor {
  const runner = new ChunkRunner(new Loader(strategies), newHeartbeat());
  const turns = new Turns(concurrency);
  const isConcurrent = concurrency > 1;
  let lastStart: Promise<unknown> = Promise.resolve();
  return {
    capacity: isConcurrent ? concurrency * CHUNKS_PER_PLACE : 1,
    chunkSeconds: 0.05,
    play: (chunk, signal) =>
      turns.run(async () => {
        // Lets Ctrl-C and the progress bar have their turn before each chunk.
        lastStart = lastStart.then(() => setImmediate());
        await lastStart;
        return signal.aborted ? undefined : runner.play({ type: "chunk", chunk, isConcurrent });
      }),
    close: () => runner.close(),
  };
}
