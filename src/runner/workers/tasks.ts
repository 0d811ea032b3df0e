// What a worker thread can be asked to do.

import type { Entrant, Failure, Source, TimeLimits } from "../../bots/entrant.js";
import type { GlobalChanges } from "../../bots/globals.js";
import type { Inspection, Loader } from "../../bots/loader.js";
import type { Rules } from "../../core/index.js";
import type { FactSpec } from "../../facts/fact.js";
import type { FactName } from "../../facts/user-facts.js";
import { type Chunk, type ChunkResult, codeIn, singleGame } from "../job.js";
import type { StoredPosition } from "../records/record.js";
import { listSeatings } from "../seating.js";
import { FACT_SEAT, type Heartbeat, LOADING, type Reading } from "../table/heartbeat.js";

/** What each user's file at a table gets for itself. */
export type Isolation = "thread" | "process";

export interface ChunkTask {
  readonly type: "chunk";
  readonly chunk: Chunk;
  /** Whether the worker may have other chunks going. */
  readonly isConcurrent?: boolean;
  readonly isOfLongJob?: boolean;
  readonly isolation?: Isolation;
  /** Its isolated files get new workers, which play nothing else. */
  readonly isTrial?: boolean;
}

/** A new game for a bot that has a worker to itself. */
export interface SeatGame extends Pick<Chunk, "rules" | "seed" | "isRerun"> {
  readonly entrant: Entrant;
  readonly players: number;
  readonly seat: number;
  readonly deal: number;
  readonly rotation: number;
  readonly hasNotes?: boolean;
  /** Which copy of the bot plays it, if not the first. */
  readonly copy?: number;
  /** It replaces the deal. */
  readonly position?: StoredPosition;
}

/** What has happened at the table of a bot that has a worker to itself, since that last heard. */
export interface SeatTask {
  readonly type: "seat";
  readonly source: Source;
  readonly limits: TimeLimits;
  readonly game?: SeatGame;
  readonly moves: readonly string[];
  readonly asks?: "move" | "end";
  /** Looking at the globals takes as long as many moves, so it is done only when asked for. */
  readonly checksGlobals?: boolean;
}

export interface SeatReply {
  readonly move?: string;
  readonly failure?: Failure;
  readonly notes: readonly string[];
}

/** Loads a strategy to read what it declares, or a file of facts to list them. */
export type InspectTask = { readonly source: Source; readonly limits: TimeLimits } & (
  | { readonly type: "inspect"; readonly rules: Rules }
  | { readonly type: "facts" }
);

/** Work of a command's own about some strategies. While one of them runs, its index is the heartbeat's seat. */
export interface CommandInput {
  readonly entrants: readonly Entrant[];
  readonly limits: TimeLimits;
}

/** Does such work. The thread's entry point lists each handler. */
export interface Handler<Input extends CommandInput = CommandInput, Reply = unknown> {
  readonly name: string;
  perform(input: Input, loader: Loader, heartbeat: Heartbeat): Promise<Reply>;
}

type CommandTask = CommandInput & { readonly type: "command"; readonly handler: string };

export type Task = ChunkTask | SeatTask | InspectTask | CommandTask;

export interface Replies {
  command: unknown;
  chunk: ChunkResult;
  seat: SeatReply;
  inspect: Inspection | Failure;
  facts: FactName[] | Failure;
}

/** The end of a thread, with what it was doing at the time, if that is known. */
export interface WorkerDeath {
  readonly failure: Failure;
  readonly reading?: Reading;
  /** The task was refused for what the user gave, so trying it again will not help. */
  readonly isBadInput?: boolean;
  /** The worker was lost over another task. */
  readonly isCalledOff?: boolean;
  /** A loop ran outside any game, where nobody can be charged. */
  readonly isStray?: boolean;
}

export type Outcome<Type extends Task["type"] = Task["type"]> = (
  | { readonly reply: Replies[Type] }
  | { readonly death: WorkerDeath }
) & {
  readonly changes?: GlobalChanges;
  /** How many copies of users' files have played on its thread. */
  readonly fileCopies?: number;
  /** Its process has grown so much that it should be replaced before it runs out of memory. */
  readonly hasOutgrownMemory?: boolean;
};

export type Request = { readonly id: number; readonly task: Task } | "close";

export interface Answer {
  readonly id: number;
  readonly outcome: Outcome;
}

/** The strategies in their order, and then the files of facts. */
export function taskSources(task: Task): Source[] {
  if (task.type === "chunk") return codeIn(task.chunk).map(({ source }) => source);
  return task.type === "command" ? task.entrants.map(({ source }) => source) : [task.source];
}

/** The user's fact whose code is running, if one is. */
export function factAt(task: Task, reading: Reading | undefined): FactSpec | undefined {
  return task.type === "chunk" && reading?.seat === FACT_SEAT ? task.chunk.outputs.facts?.[reading.step] : undefined;
}

export const hasFiles = (task: Task): boolean => taskSources(task).some(({ kind }) => kind === "file");

/** The users' files that run in the task's own thread: a bot once for each seat, and a file of facts once. */
export function filesInThread(task: Task): Source[] {
  if (task.type !== "chunk") return taskSources(task).filter(({ kind }) => kind === "file");
  const { entrants, outputs } = task.chunk;
  const bots = task.isolation ? [] : entrants.map(({ source }) => source).filter(({ kind }) => kind === "file");
  const facts = (outputs.facts ?? []).flatMap(({ file }) => file?.source ?? []);
  return [...bots, ...new Map(facts.map((file) => [JSON.stringify(file), file])).values()];
}

export const taskLimits = (task: Task): TimeLimits => (task.type === "chunk" ? task.chunk.limits : task.limits);

/** The index among the task's strategies of the one whose code is running. */
export function playerAt(task: Task, { game, seat }: Reading): number {
  if (task.type !== "chunk" || game === LOADING) return seat;
  const { chunk } = task;
  const { rotation } = singleGame(chunk, chunk.firstGame + game);
  return listSeatings(chunk.entrants.length, chunk.everyOrder)[rotation][seat];
}
