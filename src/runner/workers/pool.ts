import pLimit, { type LimitFunction } from "p-limit";
import type { Failure } from "../../bots/entrant.js";
import { Interrupted } from "../../io/errors.js";
import type { Chunk, ChunkResult, Executor } from "../job.js";
import type { Fault } from "../strikes.js";
import { fileNames, findTimeout, throwIfFatal, trialTask } from "./blame.js";
import {
  type ChunkTask,
  type CommandInput,
  filesInThread,
  type Handler,
  type InspectTask,
  type Isolation,
  type Outcome,
  type Replies,
  type Task,
  type WorkerDeath,
} from "./tasks.js";
import { type Attempt, Workers } from "./workers.js";

/** Enough to keep the others busy while one is slow with the chunk that is due next. */
export const CHUNKS_PER_PLACE = 4;
const UNEXPLAINED_DEATHS = 2;

export interface PoolOptions {
  /** The games that each worker keeps going. */
  readonly concurrency?: number;
  warn?(message: string): void;
}

/** What the tries at one chunk have led to so far. */
interface Tries {
  chunk: Chunk;
  wantsUnused: boolean;
  unexplained: number;
}

/** Whether the trouble may come from a worker's earlier tasks, and a new worker has not been tried yet. */
const mayBeLeftOver = ({ wasUsed, files }: Attempt, { wantsUnused }: Tries): boolean =>
  wasUsed && files.length > 0 && !wantsUnused;

const mayIsolate = ({ chunk, isolation }: ChunkTask): boolean => filesAt(chunk).length > 0 && isolation !== "process";

const filesAt = ({ entrants }: Chunk): Chunk["entrants"] => entrants.filter(({ source }) => source.kind === "file");
const tableKey = (chunk: Chunk): string => JSON.stringify(filesAt(chunk).map(({ source }) => source));

/**
 * Plays chunks on workers. The files at a table share a thread, which is fast, until something shows that one may have
 * harmed another. That chunk is then played again, if need be with each file in a thread or a process of its own.
 */
export class Pool implements Executor {
  /** Whether there are enough games to repay the slowest and best compilation. */
  hasLongJob = false;
  readonly capacity: number;
  readonly chunkSeconds = 0.1;
  /** All that users' files have been seen to change, as in "Object.prototype.clone". */
  readonly changedGlobals = new Set<string>();
  private readonly workers: Workers;
  private readonly oneEach: LimitFunction;
  private readonly severalEach: LimitFunction | undefined;
  private readonly isolated = new Map<string, Isolation>();
  /** The hashes of bots that have been shown to, which spares them the wait for another trial. */
  private readonly timesOutAlone = new Set<string>();
  private readonly warned = new Set<string>();

  constructor(
    script: string,
    size: number,
    private readonly options: PoolOptions = {},
  ) {
    const { concurrency = 1 } = options;
    this.capacity = size * concurrency * CHUNKS_PER_PLACE;
    this.workers = new Workers(script, size);
    this.oneEach = pLimit(size);
    this.severalEach = concurrency > 1 ? pLimit(size * concurrency) : undefined;
  }

  /** Throws `Interrupted` if the signal comes first. */
  perform<Given extends Task>(task: Given, signal?: AbortSignal): Promise<Outcome<Given["type"]>> {
    return this.oneEach(async () => {
      const first = await this.attempt(task, signal);
      const hasGoneWrong = first && (first.hasSharedGlobals || "death" in first.outcome);
      const mayBeAnothersFault = hasGoneWrong && first.files.length > filesInThread(task).length;
      const last = mayBeAnothersFault ? await this.attempt(task, signal, true) : first;
      if (!last) throw new Interrupted();
      return last.outcome as Outcome<Given["type"]>;
    });
  }

  /** What a user's file or program declares, or why it cannot load. */
  async inspect<Given extends InspectTask>(
    task: Given,
    signal?: AbortSignal,
  ): Promise<Replies[Given["type"]] | Failure> {
    const outcome = await this.perform(task, signal);
    return "reply" in outcome ? outcome.reply : { ...outcome.death.failure, severity: "load" };
  }

  /** Has a worker do a command's own work. */
  call<Input extends CommandInput, Reply>(
    { name }: Handler<Input, Reply>,
    input: Input,
    signal?: AbortSignal,
  ): Promise<{ reply: Reply } | { death: WorkerDeath }> {
    return this.perform({ ...input, type: "command", handler: name }, signal) as Promise<{ reply: Reply }>;
  }

  play(chunk: Chunk, signal?: AbortSignal): Promise<ChunkResult | undefined> {
    const mayWait = chunk.entrants.some(({ source }) => source.kind !== "builtin");
    return ((mayWait && this.severalEach) || this.oneEach)(() => this.playUntilSound(chunk, signal));
  }

  close(): Promise<void> {
    return this.workers.close();
  }

