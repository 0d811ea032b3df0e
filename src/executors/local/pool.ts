import { Turns } from "../../bots/turns.js";
import type { Chunk, ChunkResult, Executor } from "../../sim/job.js";
import type { Fault } from "../../sim/strikes.js";
import { certainFaultOf, checkInput, namesOf, trialOf } from "./blame.js";
import { type ChunkTask, filesOf, type Isolation, type Outcome, type Task, type WorkerDeath } from "./tasks.js";
import { type Attempt, Workers } from "./workers.js";

/** Enough to keep the others busy while one is slow with the chunk that is due next. */
export const CHUNKS_PER_PLACE = 4;
const UNEXPLAINED_DEATHS = 2;

export interface PoolOptions {
  /** The games that each worker keeps going. */
  readonly concurrency?: number;
  warn?(message: string): void;
}

const filesAt = ({ entrants }: Chunk): Chunk["entrants"] => entrants.filter(({ source }) => source.kind === "file");
const tableOf = (chunk: Chunk): string => JSON.stringify(filesAt(chunk).map(({ source }) => source));
const namesAt = (chunk: Chunk): string =>
  filesAt(chunk)
    .map(({ label }) => label)
    .join(" or ");

/**
 * Plays chunks on workers. The files at a table share a thread, which is fast, until something shows that one may have
 * harmed another. That chunk is then played again, if need be with each file in a thread or a process of its own.
 */
export class Pool implements Executor {
  readonly capacity: number;
  readonly chunkSeconds = 0.1;
  /** All that users' files have been seen to change, as in "Object.prototype.clone". */
  readonly changedGlobals = new Set<string>();
  private readonly workers: Workers;
  private readonly oneEach: Turns;
  private readonly severalEach: Turns | undefined;
  private readonly isolated = new Map<string, Isolation>();
  private readonly warned = new Set<string>();

  constructor(
    script: string,
    size: number,
    private readonly options: PoolOptions = {},
  ) {
    const { concurrency = 1 } = options;
    this.capacity = size * concurrency * CHUNKS_PER_PLACE;
    this.workers = new Workers(script, size);
    this.oneEach = new Turns(size);
    this.severalEach = concurrency > 1 ? new Turns(size * concurrency) : undefined;
  }

  /** Gives undefined if the signal comes first. */
  perform<Given extends Task>(task: Given, signal?: AbortSignal): Promise<Outcome<Given["type"]> | undefined> {
    return this.oneEach.run(async () => {
      const first = await this.attempt(task, signal);
      const hasGoneWrong = first && (first.isTainted || "death" in first.outcome);
      const mayBeAnothersFault = hasGoneWrong && first.files.length > filesOf(task).length;
      const last = mayBeAnothersFault ? await this.attempt(task, signal, true) : first;
      return last?.outcome as Outcome<Given["type"]> | undefined;
    });
  }

  play(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined> {
    const mayWait = chunk.entrants.some(({ source }) => source.kind !== "builtin");
    return ((mayWait && this.severalEach) || this.oneEach).run(() => this.playUntilSound(chunk, signal));
  }

  close(): Promise<void> {
    return this.workers.close();
  }

  /** A lost worker takes its counts with it, so the chunk is played again, with any fault that it has shown as known. */
  private async playUntilSound(given: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined> {
    const isConcurrent = this.severalEach !== undefined;
    let chunk = given;
    let wantsUnused = false;
    for (let unexplained = 0; ; ) {
      const task: ChunkTask = { type: "chunk", chunk, isConcurrent, isolation: this.isolated.get(tableOf(chunk)) };
      const attempt = await this.attempt(task, signal, wantsUnused);
      if (!attempt) return undefined;
      const { outcome, isTainted } = attempt;
      const mayIsolate = filesAt(chunk).length > 0 && task.isolation !== "process";
      const mayRetry: boolean = attempt.wasUsed && attempt.files.length > 0 && !wantsUnused;
      if (outcome.isBloated) this.warnOfLeak(attempt);
      if ("reply" in outcome) {
        // Once the bots are apart, only a file of facts can have changed anything.
        if (!isTainted || !(mayRetry || (mayIsolate && !task.isolation))) return outcome.reply as ChunkResult;
        if (!mayRetry) this.isolate(task, "thread", `changes ${outcome.changes?.names[0]}, which is global`);
        wantsUnused = mayRetry;
        continue;
      }
      const { death } = outcome;
      const isOwnDoing = death.isBadInput ? !isTainted : attempt.files.length <= 1;
      checkInput(task, death, attempt, isOwnDoing || !(mayRetry || mayIsolate));
      const fault = mayIsolate ? await this.faultBehind(task, death, attempt, signal) : undefined;
      if (signal.aborted) return undefined;
      const isSlow = death.failure.kind === "timeout";
      if (fault) chunk = { ...chunk, knownFaults: [fault, ...chunk.knownFaults] };
      else if (mayRetry && !(isSlow && mayIsolate)) {
        wantsUnused = true;
        if (death.failure.severity === "stall" && !isSlow) this.warnOfLeak(attempt);
      } else if (mayIsolate) {
        const isolation = (isSlow || isTainted) && !task.isolation ? "thread" : "process";
        this.isolate(task, isolation, "has stopped a worker");
      } else if (++unexplained > UNEXPLAINED_DEATHS) throw new Error(`a worker failed: ${death.failure.message}`);
    }
  }

  /** The fault that explains a death, if the bot that was running has it when it is alone too. */
  private async faultBehind(
    task: ChunkTask,
    death: WorkerDeath,
    attempt: Attempt,
    signal: AbortSignal,
  ): Promise<Fault | undefined> {
    const certain = certainFaultOf(task, death, attempt);
    if (certain || !death.reading) return certain;
    const outcome = (await this.attempt(trialOf(task, death.reading), signal))?.outcome;
    const [fault] = outcome && "reply" in outcome ? (outcome.reply as ChunkResult).faults : [];
    const isKnown = task.chunk.knownFaults.some(({ game }) => game === fault?.game);
    return fault && fault.severity !== "none" && !isKnown ? { ...fault, isErratic: undefined } : undefined;
  }

  /** A task that was only lost along with another is tried again. */
  private async attempt(task: Task, signal?: AbortSignal, wantsUnused = false): Promise<Attempt | undefined> {
    for (;;) {
      const attempt = await this.workers.attempt(task, signal, wantsUnused);
      for (const name of attempt?.outcome.changes?.names ?? []) this.changedGlobals.add(name);
      if (!attempt || !("death" in attempt.outcome) || !attempt.outcome.death.isBystander) return attempt;
    }
  }

  private isolate({ chunk }: ChunkTask, isolation: Isolation, reason: string): void {
    if (this.isolated.get(tableOf(chunk)) !== "process") this.isolated.set(tableOf(chunk), isolation);
    this.warn(
      `${namesAt(chunk)} ${reason}, so each file at that table now plays in a ${isolation} of its own, which is slow.`,
    );
  }

  private warnOfLeak({ files }: Attempt): void {
    this.warn(`a worker was replaced, as its memory was filling up. Does ${namesOf(files)} keep more with each game?`);
  }

  private warn(message: string): void {
    if (!this.warned.has(message)) this.options.warn?.(message);
    this.warned.add(message);
  }
}
