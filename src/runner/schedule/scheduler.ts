import { InputError } from "../../io/errors.js";
import { type Batch, type Chunk, type ChunkResult, type Executor, type Job, makeChunk, type Outputs } from "../job.js";
import { gamesPerDeal } from "../seating.js";
import type { Tally } from "../tally/tally.js";
import { ChunkSizer } from "./chunk-size.js";
import { advance, isConsistent, noProgress, type Progress, strikesAt } from "./progress.js";

/** A resumed experiment has asked for another batch than the one whose counts were saved. */
export class BatchesChangedError extends InputError {}

/** What a run had played when it stopped. */
export interface Saved {
  readonly progress: Progress;
  /** The next saved tally, if any is left. It may throw `BatchesChangedError`. */
  nextTally(batch: Batch): Tally | undefined;
}

/** Where a run is written down as it goes, and read back from to resume it. */
export interface Journal {
  readonly saved: Saved | undefined;
  /** Comes before `addChunk`, and may take long. If the signal comes first, it adds nothing and gives false. */
  addRecord?(batch: Batch, chunk: Chunk, record: string, signal: AbortSignal): Promise<boolean>;
  addChunk(batch: Batch, chunk: Chunk, result: ChunkResult): void;
  addTally(tally: Tally): void;
  /** Marks a point to resume from: `progress` matches everything that has been added so far. */
  mark(progress: Progress): void;
}

export interface SchedulerOptions {
  readonly executor: Executor;
  readonly outputs: Outputs;
  readonly journal?: Journal;
  readonly signal?: AbortSignal;
  onProgress?(games: number, total: number): void;
}

/** A chunk that has been sent off. */
interface PendingChunk {
  readonly batch: Batch;
  readonly chunk: Chunk;
  readonly control: AbortController;
  readonly result: Promise<ChunkResult | undefined>;
}

/**
 * Plays batches as chunks, and merges them in game order, whatever the order in which they arrive.
 *
 * An experiment is a function of its tallies. So it is resumed by running it again from the start, and handing it
 * the saved tallies until they run out.
 */
export class Scheduler {
  readonly progress: Progress;
  /** Whether the signal came before all was played. */
  wasInterrupted = false;
  private readonly sizer = new ChunkSizer();
  private pending: PendingChunk[] = [];
  private lastMerge = 0;

  /** `expectedGames` is for the progress bar, and may be corrected during the run. */
  constructor(
    readonly job: Job,
    public expectedGames: number,
    private readonly options: SchedulerOptions,
  ) {
    this.progress = options.journal?.saved?.progress ?? noProgress(job);
    options.signal?.addEventListener("abort", () => this.recall());
  }

  /** A tally for each batch, in order. After an interruption the last may be of a part of its batch. */
  async *play(batches: Iterable<Batch>): AsyncGenerator<Tally> {
    const { executor, journal, signal } = this.options;
    const source = batches[Symbol.iterator]();
    let first = source.next();
    for (; !first.done; first = source.next()) {
      const saved = journal?.saved?.nextTally(first.value);
      if (!saved) break;
      yield saved;
    }
    const pieces = this.cut(first, source);
    this.lastMerge = performance.now();
    try {
      while (!this.wasInterrupted) {
        while (this.pending.length < executor.capacity) {
          const piece = pieces.next();
          if (piece.done) break;
          this.pending.push(this.launch(...piece.value));
        }
        if (this.pending.length === 0) return;
        const landed = signal?.aborted ? undefined : await this.land();
        const result = landed && (await this.keepRecord(landed));
        this.wasInterrupted = !result;
        const tally = result ? this.merge(result) : this.progress.tally;
        if (tally) yield tally;
      }
    } finally {
      this.recall();
      this.pending = [];
    }
  }

  async playAll(batches: Iterable<Batch>): Promise<Tally[]> {
    const tallies: Tally[] = [];
    for await (const tally of this.play(batches)) tallies.push(tally);
    return tallies;
  }

