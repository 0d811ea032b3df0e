import pLimit from "p-limit";
import { TOO_LATE, underWay, within } from "../../bots/deadline.js";
import type { Entrant, Source } from "../../bots/entrant.js";
import { requireUnchanged } from "../../bots/inputs.js";
import type { Loader } from "../../bots/loader.js";
import { Program } from "../../bots/program.js";
import { BatchFailure, ProgramPlayer, SharedProgram } from "../../bots/program-player.js";
import type { Hello } from "../../bots/protocol.js";
import type { Loaded } from "../../bots/seated-bot.js";
import { type ChunkResult, codeIn } from "../job.js";
import { gamesPerDeal } from "../seating.js";
import type { BotWorker } from "../workers/bot-worker.js";
import { IsolatedBot } from "../workers/isolated-bot.js";
import type { ChunkTask, Isolation } from "../workers/tasks.js";
import { Copies, type Copy, type CopyKind, type CopySet } from "./copies.js";
import type { Heartbeat } from "./heartbeat.js";
import { type ChunkHost, playChunk } from "./play-chunk.js";

/** The most chunks at once for bots that need a process or a thread for each game. */
const EXCLUSIVE_CHUNKS = 4;
/** Past this many chunks side by side, each reports only its share of the time, or they would be cut too small. */
const SIDE_BY_SIDE = 4;
/** Leaves the watchdog, which can say more, the first word on a file that does not finish loading. */
const LOADING_GRACE_MILLISECONDS = 2000;
/** A program's other processes start when they are first needed, as many at once could miss their time limit. */
const PROCESSES_STARTED_AHEAD = 2;

const KINDS = {
  builtIn: { isExclusive: false, mostIdle: 0 },
  file: { isExclusive: false, mostIdle: 512 },
  isolatedFile: { isExclusive: true, mostIdle: 8 },
  program: { isExclusive: true, mostIdle: 128 },
  sharedProgram: { isExclusive: false, mostIdle: 128 },
} as const satisfies Record<string, CopyKind>;

export interface ChunkRunnerOptions extends Pick<ChunkHost, "openLesson"> {
  startWorker?(isolation: Isolation): BotWorker;
}

/** What one call of `play` adds to its task. */
type Call = Pick<ChunkHost, "task" | "onGame">;

