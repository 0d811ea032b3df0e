import { Worker } from "node:worker_threads";
import { failure } from "../../bots/entrant.js";
import { codeOf, messageOf } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { newHeartbeat, type Reading, readHeartbeat } from "../../sim/heartbeat.js";
import type { BotWorker, Outcome, Task, WorkerDeath } from "./tasks.js";
import { watch } from "./watchdog.js";

export const OUT_OF_MEMORY = failure(
  "crash",
  `it ran out of memory (the limit is ${LIMITS.botMemoryMegabytes} MB)`,
  "stall",
);

/** Long enough for programs to end by themselves. */
const CLOSING_MILLISECONDS = 1000;
/** A small nursery stays in the processor's cache, and keeps memory from creeping up over a long run. */
const NURSERY_MEGABYTES = 12;

export class ThreadWorker implements BotWorker {
  private readonly heartbeat = newHeartbeat();
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private death: WorkerDeath | undefined;
  private finish: ((outcome: Outcome) => void) | undefined;

  constructor(
    script: string,
    private readonly onSuspect: (reading: Reading | undefined) => void = () => {},
  ) {
    this.worker = new Worker(script, {
      workerData: this.heartbeat,
      // Flags such as --input-type, given to a program that uses the library, would stop the thread from starting.
      execArgv: [],
      resourceLimits: {
        maxOldGenerationSizeMb: LIMITS.botMemoryMegabytes,
        maxYoungGenerationSizeMb: NURSERY_MEGABYTES,
      },
    });
    this.worker.on("message", (outcome: Outcome) => this.finish?.(outcome));
    this.worker.on("error", (error) =>
      this.lose(
        codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : failure("crash", messageOf(error), "restart"),
      ),
    );
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.worker.on("exit", (code) => this.lose(failure("crash", `it ended its thread with code ${code}`, "restart")));
  }

  async perform(task: Task): Promise<Outcome> {
    if (this.death) return { death: this.death };
    const onTimeOut = (death: WorkerDeath): void => this.lose(death.failure, death.reading);
    const stopWatching = watch(task, this.heartbeat, { onSuspect: this.onSuspect, onTimeOut });
    const outcome = await new Promise<Outcome>((resolve) => {
      this.finish = resolve;
      this.worker.postMessage(task);
    });
    this.finish = undefined;
    stopWatching();
    return outcome;
  }

  async stop(): Promise<void> {
    const isIdle = !this.finish && !this.death;
    if (isIdle) this.worker.postMessage("close");
    const timer = setTimeout(() => this.worker.terminate(), isIdle ? CLOSING_MILLISECONDS : 0);
    await this.exited;
    clearTimeout(timer);
  }

  lose(cause: WorkerDeath["failure"], reading = readHeartbeat(this.heartbeat)): void {
    this.death ??= { failure: cause, reading };
    this.finish?.({ death: this.death });
  }
}
