import { resolve } from "node:path";
import type { Entrant, TimeLimits } from "../bots/entrant.js";
import { codeFiles } from "../bots/inputs.js";
import type { Catalog } from "../bots/strategy.js";
import type { Rules } from "../core/index.js";
import { InputError } from "../io/errors.js";
import { type Entry, type EntryOptions, enter } from "./entrants.js";
import type { Executor, Job, Outputs } from "./job.js";
import { usableCores } from "./workers/cores.js";
import { type InlineOptions, inlineExecutor } from "./workers/inline.js";
import { Pool } from "./workers/pool.js";

/** Roughly how many games this thread can play in the time that worker threads take to start. */
const SMALL_JOB_GAMES = 30_000;
/** For each worker and each entrant: roughly the games after which thorough compiling has paid for itself. */
const LONG_JOB_GAMES = 250_000;

export interface ArenaOptions {
  readonly catalog: Catalog;
  /** Whether a strategy of the catalog is an object of the caller's, which no other thread has. */
  isObject?(name: string): boolean;
  readonly limits: TimeLimits;
  /** By default, all cores. */
  readonly workers?: number;
  /** The games that each worker keeps going while their bots wait. */
  readonly concurrency?: number;
  /** The URL of a Redis, for playing on other machines. */
  readonly queue?: string;
  /** Whether an object that remembers its games is dealt as any other, because its memory is what is tested. */
  readonly allowsMemory?: boolean;
  readonly signal?: AbortSignal;
  warn(message: string): void;
  onProgress?(games: number, total: number): void;
}

/** Where strategies are loaded and games are played. It starts nothing before it is needed, and must be closed. */
export class Arena {
  readonly workers: number;
  readonly pool: Pool;
  readonly limits: TimeLimits;
  private readonly executors: Executor[];
  private readonly entered: { readonly path: string; readonly entrant: Entrant }[] = [];

  constructor(readonly options: ArenaOptions) {
    this.workers = options.workers ?? usableCores();
    this.pool = new Pool(options.catalog.workerScript, this.workers, options);
    this.limits = options.limits;
    this.executors = [this.pool];
  }

  get hasObjects(): boolean {
    return Object.keys(this.options.catalog.strategies).some((name) => this.isObject(name));
  }

  private isObject(name: string): boolean {
    const { catalog, isObject } = this.options;
    return Object.hasOwn(catalog.strategies, name) && isObject?.(name) === true;
  }

  async enter(texts: readonly string[], rules: Rules, options: EntryOptions = {}): Promise<Entry[]> {
    const entries = await enter(texts, this, rules, options);
    this.entered.push(...entries.map(({ text, entrant }) => ({ path: resolve(options.folder ?? ".", text), entrant })));
    return entries;
  }

  /** The paths of the files that the strategies entered so far come from, tuned files among them, or read. */
  inputFiles(): string[] {
    return this.entered.flatMap(({ path, entrant }) => [path, ...codeFiles(entrant)]);
  }

  async executorFor(
    { entrants }: Job,
    games: number,
    outputs?: Outputs,
    openLesson?: InlineOptions["openLesson"],
  ): Promise<Executor> {
    this.pool.hasLongJob ||= games >= LONG_JOB_GAMES * this.workers * entrants.length;
    const { catalog, workers = 1, queue, warn, allowsMemory } = this.options;
    const gone = entrants.find(
      ({ source }) => source.kind === "builtin" && !Object.hasOwn(catalog.strategies, source.name),
    );
    if (gone) {
      throw new InputError(
        `${gone.label} was an object in the program that made this run, so it cannot play here. Run that again with record: true.`,
      );
    }
    if (queue !== undefined) {
      const executor = await (await import("./queue/coordinator.js")).Coordinator.connect(queue, warn);
      this.executors.push(executor);
      return executor;
    }
    const isQuick = entrants.every(({ source }) => source.kind === "builtin" && !catalog.slow.includes(source.name));
    const needsThreads = outputs?.luck || outputs?.facts?.some(({ file }) => file);
    if (!this.hasObjects && !(isQuick && !needsThreads && games <= SMALL_JOB_GAMES && workers === 1)) return this.pool;
    const inline = inlineExecutor(catalog.strategies, {
      concurrency: this.hasObjects ? this.options.concurrency : 1,
      mayRemember: ({ source }) => !allowsMemory && (source.kind === "file" || this.isObject(source.name)),
      openLesson,
    });
    this.executors.push(inline);
    return inline;
  }

  /** Runs `work` on one worker that has played nothing yet, so that no strategy remembers an earlier game. */
  withFreshWorker<Result>(work: (fresh: Arena) => Promise<Result>): Promise<Result> {
    const fresh = new Arena({ ...this.options, workers: 1, concurrency: 1, allowsMemory: true, onProgress: undefined });
    return work(fresh).finally(() => fresh.close());
  }

  async close(): Promise<void> {
    await Promise.all(this.executors.map((executor) => executor.close()));
  }
}