/** Plays one thread's chunks, several at once if they wait for their bots, and finds each the copies that it needs. */
export class ChunkRunner {
  /** How many copies of users' files have run on this thread, where they all have the same globals. */
  fileCopies = 0;
  private readonly copies = new Copies();
  private readonly exclusive = pLimit(EXCLUSIVE_CHUNKS);
  /** By program: the end of its first chunk, by which it has shown its protocol. */
  private readonly introductions = new Map<string, Promise<unknown>>();
  /** Those of the programs that take batches. */
  private readonly hellos = new Map<string, Hello>();

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
    private readonly options: ChunkRunnerOptions = {},
  ) {}

  /** Games that wait share their programs' processes if all take batches, and unless a batch fails. */
  play(task: ChunkTask, call: Call): Promise<ChunkResult> {
    const sources = task.chunk.entrants.map(({ source }) => source);
    const programs = sources.filter(({ kind }) => kind === "program").map(sourceKey);
    if (programs.length === 0 && !task.isolation) return this.playWithCopies(task, call);
    const alone = (): Promise<ChunkResult> => this.exclusive(() => this.playWithCopies(task, call));
    if (!task.isConcurrent || task.isolation) return alone();
    const result = Promise.allSettled(programs.map((key) => this.introductions.get(key))).then(() => {
      if (!programs.every((key) => this.hellos.has(key))) return alone();
      const shared = this.playWithCopies(task, call, true);
      return shared.catch((error: unknown) => (error instanceof BatchFailure ? alone() : Promise.reject(error)));
    });
    for (const key of programs) if (!this.introductions.has(key)) this.introductions.set(key, result);
    return result;
  }

  async close(): Promise<void> {
    await Promise.all([this.loader.close(), this.copies.close()]);
  }

  private async playWithCopies(task: ChunkTask, call: Call, isShared = false): Promise<ChunkResult> {
    const { chunk } = task;
    const { loader, heartbeat } = this;
    const startsBefore = loader.starts;
    const gamesBefore = ++underWay.games;
    const sets = chunk.entrants.map((entrant) => this.borrow(entrant, task, isShared));
    const copies = sets.map((set) => set.copies);
    const { openLesson } = this.options;
    try {
      const result = await playChunk(chunk, { ...call, copies, loader, heartbeat, openLesson });
      if (loader.starts !== startsBefore && !chunk.allowsEdits) requireUnchanged(codeIn(chunk));
      return { ...result, seconds: result.seconds * Math.min(1, SIDE_BY_SIDE / Math.max(gamesBefore, underWay.games)) };
    } finally {
      underWay.games--;
      for (const set of sets) this.copies.giveBack(set, task.isTrial);
    }
  }

  private borrow({ source, label }: Entrant, task: ChunkTask, isShared: boolean): CopySet {
    const { chunk, isolation, isTrial } = task;
    const owner = JSON.stringify([source, label, isolation, isTrial, chunk.isRerun]);
    const perDeal = gamesPerDeal(chunk.duplicate, chunk.entrants.length, chunk.everyOrder);
    const borrow = (kind: CopyKind, make: (index: number) => Copy, count = perDeal): CopySet =>
      this.copies.borrow({ owner, kind, count, make }, chunk);
    // A built-in strategy remembers nothing, an object cannot be copied, and an isolated bot keeps its own copies.
    if (source.kind === "builtin")
      return borrow(KINDS.builtIn, () => ({ load: () => this.loader.freshCopy(source) }), 1);
    if (source.kind === "file" && isolation) return borrow(KINDS.isolatedFile, () => this.isolatedFile(isolation), 1);
    if (source.kind === "file") return borrow(KINDS.file, () => this.file(source));
    if (isShared) return borrow(KINDS.sharedProgram, () => this.sharedProgram(source));
    return borrow(KINDS.program, (index) => this.program(source, index < PROCESSES_STARTED_AHEAD));
  }

  private file(source: Source): Copy {
    let loaded: Promise<Loaded> | undefined;
    const load = async (limit: number): Promise<Loaded> => {
      this.fileCopies++;
      this.loader.starts++;
      const copy = await within(limit + LOADING_GRACE_MILLISECONDS, this.loader.freshCopy(source));
      if (copy === TOO_LATE) throw new Error(`loading did not end within ${limit} ms`);
      return copy;
    };
    return { load: (_entrant, { limits }) => (loaded ??= load(limits.load)) };
  }

  private isolatedFile(isolation: Isolation): Copy {
    const bot = new IsolatedBot(() => {
      this.loader.starts++;
      return this.options.startWorker?.(isolation) as BotWorker;
    });
    return { load: async (entrant, chunk) => ({ remote: bot.joinTable(entrant, chunk) }), close: () => bot.close() };
  }

  private program(source: Source, startsAhead: boolean): Copy {
    const onHello = (hello: Hello): unknown => this.hellos.set(sourceKey(source), hello);
    const remote = new ProgramPlayer(() => this.launch(source), { onHello });
    const load = async (): Promise<Loaded> => {
      if (startsAhead) remote.startProcess();
      return { remote };
    };
    return { load, close: () => remote.close() };
  }

  private sharedProgram(source: Source): Copy {
    const launch = (): Program => this.launch(source);
    const shared = new SharedProgram(launch, this.hellos.get(sourceKey(source)) as Hello);
    return { load: async () => ({ remote: new ProgramPlayer(launch, { shared }) }), close: () => shared.close() };
  }

  private launch(source: Source): Program {
    this.loader.starts++;
    return new Program(source);
  }
}

const sourceKey = (source: Source): string => JSON.stringify(source);
