import { type ChildProcess, fork } from "node:child_process";
import { STDERR } from "../../bots/bot-output.js";
import { within } from "../../bots/deadline.js";
import { failure } from "../../bots/entrant.js";
import { builtPath } from "../../io/package.js";
import type { Reading } from "../table/heartbeat.js";
import { BotWorker, CALLED_OFF } from "./bot-worker.js";
import type { Answer, Request } from "./tasks.js";
import { OUT_OF_MEMORY } from "./thread-worker.js";

const HOST = builtPath("src/runner/workers/process-main.js");
/** Longer than the process waits for its own thread. */
const CLOSING_MILLISECONDS = 2500;

export type HostMessage = Answer | { readonly suspect: Reading | undefined };

/** A thread in a process of its own, for users' files: one large allocation can abort a thread's whole process. */
export class ProcessWorker extends BotWorker {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private suspect: Reading | undefined;

  constructor(script: string) {
    super();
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
        this.finish(message);
      }
    });
    this.exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    void this.exited.then(() => {
      const { signalCode, exitCode } = child;
      const isMemory = signalCode === "SIGABRT" || signalCode === "SIGTRAP" || exitCode === 134;
      const ended = failure("crash", `its process ended with ${signalCode ?? exitCode}`, "stall");
      this.lose({ failure: isMemory ? OUT_OF_MEMORY : ended, reading: this.suspect });
    });
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.lose(CALLED_OFF);
    // Not `disconnect`, which never completes while a large reply is half read.
    this.send("close");
    await within(CLOSING_MILLISECONDS, this.exited);
    if (child.exitCode === null && child.signalCode === null) this.kill();
    await within(CLOSING_MILLISECONDS, this.exited);
    child.unref();
    child.channel?.unref();
  }

  protected send(request: Request): void {
    this.child.send(request, () => {});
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
