import { InputError } from "../../input/errors.js";
import { factFailure } from "../../sim/facts/user-facts.js";
import { LOADING } from "../../sim/heartbeat.js";
import type { Chunk, ChunkResult, Executor } from "../../sim/job.js";
import type { Fault } from "../../sim/strikes.js";
import { ProcessWorker } from "./process-worker.js";
import {
  type BotWorker,
  type ChunkTask,
  factAt,
  type Outcome,
  sourcesOf,
  type Task,
  type WorkerDeath,
} from "./tasks.js";
import { ThreadWorker } from "./thread-worker.js";
import { playerAt } from "./watchdog.js";

/** Enough to keep the others busy while one thread is slow with the chunk that is due next. */
const CHUNKS_PER_THREAD = 4;
const UNEXPLAINED_DEATHS = 2;

/** The fault that explains a lost thread, if a user's file was running. */
function knownFaultOf(task: ChunkTask, { failure, reading }: WorkerDeath): Fault | undefined {
  if (!reading) return undefined;
  const player = playerAt(task, reading);
  if (task.chunk.entrants[player].source.kind !== "file") return undefined;
  const isLoading = reading.game === LOADING;
  const game = task.chunk.firstGame + (isLoading ? 0 : reading.game);
  return {
    ...failure,
    severity: isLoading ? "load" : failure.severity,
    game,
    player,
    step: reading.step,
    isForfeit: false,
  };
}

/** A fault of a strategy is a result, but nothing can stand in for a fact that failed. */
function checkInput(task: ChunkTask, { failure, reading, isBadInput }: WorkerDeath): void {
  if (isBadInput) throw new InputError(failure.message);
  const fact = factAt(task, reading);
  if (fact && reading)
    throw factFailure(fact, reading.game === LOADING ? LOADING : task.chunk.firstGame + reading.game, failure.message);
}

/** Worker threads, started as they are needed, and replaced when they are lost. */
export class Pool implements Executor {
  readonly capacity: number;
  readonly chunkSeconds = 0.1;
  private readonly workers = new Set<BotWorker>();
  private readonly idle: BotWorker[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly stopping = new Set<Promise<void>>();
  private free: number;

  constructor(
    private readonly script: string,
    private readonly size: number,
  ) {
    this.capacity = size * CHUNKS_PER_THREAD;
    this.free = size;
  }

  /** Gives undefined if the signal comes first. */
  async perform<Given extends Task>(task: Given, signal?: AbortSignal): Promise<Outcome<Given["type"]> | undefined> {
    return this.inTurn(() => this.attempt(task, signal));
  }

  /** A lost thread takes its counts with it, so the chunk is played again, with the fault as a knownFault. */
  play(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined> {
    return this.inTurn(async () => {
      let task: ChunkTask = { type: "chunk", chunk };
      for (let unexplained = 0; ; ) {
        const outcome = await this.attempt(task, signal);
        if (!outcome || "reply" in outcome) return outcome?.reply;
        checkInput(task, outcome.death);
        const knownFault = knownFaultOf(task, outcome.death);
        if (!knownFault && outcome.death.failure.kind === "timeout") {
          const names = chunk.entrants.map(({ label }) => label).join(", ");
          throw new InputError(`at the table of ${names}, ${outcome.death.failure.message}.`);
        }
        if (knownFault) task = { ...task, chunk: { ...chunk, knownFaults: [knownFault, ...task.chunk.knownFaults] } };
        else if (++unexplained > UNEXPLAINED_DEATHS)
          throw new Error(`a worker failed: ${outcome.death.failure.message}`);
      }
    });
  }

  async close(): Promise<void> {
    for (const worker of this.workers) this.retire(worker);
    this.idle.length = 0;
    await Promise.all(this.stopping);
  }

  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }

  private async attempt<Given extends Task>(
    task: Given,
    signal?: AbortSignal,
  ): Promise<Outcome<Given["type"]> | undefined> {
    if (signal?.aborted) return undefined;
    const worker = this.workerFor(task);
    const abandon = (): void => this.retire(worker);
    signal?.addEventListener("abort", abandon);
    const outcome = await worker.perform(task);
    signal?.removeEventListener("abort", abandon);
    if ("death" in outcome) this.retire(worker);
    else if (this.workers.has(worker)) this.idle.push(worker);
    return signal?.aborted ? undefined : (outcome as Outcome<Given["type"]>);
  }

  private workerFor(task: Task): BotWorker {
    const hasFiles = sourcesOf(task).some(({ kind }) => kind === "file");
    const index = this.idle.findLastIndex((worker) => !hasFiles || worker instanceof ProcessWorker);
    if (index >= 0) return this.idle.splice(index, 1)[0];
    if (this.workers.size >= this.size) this.retire(this.idle.pop() as BotWorker);
    const worker = hasFiles ? new ProcessWorker(this.script) : new ThreadWorker(this.script);
    this.workers.add(worker);
    return worker;
  }

  private retire(worker: BotWorker): void {
    if (!this.workers.delete(worker)) return;
    const stopped = worker.stop().finally(() => this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }
}
