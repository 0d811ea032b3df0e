// What is to be played, as plain data. A game is a function of these and its number, and of nothing else.

import type { Entrant, TimeLimits } from "../bots/entrant.js";
import type { Params } from "../bots/strategy.js";
import type { Rules, Seed } from "../core/index.js";
import type { FactSpec } from "../facts/fact.js";
import type { Lesson } from "../learning/lessons/lesson.js";
import type { Samples } from "../learning/lessons/samples.js";
import { CLEAN, type Fault, type Strikes } from "./strikes.js";
import type { Counts } from "./tally/tally.js";

/** What all the games of one command share. */
export interface Job {
  readonly seed: string;
  /** Set for a run or a baseline that the first release began with a long seed. */
  readonly isSeedUnhashed?: boolean;
  readonly duplicate: boolean;
  readonly limits: TimeLimits;
  readonly rules: readonly Rules[];
  readonly entrants: readonly Entrant[];
}

/** The experiment that a job belongs to, and any of its flags that are not part of the job itself. */
export interface Design {
  readonly kind: string;
  readonly flags: Readonly<Record<string, string | number | boolean | undefined>>;
}

/** A range of deals at one table. An experiment asks for batches, and gets a tally for each. */
export interface Batch {
  /** Indexes into the job's lists. */
  readonly rules: number;
  readonly players: readonly number[];
  readonly firstDeal: number;
  readonly deals: number;
  /** Whether to play every order of the players, and not only the rotations of the given one. */
  readonly everyOrder?: boolean;
  /** Replaces the first player's parameters. */
  readonly params?: Params;
  /** Whether to keep sums by block of deals, for comparing with another batch of the same deals. */
  readonly blocks?: boolean;
}

/** What is kept of each game, besides the counts. */
export interface Outputs {
  readonly rows: boolean;
  readonly record: "none" | "moves" | "trace";
  readonly timeMoves: boolean;
  /** Whether the record holds what the players `note`. */
  readonly notes?: boolean;
  /** The facts to count. Each also gets columns in the rows. */
  readonly facts?: readonly FactSpec[];
}

export const NO_OUTPUTS: Outputs = { rows: false, record: "none", timeMoves: false };

/** A piece of a batch, with all that it takes to play it anywhere. */
export interface Chunk {
  readonly seed: Seed;
  readonly duplicate: boolean;
  readonly limits: TimeLimits;
  readonly rules: Rules;
  readonly entrants: readonly Entrant[];
  readonly everyOrder: boolean;
  readonly blocks: boolean;
  readonly outputs: Outputs;
  readonly firstGame: number;
  readonly firstDeal: number;
  readonly deals: number;
  /** For one game played alone: which of its deal's seatings it has. */
  readonly rotation?: number;
  /** Each player's strikes, as they stood when the chunk was sent. */
  readonly strikes: readonly Strikes[];
  /** Faults from an earlier attempt, such as an endless loop. They are counted without running that code again. */
  readonly knownFaults: readonly Fault[];
  /** Set where a network that is being trained has seats. */
  readonly lesson?: Lesson;
  /** Its games have been played before, and are played again on a fresh worker only to be compared. */
  readonly isRerun?: boolean;
  /** Whether a strategy may play although its code no longer has its hash. */
  readonly allowsEdits?: boolean;
}

export interface ChunkResult {
  readonly counts: Counts<number>;
  readonly faults: readonly Fault[];
  /** Lines of games.csv and of the record. */
  readonly rows: string;
  readonly record: string;
  readonly seconds: number;
  /** How its last deals ended, if it has a user's strategy. */
  readonly endings?: readonly number[];
  /** What a lesson's games have to teach. */
  readonly samples?: Samples;
}

/** Plays chunks: on this thread, on others, or on other machines. */
export interface Executor {
  /** How many chunks should be under way at once to keep it busy. */
  readonly capacity: number;
  /** How long a chunk should take. */
  readonly chunkSeconds: number;
  /** Gives undefined if the signal comes first. */
  play(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined>;
  close(): Promise<void>;
}

export const dealingSeed = ({ seed, isSeedUnhashed }: Job): Seed => (isSeedUnhashed ? { unhashed: seed } : seed);

/** The whole batch as one chunk, with no strikes against any entrant. */
export function chunkOf(job: Job, batch: Batch, firstGame: number, outputs: Outputs): Chunk {
  const { duplicate, limits } = job;
  const { firstDeal, deals, everyOrder = false, blocks = false, params } = batch;
  const entrants = batch.players.map((index, player) =>
    params && player === 0 ? { ...job.entrants[index], params } : job.entrants[index],
  );
  const table = { rules: job.rules[batch.rules], entrants, everyOrder, blocks, outputs };
  return {
    seed: dealingSeed(job),
    duplicate,
    limits,
    ...table,
    firstGame,
    firstDeal,
    deals,
    strikes: entrants.map(() => CLEAN),
    knownFaults: [],
  };
}
