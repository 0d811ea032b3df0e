import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { within } from "../../bots/deadline.js";
import { type Failure, failure } from "../../bots/entrant.js";
import { errorCode } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type Heartbeat, newHeartbeat, type Reading, readHeartbeat } from "../table/heartbeat.js";
import { BotWorker, CALLED_OFF } from "./bot-worker.js";
import { type Answer, hasFiles, type Request } from "./tasks.js";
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

export class ThreadWorker extends BotWorker {
  private readonly heartbeat = newHeartbeat();
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly exited: Promise<unknown>;
  private stopWatching: (() => void) | undefined;

  constructor(
    script: string,
    private readonly onSuspect: (reading: Reading | undefined) => void = () => {},
  ) {
    super();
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
    this.port.on("message", (answer: Answer) => this.finish(answer));
    this.worker.on("error", (error) =>
      this.fail(errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : failure("crash", error, "restart")),
    );
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.worker.on("exit", (code) => this.fail(failure("crash", `it ended its thread with code ${code}`, "restart")));
  }

  async stop(): Promise<void> {
    const isIdle = this.pending.size === 0 && !this.death;
    this.lose(CALLED_OFF);
    this.stopWatching?.();
    if (isIdle) {
      this.send("close");
      await within(CLOSING_MILLISECONDS, this.exited);
    }
    // A thread that is stuck in a system call cannot be stopped.
    await within(CLOSING_MILLISECONDS, this.worker.terminate());
    this.worker.unref();
    this.port.close();
  }

  fail(cause: Failure): void {
    this.lose({ failure: cause, reading: readHeartbeat(this.heartbeat) });
  }

  protected send(request: Request): void {
    // Once a file has run, its timers may hold up any later task.
    if (request !== "close" && hasFiles(request.task))
      this.stopWatching ??= watch(this, this.heartbeat, this.onSuspect);
    this.port.postMessage(request);
  }
}
