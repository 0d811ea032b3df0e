import { type ChildProcess, fork } from "node:child_process";
import { STDERR } from "../../bots/bot-output.js";
import { within } from "../../bots/deadline.js";
import { failure } from "../../bots/entrant.js";
import { builtPath } from "../../io/package.js";
import type { Reading } from "../table/heartbeat.js";
import { CALLED_OFF, PendingTasks } from "./pending.js";
import type { Answer, BotWorker, Outcome, Request, Task } from "./tasks.js";
import { OUT_OF_MEMORY } from "./thread-worker.js";

const HOST = builtPath("src/runner/workers/process-main.js");
/** Longer than the process waits for its own thread. */
const CLOSING_MILLISECONDS = 2500;

export type HostMessage = Answer | { readonly suspect: Reading | undefined };

/** A thread in a process of its own, for users' files: one large allocation can abort a thread's whole process. */
export class ProcessWorker implements BotWorker {
  private readonly child: ChildProcess;
  private readonly tasks = new PendingTasks();
  private readonly exited: Promise<unknown>;
  private suspect: Reading | undefined;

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
      else {
        if (this.suspect?.task === message.id) this.suspect = undefined;
        this.tasks.finish(message.id, message.outcome);
      }
    });
    this.exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    void this.exited.then(() => {
      const { signalCode, exitCode } = child;
      const isMemory = signalCode === "SIGABRT" || signalCode === "SIGTRAP" || exitCode === 134;
      const cause = isMemory
        ? OUT_OF_MEMORY
        : failure("crash", `its process ended with ${signalCode ?? exitCode}`, "stall");
      this.tasks.lose({ failure: cause, reading: this.suspect });
    });
  }

  perform(task: Task, id: number): Promise<Outcome> {
    this.child.send({ id, task } satisfies Request, () => {});
    return this.tasks.add(id, task);
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.tasks.lose(CALLED_OFF);
    // Not `disconnect`, which never completes while a large reply is half read.
    child.send("close", () => {});
    await within(CLOSING_MILLISECONDS, this.exited);
    if (child.exitCode === null && child.signalCode === null) this.kill();
    await within(CLOSING_MILLISECONDS, this.exited);
    child.unref();
    child.channel?.unref();
  }

  private kill(): void {
    try {
      // A negative id is the group that the process leads, with anything that a bot has started.
      process.kill(-Number(this.child.pid), "SIGKILL");
    } catch {
      this.child.kill("SIGKILL");
    }
  }
}
