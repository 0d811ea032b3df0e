import { clearInterval, setInterval } from "node:timers";
import { failure } from "../../bots/entrant.js";
import { ENDING, type Heartbeat, LOADING, type Reading, readHeartbeat, Slot } from "../table/heartbeat.js";
import type { BotWorker } from "./bot-worker.js";
import { factAt, playerAt, type Task, taskLimits, taskSources, type WorkerDeath } from "./tasks.js";

const TICK_MILLISECONDS = 20;
/** Added to both time limits, for a thread that is stuck while no strategy has been called. */
const STRAY_MILLISECONDS = 5000;
/** On top of the limit for a move, where the loop may have come after an `await`. */
const AWAIT_MILLISECONDS = 1000;

function overrun(task: Task, reading: Reading, milliseconds: number): WorkerDeath | undefined {
  const isLoading = reading.game === LOADING;
  const limit = isLoading ? taskLimits(task).load : taskLimits(task).move;
  if (milliseconds < limit) return undefined;
  const call = reading.step === 0 ? "create" : reading.step === ENDING ? "end" : "choose";
  const what = isLoading ? "loading" : factAt(task, reading) ? "it" : call;
  const message = `${what} did not end within ${limit} ms. Look for an endless loop`;
  return { failure: failure("timeout", message, "stall"), reading };
}

/** For a thread whose event loop has stopped, although we have called no file. */
function standstill(task: Task, hasPromises: boolean, milliseconds: number): WorkerDeath | undefined {
  const { move, load } = taskLimits(task);
  if (milliseconds < move + (hasPromises ? AWAIT_MILLISECONDS : load + STRAY_MILLISECONDS)) return undefined;
  const message = "a strategy file runs on outside its turn. Look for a loop in a timer";
  return { failure: failure("timeout", message, "stall"), isStray: !hasPromises };
}

/**
 * Watches users' files for endless loops, until the function that it gives is called. Built-in strategies have no time
 * limit, and programs and promises are timed where they are awaited. It counts ticks, so a machine that sleeps times
 * nobody out. `onSuspect` hears when a file has been at one decision for a whole tick, and when it gets on again.
 */
export function watch(worker: BotWorker, heartbeat: Heartbeat, onSuspect: (reading?: Reading) => void): () => void {
  let last = "";
  let ticks = 0;
  const timer = setInterval(() => {
    const reading = readHeartbeat(heartbeat);
    const running = reading && worker.pending.get(reading.task)?.task;
    const kind =
      running && (factAt(running, reading) ? "file" : taskSources(running)[playerAt(running, reading)]?.kind);
    const task = running ?? worker.pending.values().next().value?.task;
    const now = JSON.stringify([reading, !task, kind === "file" || Atomics.load(heartbeat, Slot.pulse)]);
    if (now !== last && ticks > 0) onSuspect();
    ticks = now === last && task ? ticks + 1 : 0;
    last = now;
    if (!task || kind === "builtin") return;
    if (kind === "file" && ticks === 1) onSuspect(reading);
    const death =
      reading && kind === "file"
        ? overrun(task, reading, ticks * TICK_MILLISECONDS)
        : standstill(task, Atomics.load(heartbeat, Slot.hasPromises) === 1, ticks * TICK_MILLISECONDS);
    if (death) worker.lose(death);
  }, TICK_MILLISECONDS).unref();
  return () => clearInterval(timer);
}
