import { setImmediate } from "node:timers/promises";
import { Loader } from "../strategy/loader.js";
import type { Strategy } from "../strategy/strategy.js";
import type { Executor } from "./job.js";
import { playChunk } from "./play-chunk.js";
import { newPulse } from "./pulse.js";

/** Plays on this thread, which saves a small job the threads' start-up. Nothing can stop an endless loop here. */
export function inlineExecutor(strategies: Readonly<Record<string, Strategy>>): Executor {
  const loader = new Loader(strategies);
  const pulse = newPulse();
  return {
    capacity: 1,
    chunkSeconds: 0.05,
    async play(chunk, signal) {
      // Lets Ctrl-C and the progress bar have their turn.
      await setImmediate();
      return signal.aborted ? undefined : playChunk(chunk, loader, pulse);
    },
    close: () => loader.close(),
  };
}
