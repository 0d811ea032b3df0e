import { quote } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { formatCount } from "../io/numbers.js";
import { showBotOutput } from "./bot-output.js";
import { within } from "./deadline.js";
import { type Failure, failure, type Source, type TimeLimits } from "./entrant.js";
import { readLogVariables } from "./reads.js";
import { Subprocess } from "./subprocess.js";

/** For a program to end by itself, so that it can write what it has learnt. */
const GRACE_MILLISECONDS = 500;
const ONE_LINE = "Answer each question with one line, and print all else to stderr";

/** Questions and answers with a `cmd:` bot, a line each. After a failure it is of no more use. */
export class Program {
  private readonly child: Subprocess;
  private unsent = "";
  private lines = 0;
  private hasAnswered = false;

  constructor({ name, folder, readLog }: Source, { isQuiet = false } = {}) {
    const onStderr = isQuiet ? undefined : showBotOutput;
    const env = readLog ? readLogVariables(readLog) : undefined;
    this.child = new Subprocess(name, { folder, env, maxUnread: LIMITS.botReplyBytes, onStderr });
  }

  /** A message that needs no answer. It goes out with the next question, which saves a write. */
  tell(json: string): void {
    this.unsent += `${json}\n`;
  }

  flush(): void {
    if (this.unsent !== "") this.child.write(this.unsent);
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
    if (isLast) this.child.endInput();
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
    const [extra] = this.child.unread.trim().split("\n", 1);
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
    this.child.endInput();
    await within(GRACE_MILLISECONDS, this.child.closed);
    this.kill();
  }

  kill(): void {
    this.child.kill();
  }

  /** The first answer may take as long as loading may. */
  private async listen({ move, load }: TimeLimits): Promise<string | Failure> {
    const limit = this.hasAnswered ? move : move + load;
    const line = await this.child.readLine(limit);
    if (line === undefined) return this.whyNoAnswer(limit);
    this.lines++;
    this.hasAnswered = true;
    return line;
  }

  private whyNoAnswer(limit: number): Failure {
    const { hasFlooded, unread, exit } = this.child;
    if (hasFlooded) {
      const flood = `it printed over ${formatCount(LIMITS.botReplyBytes)} characters, beginning ${quote(unread, 20)}`;
      return failure("illegal", `${flood}. ${ONE_LINE}`, "restart");
    }
    if (exit) return failure("crash", `it ${exit.how}`, exit.kind === "not started" ? "load" : "restart");
    return this.hasAnswered
      ? failure("timeout", `it gave no answer within ${limit} ms`, "stall")
      : failure("timeout", `it gave no first answer within ${limit} ms. Does it print a move and flush?`, "load");
  }
}
