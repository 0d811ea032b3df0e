import { Batcher } from "./batcher.js";
import type { Source, TimeLimits } from "./entrant.js";
import { Program } from "./program.js";
import { BatchFailure, ProgramPlayer } from "./program-player.js";
import type { Hello } from "./protocol.js";

/** In place of a lane: the one process that serves all of a thread's games in batches. */
export const SHARED = -1;

const keyOf = (source: Source, ...more: number[]): string => JSON.stringify([source, ...more]);

/** The processes of `cmd:` programs that one thread keeps. */
export class Programs {
  private readonly players = new Map<string, { readonly source: string; readonly player: ProgramPlayer }>();
  private readonly batchers = new Map<string, Batcher>();
  /** By program: the end of its first chunk, by which it has shown its protocol. */
  private readonly introductions = new Map<string, Promise<unknown>>();

  constructor(private readonly onLaunch: () => void) {}

  playerFor(source: Source, copy: number, lane: number): ProgramPlayer {
    const key = keyOf(source, copy, lane);
    const launch = (): Program => {
      this.onLaunch();
      return new Program(source);
    };
    if (lane === SHARED) {
      const old = this.batchers.get(key);
      const batcher =
        old && !old.failure ? old : new Batcher(launch(), this.helloOf(source) as Hello, old?.nextLargest);
      this.batchers.set(key, batcher);
      return new ProgramPlayer(launch, batcher);
    }
    const kept = this.players.get(key) ?? { source: keyOf(source), player: new ProgramPlayer(launch) };
    this.players.set(key, kept);
    return kept.player;
  }

  /** Plays on shared processes if all these programs take batches, and otherwise, or if a batch fails, `alone`. */
  async sharing<Result>(
    sources: readonly Source[],
    shared: () => Promise<Result>,
    alone: () => Promise<Result>,
  ): Promise<Result> {
    const keys = sources.map((source) => keyOf(source));
    const earlier = Promise.allSettled(keys.map((key) => this.introductions.get(key)));
    const result = earlier.then(() => {
      if (!sources.every((source) => this.helloOf(source))) return alone();
      return shared().catch((error: unknown) => (error instanceof BatchFailure ? alone() : Promise.reject(error)));
    });
    for (const key of keys) if (!this.introductions.has(key)) this.introductions.set(key, result);
    return result;
  }

  async close(): Promise<void> {
    const own = [...this.players.values()].map(({ player }) => player);
    const shared = [...this.batchers.values()].map(({ program }) => program);
    await Promise.all([...own, ...shared].map((open) => open.close()));
  }

  private helloOf(source: Source): Hello | undefined {
    const key = keyOf(source);
    return [...this.players.values()].find((kept) => kept.source === key && kept.player.hello)?.player.hello;
  }
}

/** What the program declares. Its input is closed at once, so one that ignores the question just ends. */
export async function describeProgram(source: Source, limits: TimeLimits): Promise<object> {
  const program = new Program(source, { isQuiet: true });
  const question = JSON.stringify({ type: "describe", protocol: 1 });
  const line = await program.ask(question, { ...limits, move: 0 }, true);
  program.kill();
  return typeof line === "string" && line.startsWith("{") ? JSON.parse(line) : {};
}
