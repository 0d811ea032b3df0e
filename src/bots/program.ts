import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { quote, reasonOf } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { formatCount } from "../io/numbers.js";
import { showBotOutput } from "./bot-output.js";
import { startDeadline, within } from "./deadline.js";
import { type Failure, failure, type Source, type TimeLimits } from "./entrant.js";
import { launch } from "./launch.js";

/** For a program to end by itself, so that it can write what it has learnt. */
const GRACE_MILLISECONDS = 500;
const STDERR_KEPT = 1000;
const ONE_LINE = "Answer each question with one line, and print all else to stderr";

/** One process of a `cmd:` bot, which answers a question with a line. After a failure it is of no more use. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private unsent = "";
  private received = "";
  private lastErrors = "";
  private lines = 0;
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
  tell(json: string): void {
    this.unsent += `${json}\n`;
  }

  flush(): void {
    if (this.unsent !== "") this.child.stdin.write(this.unsent);
    this.unsent = "";
  }

  /** Whether the line just given is the first that it has printed. */
  get isFirstLine(): boolean {
    return this.lines === 1;
  }

  /** `isLast` closes the program's input after the question. */
  async ask(json: string, limits: TimeLimits, isLast = false): Promise<string | Failure> {
    const extra = this.hasAnswered ? this.extraLines() : undefined;
    if (extra) return extra;
    this.tell(json);
    this.flush();
    if (isLast) this.child.stdin.end();
    return this.listen(limits);
  }

  /** For a line that was no answer, so that the first answer is still to come. */
  forgetQuestion(): void {
    this.hasAnswered = false;
  }

  listenAgain(limits: TimeLimits): Promise<string | Failure> {
    this.forgetQuestion();
    return this.listen(limits);
  }

  /** Anything printed beyond its answers would be taken for the next one. When it is noticed depends on timing. */
  extraLines(): Failure | undefined {
    const [extra] = this.received.trim().split("\n", 1);
    if (extra === "") return undefined;
    const message = `it printed more than one line, with ${quote(extra, 40)} after its answer. ${ONE_LINE}`;
    return { ...failure("illegal", message, "restart"), isErratic: true };
  }

  /** Ends it, to see whether the rubbish was its answer, or an extra line that happened to be read now. */
  async afterRubbish(rubbish: Failure): Promise<Failure> {
    await this.close();
    return this.extraLines() ? { ...rubbish, isErratic: true } : rubbish;
  }

  async close(): Promise<void> {
    this.flush();
    this.child.stdin.end();
    await within(GRACE_MILLISECONDS, this.closed);
    this.kill();
  }

  kill(): void {
    this.child.kill("SIGKILL");
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  /** The first answer may take as long as loading may. */
  private async listen({ move, load }: TimeLimits): Promise<string | Failure> {
    const limit = this.hasAnswered ? move : move + load;
    const cancel = startDeadline(limit, () => this.fail(this.silenceOf(limit)));
    let line = this.takeLine();
    while (line === undefined && !this.failed) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      line = this.takeLine();
    }
    cancel();
    if (line === undefined) return this.failed as Failure;
    this.lines++;
    this.hasAnswered = true;
    return line;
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

  private silenceOf(limit: number): Failure {
    return this.hasAnswered
      ? failure("timeout", `it gave no answer within ${limit} ms`, "stall")
      : failure("timeout", `it gave no first answer within ${limit} ms. Does it print a move and flush?`, "load");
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