  /** A lost worker takes its counts with it, so the chunk is played again, with any fault that it has shown as known. */
  private async playUntilSound(chunk: Chunk, signal?: AbortSignal): Promise<ChunkResult | undefined> {
    const [isConcurrent, isOfLongJob] = [this.severalEach !== undefined, this.hasLongJob];
    const tries: Tries = { chunk, wantsUnused: false, unexplained: 0 };
    for (;;) {
      const isolation = this.isolated.get(tableKey(chunk));
      const task: ChunkTask = { type: "chunk", chunk: tries.chunk, isConcurrent, isOfLongJob, isolation };
      const attempt = await this.attempt(task, signal, tries.wantsUnused);
      if (!attempt) return undefined;
      const { outcome } = attempt;
      if (outcome.hasOutgrownMemory) this.warnOfLeak(attempt);
      if ("death" in outcome) await this.afterDeath(task, outcome.death, attempt, tries, signal);
      else if (!attempt.hasSharedGlobals || !this.afterSharedGlobals(task, attempt, tries))
        return outcome.reply as ChunkResult;
    }
  }

  /** It says whether to play again. Once the bots are apart, only a file of facts can have changed anything. */
  private afterSharedGlobals(task: ChunkTask, attempt: Attempt, tries: Tries): boolean {
    tries.wantsUnused = mayBeLeftOver(attempt, tries);
    if (tries.wantsUnused) return true;
    if (task.isolation || !mayIsolate(task)) return false;
    this.isolate(task, "thread", `changes ${attempt.outcome.changes?.names[0]}, which is global`);
    return true;
  }

  /** Takes the cheapest step that may get the chunk played: charging a bot, a new worker, or isolation. */
  private async afterDeath(
    task: ChunkTask,
    death: WorkerDeath,
    attempt: Attempt,
    tries: Tries,
    signal?: AbortSignal,
  ): Promise<void> {
    const mayRetry = mayBeLeftOver(attempt, tries);
    const isOwnDoing = death.isBadInput ? !attempt.hasSharedGlobals : attempt.files.length <= 1;
    throwIfFatal(task, death, attempt, isOwnDoing || !(mayRetry || mayIsolate(task)));
    const fault = mayIsolate(task) ? await this.faultBehind(task, death, attempt, signal) : undefined;
    if (signal?.aborted) return;
    const isTimeout = death.failure.kind === "timeout";
    if (fault) tries.chunk = { ...task.chunk, knownFaults: [fault, ...task.chunk.knownFaults] };
    else if (mayRetry && !(isTimeout && mayIsolate(task))) {
      tries.wantsUnused = true;
      if (death.failure.severity === "stall" && !isTimeout) this.warnOfLeak(attempt);
    } else if (mayIsolate(task)) {
      // Threads share their process's memory.
      const isThreadEnough = (isTimeout || attempt.hasSharedGlobals) && !task.isolation;
      this.isolate(task, isThreadEnough ? "thread" : "process", "has stopped a worker");
    } else if (++tries.unexplained > UNEXPLAINED_DEATHS) throw new Error(`a worker failed: ${death.failure.message}`);
  }

  /** The fault that explains a death, if the bot that was running has it when it is alone too. */
  private async faultBehind(
    task: ChunkTask,
    death: WorkerDeath,
    attempt: Attempt,
    signal?: AbortSignal,
  ): Promise<Fault | undefined> {
    const hashBehind = ({ player }: Fault): string => task.chunk.entrants[player].hash;
    const timeout = findTimeout(task, death);
    if (timeout && (attempt.files.length <= 1 || this.timesOutAlone.has(hashBehind(timeout)))) return timeout;
    if (!death.reading) return undefined;
    const outcome = (await this.attempt(trialTask(task, death.reading), signal))?.outcome;
    const [fault] = outcome && "reply" in outcome ? (outcome.reply as ChunkResult).faults : [];
    if (fault?.kind === "timeout") this.timesOutAlone.add(hashBehind(fault));
    const isKnown = task.chunk.knownFaults.some(({ game }) => game === fault?.game);
    return fault && fault.severity !== "none" && !isKnown ? { ...fault, isErratic: undefined } : undefined;
  }

  /** A task that was only lost along with another is tried again. */
  private async attempt(task: Task, signal?: AbortSignal, wantsUnused = false): Promise<Attempt | undefined> {
    for (;;) {
      const attempt = await this.workers.attempt(task, signal, wantsUnused);
      for (const name of attempt?.outcome.changes?.names ?? []) this.changedGlobals.add(name);
      if (!attempt || !("death" in attempt.outcome) || !attempt.outcome.death.isCalledOff) return attempt;
    }
  }

  private isolate({ chunk }: ChunkTask, isolation: Isolation, reason: string): void {
    if (this.isolated.get(tableKey(chunk)) !== "process") this.isolated.set(tableKey(chunk), isolation);
    const names = filesAt(chunk).map(({ label }) => label);
    this.warn(
      `${names.join(" or ")} ${reason}, so each file at that table plays in a ${isolation} of its own, which is slow.`,
    );
  }

  private warnOfLeak({ files }: Attempt): void {
    const names = fileNames(files);
    this.warn(`a worker was replaced, as its memory was filling up. Does ${names} keep more with each game?`);
  }

  private warn(message: string): void {
    if (!this.warned.has(message)) this.options.warn?.(message);
    this.warned.add(message);
  }
}
