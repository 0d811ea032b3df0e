import { type ChildProcess, fork } from "node:child_process";
import { failure } from "../../bots/entrant.js";
import { builtPath } from "../../input/package.js";
import type { Reading } from "../../sim/heartbeat.js";
import type { BotWorker, Outcome, Task, WorkerDeath } from "./tasks.js";
import { OUT_OF_MEMORY } from "./thread-worker.js";

const HOST = builtPath("src/executors/local/process-main.js");
const STDERR = 2;

export type HostMessage = Outcome | { readonly suspect: Reading | undefined };

/** A thread in a process of its own, for users' files: one large allocation can abort a thread's whole process. */
export class ProcessWorker implements BotWorker {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private suspect: Reading | undefined;
  private death: WorkerDeath | undefined;
  private finish: ((outcome: Outcome) => void) | undefined;

  constructor(script: string) {
    // Its own group keeps Ctrl-C from reaching it before us. What bots print comes on its stdout,
    // which is our stderr; its own stderr would only add V8's dump when it aborts.
    const child = fork(HOST, [script], {
      execArgv: [],
      env: { ...process.env, UNO_ARENA_HOST: String(process.pid) },
      detached: process.platform !== "win32",
      serialization: "advanced",
      stdio: ["ignore", STDERR, "ignore", "ipc"],
    });
    this.child = child;
    child.on("message", (message: HostMessage) => {
      if ("suspect" in message) this.suspect = message.suspect;
      else this.finish?.(message);
    });
    this.exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    void this.exited.then(() => {
      const { signalCode, exitCode } = child;
      const isMemory = signalCode === "SIGABRT" || signalCode === "SIGTRAP" || exitCode === 134;
      const cause = isMemory
        ? OUT_OF_MEMORY
        : failure("crash", `its process ended with ${signalCode ?? exitCode}`, "stall");
      this.death = { failure: cause, reading: this.suspect };
      this.finish?.({ death: this.death });
    });
  }

  async perform(task: Task): Promise<Outcome> {
    if (this.death) return { death: this.death };
    this.suspect = undefined;
    const outcome = await new Promise<Outcome>((resolve) => {
      this.finish = resolve;
      this.child.send(task, () => {});
    });
    this.finish = undefined;
    return outcome;
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    await this.exited;
  }
}
