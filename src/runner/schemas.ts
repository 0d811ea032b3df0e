// What is read back from a run's folder or from the queue. The runner's types derive from these schemas, through
// imports of types alone, because zod would slow the start of every worker.

import { type ZodType, z } from "zod";
import { type Entrant, FAULT_KINDS, SEVERITIES, SOURCE_KINDS } from "../bots/entrant.js";
import { paramsSchema, specsSchema } from "../bots/param-schemas.js";
import { FACT_OWNERS, type FactSpec } from "../facts/fact.js";
import { LIMITS } from "../io/limits.js";
import { rulesSchema } from "../io/rule-files/schema.js";
import { chunkCountsSchema, tallySchema } from "./tally/schemas.js";

const count = z.int().nonnegative();
const milliseconds = count.max(LIMITS.timeoutMilliseconds);
const list = <Item extends ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();
const seats = <Item extends ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).min(2).max(LIMITS.players).readonly();

const failure = z.object({
  kind: z.enum(FAULT_KINDS),
  message: z.string(),
  severity: z.enum(SEVERITIES),
  isErratic: z.boolean().optional(),
});

export const faultSchema = failure.extend({
  game: count,
  /** The index of the one at fault among the table's players. */
  player: count.max(LIMITS.players - 1),
  /** The number of the decision at which it happened, from 1. It is 0 before the first decision. */
  step: count,
  /** The game was not played, because of earlier faults. */
  isForfeit: z.boolean(),
});

export const strikesSchema = z.object({
  stalls: count,
  /** How many games in a row, up to `lastGame`, have cost a stall or a restart. */
  streak: count,
  lastGame: z.int(),
  /** Why it forfeits every game after `lastGame`. */
  out: failure.optional(),
});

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

const fact: ZodType<FactSpec> = z.object({
  name: z.string().regex(/^[a-z]\w*$/i),
  of: z.enum(FACT_OWNERS),
  splits: z.boolean(),
  isOfDeal: z.boolean().optional(),
  file: z.object({ source: source.extend({ kind: z.literal("file") }), hash: z.string(), inputs }).optional(),
});

const common = { duplicate: z.boolean(), limits: z.object({ move: milliseconds, load: milliseconds }) };

/** What all the games of one command share. */
export const jobSchema = z.object({
  seed: z.string(),
  ...common,
  rules: list(rulesSchema),
  entrants: list(entrant),
});

/** What is kept of each game, besides the counts. */
export const outputsSchema = z.object({
  rows: z.boolean(),
  record: z.enum(["none", "moves", "trace"]),
  timeMoves: z.boolean(),
  /** Whether the record holds what the players `note`. */
  notes: z.boolean().optional(),
  /** Whether the rows have a column for each seat's place. */
  places: z.boolean().optional(),
  /** Whether each game's luck is measured. */
  luck: z.boolean().optional(),
  /** The facts to count. Each also gets columns in the rows. */
  facts: list(fact).optional(),
});

/** A range of deals at one table. An experiment asks for batches, and gets a tally for each. */
export const batchSchema = z.object({
  /** Indexes into the job's lists. */
  rules: count,
  players: seats(count),
  firstDeal: count,
  deals: count,
  /** Whether to play every order of the players, and not only the rotations of the given one. */
  everyOrder: z.boolean().optional(),
  /** Replaces the parameters of the entrants in `paramsFor`, or else those of the first player. */
  params: paramsSchema.optional(),
  paramsFor: list(count).optional(),
  /** Whether to keep sums by block of deals, for comparing with another batch of the same deals. */
  blocks: z.boolean().optional(),
});

/** A piece of a batch, with all that it takes to play it anywhere. */
export const chunkSchema = z
  .object({
    seed: z.string(),
    ...common,
    rules: rulesSchema,
    entrants: seats(entrant),
    everyOrder: z.boolean(),
    blocks: z.boolean(),
    outputs: outputsSchema,
    firstGame: count,
    firstDeal: count,
    deals: count.min(1).max(LIMITS.chunkGames),
    /** Each player's strikes, as they stood when the chunk was sent. */
    strikes: list(strikesSchema),
    /** Faults from an earlier attempt, such as an endless loop. They are counted without running that code again. */
    knownFaults: list(faultSchema),
    /** Its games have been played before, and are played again only to be compared. */
    isRerun: z.boolean().optional(),
  })
  .refine((chunk) => chunk.strikes.length === chunk.entrants.length, "it needs the strikes of each player")
  .refine((chunk) => !chunk.everyOrder || chunk.entrants.length <= LIMITS.tournamentSeats, "it has too many seats");

export const chunkResultSchema = z.object({
  counts: chunkCountsSchema,
  faults: list(faultSchema),
  /** Lines of games.csv and of the record. */
  rows: z.string(),
  record: z.string(),
  seconds: z.number(),
  /** How its last deals ended, if it has a user's strategy. */
  endings: list(count).optional(),
});

export const dealsSchema = z.object({ batch: batchSchema, firstGame: count });

/** `endings` has one number for each deal. */
export const recentDealsSchema = dealsSchema.extend({ endings: list(count) });

/** All of one entrant's faults of one kind under one rule set, with the first as an example. */
const problem = failure.omit({ severity: true }).extend({
  rules: count,
  entrant: count,
  isForfeit: z.boolean(),
  firstGame: count,
  games: count,
  /** That of the first game, if it is worth playing again. */
  firstDeal: dealsSchema.optional(),
});

/** How far a run has got: all that a checkpoint needs, besides the tallies of the batches that are done. */
export const progressSchema = z.object({
  /** The number of the next game. */
  games: count,
  /** The tally of the batch that is being played. */
  tally: tallySchema.optional(),
  /** By entrant. */
  strikes: z.array(strikesSchema),
  recent: list(recentDealsSchema).optional(),
  problems: z.array(problem),
});
