import { failure } from "../../bots/entrant.js";
import { ENDING, type Heartbeat, LOADING, type Reading, readHeartbeat } from "../../sim/heartbeat.js";
import { placeOf, seatingsOf } from "../../sim/seating.js";
import { factAt, sourcesOf, type Task, type WorkerDeath } from "./tasks.js";

const TICK_MILLISECONDS = 20;
/** On top of both limits, for a thread that stands still while no file has been called. */
const STRAY_MILLISECONDS = 5000;
const STRAY_LOOP = failure(
  "timeout",
  "a strategy file runs on outside its turn. Look for a loop in a timer or after an await",
  "stall",
);

/** The index among the task's strategies of the one whose code is running. */
export function playerAt(task: Task, { game, seat }: Reading): number {
  if (task.type !== "chunk") return 0;
  if (game === LOADING) return seat;
  const { chunk } = task;
  const seatings = seatingsOf(chunk.entrants.length, chunk.everyOrder);
  return seatings[placeOf(chunk, seatings.length, chunk.firstGame + game).rotation][seat];
}

export interface Alarms {
  /** A strategy has been at one decision for a whole tick, or has got on again. */
  onSuspect(reading: Reading | undefined): void;
  onTimeOut(death: WorkerDeath): void;
}

/**
 * Watches users' files for endless loops, until the function that it gives is called. Built-in strategies have no time
 * limit, and programs are timed where they are asked. It counts ticks, so a machine that sleeps times nobody out.
 */
export function watch(task: Task, heartbeat: Heartbeat, { onSuspect, onTimeOut }: Alarms): () => void {
  const sources = sourcesOf(task);
  if (sources.every(({ kind }) => kind !== "file")) return () => {};
  const limits = task.type === "chunk" ? task.chunk.limits : task.limits;
  let last = "";
  let ticks = 0;
  const timer = setInterval(() => {
    const reading = readHeartbeat(heartbeat);
    const now = JSON.stringify(reading);
    if (now !== last && ticks > 0) onSuspect(undefined);
    ticks = now === last ? ticks + 1 : 0;
    last = now;
    const isFact = factAt(task, reading) !== undefined;
    const kind = isFact ? "file" : reading && sources[playerAt(task, reading)].kind;
    if (!reading || kind !== "file") {
      const isStray = kind !== "builtin" && ticks * TICK_MILLISECONDS >= limits.move + limits.load + STRAY_MILLISECONDS;
      if (isStray) onTimeOut({ failure: STRAY_LOOP });
      return;
    }
    if (ticks === 1) onSuspect(reading);
    const isLoading = reading.game === LOADING;
    const limit = isLoading ? limits.load : limits.move;
    if (ticks * TICK_MILLISECONDS < limit) return;
    const call = reading.step === 0 ? "create" : reading.step === ENDING ? "end" : "choose";
    const what = isLoading ? "loading" : isFact ? "it" : call;
    const message = `${what} did not end within ${limit} ms. Look for an endless loop`;
    onTimeOut({ failure: failure("timeout", message, "stall"), reading });
  }, TICK_MILLISECONDS);
  return () => clearInterval(timer);
}
