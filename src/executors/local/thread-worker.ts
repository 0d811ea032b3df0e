import { Worker } from "node:worker_threads";
import { failure } from "../../bots/entrant.js";
import { codeOf, messageOf } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { newPulse, type Reading, readPulse } from "../../sim/heartbeat.js";
import type { Loss, Outcome, Station, Task } from "./tasks.js";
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

export class ThreadStation implements Station {
  private readonly pulse = newPulse();
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private loss: Loss | undefined;
  private finish: ((outcome: Outcome) => void) | undefined;

  constructor(
    script: string,
    private readonly onSuspect: (reading: Reading | undefined) => void = () => {},
  ) {
    this.worker = new Worker(script, {
      workerData: this.pulse,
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
    if (this.loss) return { loss: this.loss };
    const onTimeOut = (loss: Loss): void => this.lose(loss.failure, loss.reading);
    const stopWatching = watch(task, this.pulse, { onSuspect: this.onSuspect, onTimeOut });
    const outcome = await new Promise<Outcome>((resolve) => {
      this.finish = resolve;
      this.worker.postMessage(task);
    });
    this.finish = undefined;
    stopWatching();
    return outcome;
  }

  async stop(): Promise<void> {
    const isIdle = !this.finish && !this.loss;
    if (isIdle) this.worker.postMessage("close");
    const timer = setTimeout(() => this.worker.terminate(), isIdle ? CLOSING_MILLISECONDS : 0);
    await this.exited;
    clearTimeout(timer);
  }

  lose(cause: Loss["failure"], reading = readPulse(this.pulse)): void {
    this.loss ??= { failure: cause, reading };
    this.finish?.({ loss: this.loss });
  }
}
