// The shapes of what the scheduler reads back, from its folder or from the queue.

import { type ZodType, z } from "zod";
import { type Entrant, FAULT_KINDS, SEVERITIES, SOURCE_KINDS } from "../bots/entrant.js";
import { paramsSchema, specsSchema } from "../bots/profile.js";
import { FACT_OWNERS } from "../facts/fact.js";
import { LIMITS } from "../io/limits.js";
import { rulesSchema } from "../io/rule-files/schema.js";
import type { Batch, Chunk, ChunkResult, Job, Outputs } from "./job.js";
import type { Progress } from "./schedule/progress.js";
import type { Counts, Tally } from "./tally/tally.js";

const count = z.int().nonnegative();
const failure = z.object({
  kind: z.enum(FAULT_KINDS),
  message: z.string(),
  severity: z.enum(SEVERITIES),
  isErratic: z.boolean().optional(),
});
const fault = failure.extend({
  game: count,
  player: count.max(LIMITS.players - 1),
  step: count,
  isForfeit: z.boolean(),
});
const strikes = z.object({ stalls: count, streak: count, lastGame: z.int(), out: failure.optional() });
const milliseconds = count.max(LIMITS.timeoutMilliseconds);

const source = z.object({ kind: z.enum(SOURCE_KINDS), name: z.string(), folder: z.string() });

const inputs = z.record(z.string(), z.string()).optional();

const entrant: ZodType<Entrant> = z.object({
  label: z.string(),
  source,
  hash: z.string(),
  inputs,
  specs: specsSchema,
  params: paramsSchema,
  loadFailure: failure.optional(),
});

const common = {
  duplicate: z.boolean(),
  limits: z.object({ move: milliseconds, load: milliseconds }),
};

export const jobSchema: ZodType<Job> = z.object({
  seed: z.string(),
  isSeedUnhashed: z.boolean().optional(),
  ...common,
  rules: z.array(rulesSchema),
  entrants: z.array(entrant),
});

const fact = z.object({
  name: z.string().regex(/^[a-z]\w*$/i),
  of: z.enum(FACT_OWNERS),
  splits: z.boolean(),
  file: z.object({ source: source.extend({ kind: z.literal("file") }), hash: z.string(), inputs }).optional(),
});

export const outputsSchema: ZodType<Outputs> = z.object({
  rows: z.boolean(),
  record: z.enum(["none", "moves", "trace"]),
  timeMoves: z.boolean(),
  notes: z.boolean().optional(),
  facts: z.array(fact).optional(),
});

export const batchSchema: ZodType<Batch> = z.object({
  rules: count,
  players: z.array(count).min(2).max(LIMITS.players),
  firstDeal: count,
  deals: count,
  everyOrder: z.boolean().optional(),
  params: paramsSchema.optional(),
  blocks: z.boolean().optional(),
});

export const chunkSchema: ZodType<Chunk> = z
  .object({
    seed: z.union([z.string(), z.object({ unhashed: z.string() })]),
    ...common,
    rules: rulesSchema,
    entrants: z.array(entrant).min(2).max(LIMITS.players),
    everyOrder: z.boolean(),
    blocks: z.boolean(),
    outputs: outputsSchema,
    firstGame: count,
    firstDeal: count,
    deals: count.min(1).max(LIMITS.chunkGames),
    strikes: z.array(strikes),
    knownFaults: z.array(fault),
    isRerun: z.boolean().optional(),
  })
  .refine((chunk) => chunk.strikes.length === chunk.entrants.length, "it needs the strikes of each player")
  .refine((chunk) => !chunk.everyOrder || chunk.entrants.length <= LIMITS.tournamentSeats, "it has too many seats");

const digits = z.string().regex(/^-?\d+$/);

/** `exact` is a number in the counts of a fact. */
function countsOf<N>(n: ZodType<N>, exact: ZodType): ZodType<Counts<N>> {
  const ratios = z.array(z.object({ x: exact, y: exact, xx: exact, xy: exact, yy: exact }));
  const types = { numbers: exact, booleans: exact, labels: exact, negatives: exact };
  const list = z.array(n);
  const series = z.object({ sum: n, squares: n, byFinished: n });
  const player = { wins: n, share: n, shareProducts: list, faults: list, forfeits: n };
  return z.object({
    deals: n,
    games: n,
    faulted: n,
    turnsPlayed: n,
    finished: series,
    unfinished: series,
    turns: series,
    lengths: list,
    places: z.array(series),
    columns: z.record(z.string(), series.extend({ games: n })).optional(),
    facts: z.record(z.string(), z.object({ ...types, means: ratios, values: z.record(z.string(), ratios) })).optional(),
    scores: list,
    players: z.array(z.object({ ...player, drawn: series, points: series, played: list, moves: n, nanoseconds: n })),
    blocks: z.array(z.object({ games: n, share: n, finished: n, turns: n })),
    microseconds: n,
  }) as ZodType<Counts<N>>;
}

export const chunkResultSchema: ZodType<ChunkResult> = z.object({
  counts: countsOf(z.number().nonnegative().refine(Number.isInteger), digits),
  faults: z.array(fault),
  rows: z.string(),
  record: z.string(),
  seconds: z.number(),
  endings: z.array(count).optional(),
});

/** JSON has no integers of any size, so a stored tally holds strings of digits. */
export const tallySchema: ZodType<Tally> = countsOf(
  z.string().regex(/^\d+$/).transform(BigInt),
  digits.transform(BigInt),
);

const deals = z.object({ batch: batchSchema, firstGame: count });

export const progressSchema: ZodType<Progress> = z.object({
  games: count,
  tally: tallySchema.optional(),
  strikes: z.array(strikes),
  recent: z.array(deals.extend({ endings: z.array(count) })).optional(),
  problems: z.array(
    failure.omit({ severity: true }).extend({
      rules: count,
      entrant: count,
      isForfeit: z.boolean(),
      firstGame: count,
      games: count,
      firstDeal: deals.optional(),
    }),
  ),
});
