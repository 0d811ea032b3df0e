// What a worker thread can be asked to do.

import type { Entrant, Failure, Source, TimeLimits } from "../../bots/entrant.js";
import type { Inspection } from "../../bots/loader.js";
import type { Rules } from "../../core/index.js";
import type { FactSpec } from "../../sim/facts/fact.js";
import type { FactName } from "../../sim/facts/user-facts.js";
import { FACT_SEAT, type Reading } from "../../sim/heartbeat.js";
import type { Chunk, ChunkResult } from "../../sim/job.js";

export interface ChunkTask {
  readonly type: "chunk";
  readonly chunk: Chunk;
}

export interface InspectTask {
  readonly type: "inspect";
  readonly source: Source;
  readonly rules: Rules;
  readonly limits: TimeLimits;
}

/** Lists the facts in a user's file. */
export interface FactsTask {
  readonly type: "facts";
  readonly source: Source;
  readonly limits: TimeLimits;
}

/** One decision in a game with a person. The thread keeps its own copy of the game, and catches up from `moves`. */
export interface DecideTask {
  readonly type: "decide";
  readonly entrant: Entrant;
  readonly rules: Rules;
  readonly limits: TimeLimits;
  readonly seed: string;
  readonly game: number;
  readonly players: number;
  /** As JSON, for a table that was laid by hand. */
  readonly position?: string;
  readonly moves: readonly string[];
}

export type Task = ChunkTask | InspectTask | FactsTask | DecideTask;

export interface Replies {
  chunk: ChunkResult;
  inspect: Inspection | Failure;
  facts: FactName[] | Failure;
  /** A move's text. */
  decide: string | Failure;
}

/** The end of a thread, with what it was doing at the time, if that is known. */
export interface WorkerDeath {
  readonly failure: Failure;
  readonly reading?: Reading;
  /** The task was refused for what the user gave, so trying it again will not help. */
  readonly isBadInput?: boolean;
}

export type Outcome<Type extends Task["type"] = Task["type"]> =
  { readonly reply: Replies[Type] } | { readonly death: WorkerDeath };

/** A thread, here or in a process of its own, that does one task at a time. After a death it is of no more use. */
export interface BotWorker {
  perform(task: Task): Promise<Outcome>;
  /** A task under way ends as a death. */
  stop(): Promise<void>;
}

/** The strategies in their order, and then the files of facts. */
export function sourcesOf(task: Task): Source[] {
  if (task.type !== "chunk") return [task.type === "decide" ? task.entrant.source : task.source];
  const { entrants, outputs } = task.chunk;
  return [...entrants, ...(outputs.facts ?? []).flatMap(({ file }) => file ?? [])].map(({ source }) => source);
}

/** The user's fact whose code is running, if one is. */
export function factAt(task: Task, reading: Reading | undefined): FactSpec | undefined {
  return task.type === "chunk" && reading?.seat === FACT_SEAT ? task.chunk.outputs.facts?.[reading.step] : undefined;
}
