import { setImmediate } from "node:timers/promises";
import { Loader } from "../bots/loader.js";
import type { Strategy } from "../bots/strategy.js";
import { newHeartbeat } from "../sim/heartbeat.js";
import type { Executor } from "../sim/job.js";
import { playChunk } from "../sim/play-chunk.js";

/** Plays on this thread, which saves a small job the threads' start-up. Nothing can stop an endless loop here. */
export function inlineExecutor(strategies: Readonly<Record<string, Strategy>>): Executor {
  const loader = new Loader(strategies);
  const heartbeat = newHeartbeat();
  return {
    capacity: 1,
    chunkSeconds: 0.05,
    async play(chunk, signal) {
      // Lets Ctrl-C and the progress bar have their turn.
      await setImmediate();
      return signal.aborted ? undefined : playChunk(chunk, loader, heartbeat);
    },
    close: () => loader.close(),
  };
}
