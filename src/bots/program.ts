import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { quote, reasonOf } from "../input/errors.js";
import { LIMITS } from "../input/limits.js";
import { formatCount } from "../input/numbers.js";
import { showBotOutput } from "./bot-output.js";
import { type Failure, failure, type Source, type TimeLimits } from "./entrant.js";
import { launch } from "./launch.js";

export const PROTOCOL = 1;
const STDERR_KEPT = 1000;
const ONE_LINE = 'Answer only "choose", with one line, and print all else to stderr';

/** One process of a `cmd:` bot, which answers a question with a line. After a failure it is of no more use. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private unsent = "";
  private received = "";
  private lastErrors = "";
  private hasAnswered = false;
  private failed: Failure | undefined;
  private wake = (): void => {};

  constructor(source: Source, { isQuiet = false } = {}) {
    const child = launch(source);
    this.child = child;
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.lastErrors = (this.lastErrors + text).slice(-STDERR_KEPT);
      if (!isQuiet) showBotOutput(text);
    });
    child.on("error", (error) => this.fail(failure("crash", `it could not be started: ${reasonOf(error)}`, "load")));
    child.on("exit", () => child.stdio[3]?.destroy());
    this.closed = new Promise((resolve) => child.on("close", () => resolve()));
    child.on("close", (code, signal) => this.fail(this.deathOf(code, signal)));
  }

  /** A message that needs no answer. It goes out with the next question, which saves a write. */
  tell(message: object): void {
    this.unsent += `${JSON.stringify(message)}\n`;
  }

  flush(): void {
    if (this.unsent !== "") this.child.stdin.write(this.unsent);
    this.unsent = "";
  }

  /** The first answer may take as long as loading may. `isLast` closes the program's input after the question. */
  async ask(message: object, limits: TimeLimits, isLast = false): Promise<string | Failure> {
    this.tell(message);
    this.flush();
    if (isLast) this.child.stdin.end();
    const timer = setTimeout(() => this.timeOut(limits), limits.move + (this.hasAnswered ? 0 : limits.load));
    let line = this.takeLine();
    while (line === undefined && !this.failed) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      line = this.takeLine();
    }
    clearTimeout(timer);
    if (line === undefined) return this.failed as Failure;
    this.hasAnswered = true;
    if (isLast || this.received.trim() === "") return line;
    // The next answer would be taken from the wrong line.
    return failure("illegal", `it printed more than one line, beginning ${quote(line, 40)}. ${ONE_LINE}`, "restart");
  }

  /** Gives it a moment to end by itself, so that it can write what it has learnt. */
  async close(graceMilliseconds: number): Promise<void> {
    this.flush();
    this.child.stdin.end();
    const timer = setTimeout(() => this.kill(), graceMilliseconds);
    await this.closed;
    clearTimeout(timer);
  }

  kill(): void {
    this.child.kill("SIGKILL");
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  private receive(text: string): void {
    this.received += text;
    if (this.received.length > LIMITS.botReplyBytes) {
      const flood = `it printed over ${formatCount(LIMITS.botReplyBytes)} characters, beginning ${quote(this.received, 20)}`;
      this.child.stdout.destroy();
      this.fail(failure("illegal", `${flood}. ${ONE_LINE}`, "restart"));
    }
    this.wake();
  }

  /** The next line that is not blank. */
  private takeLine(): string | undefined {
    const start = this.received.search(/\S/);
    const end = start < 0 ? -1 : this.received.indexOf("\n", start);
    if (end < 0) return undefined;
    const line = this.received.slice(start, end).trim();
    this.received = this.received.slice(end + 1);
    return line;
  }

  private timeOut({ move, load }: TimeLimits): void {
    const silence = this.hasAnswered
      ? failure("timeout", `it gave no answer within ${move} ms`, "stall")
      : failure("timeout", `it gave no first answer within ${move + load} ms. Does it print a line and flush?`, "load");
    // An answer that came while this thread was busy is read first.
    setImmediate(() => this.received.includes("\n") || this.fail(silence));
  }

  private deathOf(code: number | null, signal: string | null): Failure {
    const lastWords = this.lastErrors.trim().split("\n").at(-1);
    const isMissing = !this.hasAnswered && (code === 126 || code === 127);
    const how = isMissing ? "could not be started" : signal ? `was killed by ${signal}` : `exited with code ${code}`;
    return failure("crash", `it ${how}${lastWords ? `: ${lastWords}` : ""}`, isMissing ? "load" : "restart");
  }

  private fail(cause: Failure): void {
    this.failed ??= cause;
    this.wake();
  }
}
