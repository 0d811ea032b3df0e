import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { within } from "../../bots/deadline.js";
import { type Failure, failure } from "../../bots/entrant.js";
import { errorCode, errorMessage } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type Heartbeat, newHeartbeat, type Reading, readHeartbeat } from "../table/heartbeat.js";
import { CALLED_OFF, PendingTasks } from "./pending.js";
import { type Answer, type BotWorker, hasFiles, type Outcome, type Request, type Task } from "./tasks.js";
import { watch } from "./watchdog.js";

export const OUT_OF_MEMORY = failure(
  "crash",
  `it ran out of memory (the limit is ${LIMITS.botMemoryMegabytes} MB)`,
  "stall",
);

/** Long enough for programs to end by themselves. */
const CLOSING_MILLISECONDS = 1000;
/** A small young generation stays in the processor's cache, and keeps memory from growing over a long run. */
const NURSERY_MEGABYTES = 12;

export interface ThreadData {
  readonly script: string;
  readonly heartbeat: Heartbeat;
  /** Not `parentPort`, which a bot or one of its packages may use for its own ends. */
  readonly port: MessagePort;
}

export class ThreadWorker implements BotWorker {
  private readonly heartbeat = newHeartbeat();
  private readonly tasks = new PendingTasks();
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly exited: Promise<unknown>;
  private stopWatching: (() => void) | undefined;

  constructor(
    script: string,
    private readonly onSuspect: (reading: Reading | undefined) => void = () => {},
  ) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(script, {
      workerData: { script, heartbeat: this.heartbeat, port: port2 } satisfies ThreadData,
      transferList: [port2],
      // Flags such as --input-type, given to a program that uses the library, would stop the thread from starting.
      execArgv: [],
      resourceLimits: {
        maxOldGenerationSizeMb: LIMITS.botMemoryMegabytes,
        maxYoungGenerationSizeMb: NURSERY_MEGABYTES,
      },
    });
    this.port.on("message", ({ id, outcome }: Answer) => this.tasks.finish(id, outcome));
    this.worker.on("error", (error) =>
      this.lose(
        errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY"
          ? OUT_OF_MEMORY
          : failure("crash", errorMessage(error), "restart"),
      ),
    );
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.worker.on("exit", (code) => this.lose(failure("crash", `it ended its thread with code ${code}`, "restart")));
  }

  perform(task: Task, id: number): Promise<Outcome> {
    const { tasks, heartbeat, onSuspect } = this;
    // Once a file has run, its timers may hold up any later task.
    if (!this.stopWatching && !tasks.death && hasFiles(task))
      this.stopWatching = watch(tasks, heartbeat, { onSuspect, onTimeOut: (death) => tasks.lose(death) });
    this.port.postMessage({ id, task } satisfies Request);
    return tasks.add(id, task);
  }

  async stop(): Promise<void> {
    const isIdle = !this.tasks.first && !this.tasks.death;
    this.tasks.lose(CALLED_OFF);
    this.stopWatching?.();
    if (isIdle) {
      this.port.postMessage("close");
      await within(CLOSING_MILLISECONDS, this.exited);
    }
    // A thread that is stuck in a system call cannot be stopped.
    await within(CLOSING_MILLISECONDS, this.worker.terminate());
    this.worker.unref();
    this.port.close();
  }

  lose(cause: Failure): void {
    this.tasks.lose({ failure: cause, reading: readHeartbeat(this.heartbeat) });
  }
}
