import { going, TOO_LATE, within } from "../../bots/deadline.js";
import type { Source } from "../../bots/entrant.js";
import { requireUnchanged } from "../../bots/inputs.js";
import type { Loader } from "../../bots/loader.js";
import { SHARED } from "../../bots/programs.js";
import type { Loaded } from "../../bots/seated-bot.js";
import { Turns } from "../../bots/turns.js";
import type { Chunk, ChunkResult } from "../job.js";
import { IsolatedBot } from "../workers/isolated-bot.js";
import type { BotWorker, ChunkTask, Isolation } from "../workers/tasks.js";
import type { Heartbeat } from "./heartbeat.js";
import { copyAt, playChunk } from "./play-chunk.js";

/** The most games at once for bots that need a process or a thread for each. A lane is one set of those. */
const LANES = 4;
/** Past this many chunks side by side, each reports only its share of the time, or they would be cut too small. */
const SIDE_BY_SIDE = 4;
/** Leaves the watchdog, which can say more, the first word on a file that does not finish loading. */
const LOADING_GRACE_MILLISECONDS = 2000;

/** Plays one thread's chunks, several at once if they wait for their bots, and finds each the processes that it needs. */
export class ChunkRunner {
  private readonly lanes = new Turns(LANES);
  private readonly isolated = new Map<number, { readonly table: string; readonly bots: IsolatedBot[] }>();

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
    private readonly startWorker?: (isolation: Isolation) => BotWorker,
  ) {}

  play(task: ChunkTask, id = 0): Promise<ChunkResult> {
    const programs = task.chunk.entrants.map(({ source }) => source).filter(({ kind }) => kind === "program");
    if (programs.length === 0 && !task.isolation) return this.playIn(0, task, id);
    const alone = (): Promise<ChunkResult> => this.lanes.run((lane) => this.playIn(lane, task, id));
    if (!task.isConcurrent || task.isolation) return alone();
    return this.loader.programs.sharing(programs, () => this.playIn(SHARED, task, id), alone);
  }

  async close(): Promise<void> {
    await Promise.all([this.loader.close(), ...[...this.isolated.keys()].map((lane) => this.dismiss(lane))]);
  }

  private async playIn(lane: number, task: ChunkTask, id: number): Promise<ChunkResult> {
    const { chunk } = task;
    const { loader } = this;
    const startsBefore = loader.starts;
    const bots = task.isolation && (await this.isolatedBots(lane, task, task.isolation));
    const load = async (source: Source, copy?: number): Promise<Loaded> => {
      if (source.kind !== "file") return loader.load(source, copy, lane);
      if (!bots) return this.loadFile(source, copy, chunk);
      const player = chunk.entrants.findIndex((one, index) => one.source === source && copyAt(chunk, index) === copy);
      return { remote: bots[player].joinTable(chunk.entrants[player], chunk) };
    };
    const gamesBefore = ++going.games;
    try {
      const result = await playChunk(chunk, { load, exportsOf: (file) => loader.exportsOf(file) }, this.heartbeat, id);
      if (loader.starts !== startsBefore && !chunk.allowsEdits) requireUnchanged(codeOf(chunk));
      return { ...result, seconds: result.seconds * Math.min(1, SIDE_BY_SIDE / Math.max(gamesBefore, going.games)) };
    } finally {
      going.games--;
      if (task.isTrial) await this.dismiss(lane);
    }
  }

  private async loadFile(source: Source, copy: number | undefined, { limits }: Chunk): Promise<Loaded> {
    const loaded = await within(limits.load + LOADING_GRACE_MILLISECONDS, this.loader.load(source, copy));
    if (loaded === TOO_LATE) throw new Error(`loading did not end within ${limits.load} ms`);
    return loaded;
  }

  /** A lane keeps the workers of one table. They start when they are first asked something. */
  private async isolatedBots(
    lane: number,
    { chunk, isTrial }: ChunkTask,
    isolation: Isolation,
  ): Promise<IsolatedBot[]> {
    const table = JSON.stringify([isolation, isTrial, chunk.entrants.map(({ source }) => source)]);
    const kept = this.isolated.get(lane);
    if (kept?.table === table) return kept.bots;
    await this.dismiss(lane);
    const start = (): BotWorker => {
      this.loader.starts++;
      return this.startWorker?.(isolation) as BotWorker;
    };
    const bots = chunk.entrants.map(() => new IsolatedBot(start));
    this.isolated.set(lane, { table, bots });
    return bots;
  }

  private async dismiss(lane: number): Promise<void> {
    const bots = this.isolated.get(lane)?.bots ?? [];
    this.isolated.delete(lane);
    await Promise.all(bots.map((bot) => bot.close()));
  }
}

function codeOf({ entrants, outputs }: Chunk): Parameters<typeof requireUnchanged>[0] {
  return [...entrants, ...(outputs.facts ?? []).flatMap(({ file }) => file ?? [])];
}
