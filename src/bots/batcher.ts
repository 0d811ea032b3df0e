import { setImmediate } from "node:timers";
import { quote } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { tryParseJson } from "../io/stored.js";
import { type Failure, failure, type TimeLimits } from "./entrant.js";
import type { Program } from "./program.js";
import { type Hello, parseHello } from "./protocol.js";

/** What the decisions of one batch have in common. */
export interface Setup {
  /** The message's keys, as JSON without its braces. */
  readonly json: string;
  readonly limits: TimeLimits;
}

/** A decision's entry in the program's answer, which may be any JSON, or the failure of the whole batch. */
export type BatchAnswer = { readonly entry: unknown } | Failure;

interface Question {
  readonly setup: Setup;
  readonly decision: object;
  answer(answer: BatchAnswer): void;
}

/** Speaks protocol 2 with one process: gathers the decisions of all the games that wait, and sends them together. */
export class Batcher {
  failure: Failure | undefined;
  private waiting: Question[] = [];
  private ended: object[] = [];
  private games = 0;
  private isBusy = false;
  /** The decisions in the batch that was sent last. */
  private lastSize = 0;

  constructor(
    readonly program: Program,
    readonly hello: Hello,
    private readonly largest: number = LIMITS.concurrency,
  ) {}

  /** The size of batch to try with the next process. A batch has one move's time, so a slow one is halved. */
  get nextLargest(): number {
    return this.failure?.kind === "timeout" ? Math.ceil(this.lastSize / 2) : this.largest;
  }

  newGame(): number {
    return this.games++;
  }

  ask(setup: Setup, decision: object): Promise<BatchAnswer> {
    if (this.failure) return Promise.resolve(this.failure);
    // By then every other game that can get to a decision has done so.
    if (!this.isBusy) setImmediate(() => this.send());
    this.isBusy = true;
    return new Promise((answer) => this.waiting.push({ setup, decision, answer }));
  }

  end(result: object): void {
    this.ended.push(result);
  }

  /** Sends what needs no answer, unless a batch is about to take it along. */
  flush(): void {
    if (this.isBusy) return;
    this.tellEnded();
    this.program.flush();
  }

  private tellEnded(): void {
    if (this.ended.length > 0) this.program.tell(JSON.stringify({ type: "ended", games: this.ended }));
    this.ended = [];
  }

  private async send(): Promise<void> {
    const [{ setup }] = this.waiting;
    const batch: Question[] = [];
    const later: Question[] = [];
    for (const question of this.waiting)
      (batch.length < this.largest && question.setup.json === setup.json ? batch : later).push(question);
    this.waiting = later;
    this.lastSize = batch.length;
    this.tellEnded();
    const entries = await this.exchange(setup, batch);
    if (Array.isArray(entries)) for (const [index, { answer }] of batch.entries()) answer({ entry: entries[index] });
    else {
      this.failure = entries;
      this.program.kill();
      for (const { answer } of [...batch, ...this.waiting.splice(0)]) answer(entries);
    }
    setImmediate(() => {
      this.isBusy = this.waiting.length > 0;
      if (this.isBusy) void this.send();
      else this.flush();
    });
  }

  private async exchange({ json, limits }: Setup, batch: readonly Question[]): Promise<unknown[] | Failure> {
    const { program } = this;
    const decisions = JSON.stringify(batch.map(({ decision }) => decision));
    let line = await program.ask(`{"type":"batch",${json},"decisions":${decisions}}`, limits);
    if (typeof line === "string" && program.isFirstLine && parseHello(line)) line = await program.listenAgain(limits);
    if (typeof line !== "string") return line;
    const entries = tryParseJson(line);
    if (Array.isArray(entries) && entries.length === batch.length) return program.extraLines() ?? entries;
    const fix = "Print a JSON list with one move for each decision";
    return program.afterRubbish(failure("illegal", `it answered ${quote(line)}. ${fix}`, "restart"));
  }
}