  /** For work that would mean nothing once an entrant forfeits all its games, such as "tuning". */
  requireAllPlaying(work: string): void {
    const index = this.progress.strikes.findIndex(({ out }) => out);
    if (index < 0) return;
    const [{ label }, { out }] = [this.job.entrants[index], this.progress.strikes[index]];
    throw new InputError(`${work} cannot go on without ${label}, and ${out?.message}. Mend it, and start again.`);
  }

  private *cut(first: IteratorResult<Batch>, rest: Iterator<Batch>): Generator<[Batch, Chunk]> {
    const { job, progress, options } = this;
    let firstGame = progress.games;
    let done = Number(progress.tally?.deals ?? 0);
    for (let next = first; !next.done; next = rest.next(), done = 0) {
      const batch = next.value;
      const whole = makeChunk(job, batch, firstGame, options.outputs);
      const perDeal = gamesPerDeal(job.duplicate, batch.players.length, batch.everyOrder);
      while (done < batch.deals) {
        const deals = Math.min(batch.deals - done, this.sizer.dealsFor(batch, whole, perDeal, options.executor));
        yield [batch, { ...whole, firstGame, firstDeal: batch.firstDeal + done, deals }];
        done += deals;
        firstGame += deals * perDeal;
      }
    }
  }

  private launch(batch: Batch, piece: Chunk): PendingChunk {
    const chunk = { ...piece, strikes: strikesAt(this.progress, batch) };
    const control = new AbortController();
    const result = this.options.executor.play(chunk, control.signal);
    // If the chunk fails, the error is thrown when its turn to be merged comes.
    result.then((played) => played && this.sizer.learn(batch, played)).catch(() => {});
    return { batch, chunk, control, result };
  }

  private recall(): void {
    for (const { control } of this.pending) control.abort();
  }

  /** Waits for the chunk that is next in order. */
  private async land(): Promise<ChunkResult | undefined> {
    for (;;) {
      const { batch, chunk, result } = this.pending[0];
      const played = await result;
      if (!played || isConsistent(this.progress, batch, chunk, played)) return played;
      if (this.options.signal?.aborted) return undefined;
      const knownFaults = played.faults.filter(({ severity }) => severity !== "none");
      this.pending[0] = this.launch(batch, { ...chunk, knownFaults });
    }
  }

  private async keepRecord(result: ChunkResult): Promise<ChunkResult | undefined> {
    const { batch, chunk, control } = this.pending[0];
    const isKept = await this.options.journal?.addRecord?.(batch, chunk, result.record, control.signal);
    return isKept === false ? undefined : result;
  }

  /** Gives the batch's tally if this was its last chunk. */
  private merge(result: ChunkResult): Tally | undefined {
    const { progress, options } = this;
    const { batch, chunk } = this.pending.shift() as PendingChunk;
    const tally = advance(progress, batch, result);
    const now = performance.now();
    tally.microseconds += BigInt(Math.round((now - this.lastMerge) * 1000));
    this.lastMerge = now;
    options.journal?.addChunk(batch, chunk, result);
    const isDone = Number(tally.deals) === batch.deals;
    if (isDone) {
      options.journal?.addTally(tally);
      progress.tally = undefined;
    }
    options.journal?.mark(progress);
    options.onProgress?.(progress.games, this.expectedGames);
    if (result.faults.length > 0) this.dropThoseOut();
    return isDone ? tally : undefined;
  }

  /** Drops the chunks that were sent before an entrant began to forfeit, as they would wait for its timeouts. */
  private dropThoseOut(): void {
    const isStale = ({ batch, chunk }: PendingChunk): boolean =>
      strikesAt(this.progress, batch).some(({ out }, player) => out && !chunk.strikes[player].out);
    for (const { control } of this.pending.filter(isStale)) control.abort();
    this.pending = this.pending.map((sent) => (isStale(sent) ? this.launch(sent.batch, sent.chunk) : sent));
  }
}
