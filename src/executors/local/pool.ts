import { InputError } from "../../input/errors.js";
import { LOADING } from "../../sim/heartbeat.js";
import type { Chunk, ChunkResult, Executor } from "../../sim/job.js";
import type { Fault } from "../../sim/strikes.js";
import { ProcessStation } from "./process-worker.js";
import { type ChunkTask, type Loss, type Outcome, type Station, sourcesOf, type Task } from "./tasks.js";
import { ThreadStation } from "./thread-worker.js";
import { playerAt } from "./watchdog.js";

/** Enough to keep the others busy while one thread is slow with the chunk that is due next. */
const CHUNKS_PER_THREAD = 4;
const UNEXPLAINED_LOSSES = 2;

/** The fault that explains a lost thread, if a user's file was running. */
function verdictOn(task: ChunkTask, { failure, reading }: Loss): Fault | undefined {
  if (!reading) return undefined;
  const player = playerAt(task, reading);
  if (task.chunk.entrants[player].source.kind !== "file") return undefined;
  const isLoading = reading.game === LOADING;
  const game = task.chunk.firstGame + (isLoading ? 0 : reading.game);
  return { ...failure, toll: isLoading ? "load" : failure.toll, game, player, step: reading.step, isForfeit: false };
}

/** Worker threads, started as they are needed, and replaced when they are lost. */
export class Pool implements Executor {
  readonly capacity: number;
  readonly chunkSeconds = 0.1;
  private readonly stations = new Set<Station>();
  private readonly idle: Station[] = [];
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

  /** A lost thread takes its counts with it, so the chunk is played again, with the fault as a verdict. */
  play(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined> {
    return this.inTurn(async () => {
      let task: ChunkTask = { type: "chunk", chunk };
      for (let unexplained = 0; ; ) {
        const outcome = await this.attempt(task, signal);
        if (!outcome || "reply" in outcome) return outcome?.reply;
        const verdict = verdictOn(task, outcome.loss);
        if (!verdict && outcome.loss.failure.kind === "timeout") {
          const names = chunk.entrants.map(({ label }) => label).join(", ");
          throw new InputError(`at the table of ${names}, ${outcome.loss.failure.message}.`);
        }
        if (verdict) task = { ...task, chunk: { ...chunk, verdicts: [verdict, ...task.chunk.verdicts] } };
        else if (++unexplained > UNEXPLAINED_LOSSES)
          throw new Error(`a worker failed: ${outcome.loss.failure.message}`);
      }
    });
  }

  async close(): Promise<void> {
    for (const station of this.stations) this.retire(station);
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
    const station = this.stationFor(task);
    const abandon = (): void => this.retire(station);
    signal?.addEventListener("abort", abandon);
    const outcome = await station.perform(task);
    signal?.removeEventListener("abort", abandon);
    if ("loss" in outcome) this.retire(station);
    else if (this.stations.has(station)) this.idle.push(station);
    return signal?.aborted ? undefined : (outcome as Outcome<Given["type"]>);
  }

  private stationFor(task: Task): Station {
    const hasFiles = sourcesOf(task).some(({ kind }) => kind === "file");
    const index = this.idle.findLastIndex((station) => !hasFiles || station instanceof ProcessStation);
    if (index >= 0) return this.idle.splice(index, 1)[0];
    if (this.stations.size >= this.size) this.retire(this.idle.pop() as Station);
    const station = hasFiles ? new ProcessStation(this.script) : new ThreadStation(this.script);
    this.stations.add(station);
    return station;
  }

  private retire(station: Station): void {
    if (!this.stations.delete(station)) return;
    const stopped = station.stop().finally(() => this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }
}
