import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { launch } from "../../bots/launch.js";
import { reasonOf } from "../../io/errors.js";
import { oneLine } from "../../io/text.js";

const STDERR_KEPT = 1000;
/** A shell reports a signal to its child as this plus the signal's number. */
const SHELL_SIGNAL = 128;

export interface Exit {
  readonly kind: "normal" | "error" | "signal" | "not started";
  /** As in "was killed by SIGSEGV", with the last line of its stderr. */
  readonly how: string;
}

/** A running program under test: what it has printed, and how it ended. */
export class Child {
  exit: Exit | undefined;
  errors = "";
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private output = "";
  private wake = (): void => {};

  constructor(
    command: string,
    private readonly signal?: AbortSignal,
  ) {
    const child = launch({ name: command, folder: process.cwd() });
    this.process = child;
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      this.wake();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-STDERR_KEPT);
    });
    child.on("exit", () => child.stdio[3]?.destroy());
    this.closed = new Promise((resolve) => {
      const end = (exit: Exit): void => {
        this.exit ??= exit;
        this.wake();
        resolve();
      };
      child.on("error", (error) => end({ kind: "not started", how: `could not be started: ${reasonOf(error)}` }));
      child.on("close", (code, name) => end(this.exitOf(code, name)));
    });
    signal?.addEventListener("abort", this.onAbort);
  }

  send(text: string): void {
    this.process.stdin.write(text);
  }

  endInput(): void {
    this.process.stdin.end();
  }

  /** What it has printed since the last call. It waits for something, and gives "" at its end or after the time. */
  async read(milliseconds: number): Promise<string> {
    if (this.output === "" && !this.exit && !this.signal?.aborted) {
      await new Promise<void>((resolve) => {
        // Output that came while this thread was busy is read before the time is called up.
        const timer = setTimeout(() => setImmediate(resolve), Math.max(0, milliseconds));
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    const { output } = this;
    this.output = "";
    return output;
  }

  /** Ends it, and all that it has started. */
  async stop(): Promise<void> {
    this.signal?.removeEventListener("abort", this.onAbort);
    this.process.kill("SIGKILL");
    for (const pipe of this.process.stdio) pipe?.destroy();
    await this.closed;
  }

  private readonly onAbort = (): void => this.wake();

  private exitOf(code: number | null, signal: string | null): Exit {
    const lastLine = oneLine(this.errors.trim().split("\n").at(-1) ?? "", 200);
    const exit = (kind: Exit["kind"], how: string): Exit => ({ kind, how: lastLine ? `${how}: ${lastLine}` : how });
    if (code === null) return exit("signal", `was killed by ${signal}`);
    if (code === 126 || code === 127) return exit("not started", "could not be started");
    if (code > SHELL_SIGNAL && code < SHELL_SIGNAL + 32)
      return exit("signal", `was killed by signal ${code - SHELL_SIGNAL}`);
    return exit(code === 0 ? "normal" : "error", `exited with code ${code}`);
  }
}
