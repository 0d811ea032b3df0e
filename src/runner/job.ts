// What is to be played, as plain data. A game is a function of these and its number, and of nothing else.

import type { z } from "zod";
import type { Code, Entrant, Source } from "../bots/entrant.js";
import type { batchSchema, chunkResultSchema, chunkSchema, jobSchema, outputsSchema } from "./schemas.js";
import { listSeatings, locateGame } from "./seating.js";
import { CLEAN } from "./strikes.js";

export type Job = z.infer<typeof jobSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type Outputs = z.infer<typeof outputsSchema>;

/** The experiment that a job belongs to, and any of its flags that are not part of the job itself. */
export interface Design {
  readonly kind: string;
  readonly flags: Readonly<Record<string, string | number | boolean | undefined>>;
}

export const NO_OUTPUTS: Outputs = { rows: false, record: "none", timeMoves: false };

/** The keys that are added here never cross the queue. */
export type Chunk = z.infer<typeof chunkSchema> & {
  /** For one game played alone: which of its deal's seatings it has. */
  readonly rotation?: number;
  /** Set where a network that is being trained has seats. Only the thread's `openLesson` knows what is in it. */
  readonly lesson?: unknown;
  /** Each game is dealt by its own number, so that no two have the same cards. */
  readonly hasOwnDeals?: boolean;
  /** Whether a strategy may play although its code no longer has its hash. */
  readonly allowsEdits?: boolean;
};

/** `samples` are what a lesson's games have to teach. */
export type ChunkResult = z.infer<typeof chunkResultSchema> & { readonly samples?: unknown };

/** Plays chunks: on this thread, on others, or on other machines. */
export interface Executor {
  /** How many chunks should be under way at once to keep it busy. */
  readonly capacity: number;
  /** How long a chunk should take. */
  readonly chunkSeconds: number;
  /** Why what it has played may not come out the same again, in sentences. */
  readonly doubts?: Iterable<string>;
  /** Gives undefined if the signal comes first. */
  play(chunk: Chunk, signal?: AbortSignal): Promise<ChunkResult | undefined>;
  close(): Promise<void>;
}

/** The whole batch as one chunk, with no strikes against any entrant. */
export function makeChunk(job: Job, batch: Batch, firstGame: number, outputs: Outputs): Chunk {
  const { seed, duplicate, limits } = job;
  const { firstDeal, deals, everyOrder = false, blocks = false, params, paramsFor } = batch;
  const entrants = batch.players.map((index, player) =>
    params && (paramsFor?.includes(index) ?? player === 0) ? { ...job.entrants[index], params } : job.entrants[index],
  );
  const table = { seed, duplicate, limits, rules: job.rules[batch.rules], entrants, everyOrder, blocks, outputs };
  return { ...table, firstGame, firstDeal, deals, strikes: entrants.map(() => CLEAN), knownFaults: [] };
}

/** One of the chunk's games, to be played alone. */
export function singleGame(chunk: Chunk, game: number): Chunk & { readonly rotation: number } {
  const { deal, rotation } = locateGame(chunk, listSeatings(chunk.entrants.length, chunk.everyOrder).length, game);
  return { ...chunk, firstGame: game, firstDeal: deal, deals: 1, duplicate: false, rotation };
}

interface WithCode {
  readonly entrants: readonly Entrant[];
  readonly outputs: Outputs;
}

/** The strategies in their order, and then the files of facts. */
export function codeIn({ entrants, outputs }: WithCode): Code[] {
  return [...entrants, ...(outputs.facts ?? []).flatMap(({ file }) => file ?? [])];
}

/** The same strategies and facts, with users' code in other places. */
export function moveCode({ entrants, outputs }: WithCode, move: (source: Source) => Source): WithCode {
  const moved = <Given extends Code>(code: Given): Given =>
    code.source.kind === "builtin" ? code : { ...code, source: move(code.source) };
  const facts = outputs.facts?.map((fact) => (fact.file ? { ...fact, file: moved(fact.file) } : fact));
  return { entrants: entrants.map(moved), outputs: { ...outputs, facts } };
}
