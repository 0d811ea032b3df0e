// The results as `--json` prints them and as folders store them. docs/statistics.md explains each field.
import { z } from "zod";
import { FAULT_KINDS } from "../../bots/entrant.js";
import { paramsSchema, specsSchema } from "../../bots/profile.js";
import { rulesSchema } from "../../io/rule-files/schema.js";

const count = z.number().nonnegative();
const interval = z.tuple([z.number(), z.number()]);
const estimate = z.object({ value: z.number(), ci: interval });
/** A mean has no interval if there was only one deal. */
const mean = z.object({ value: z.number(), ci: interval.nullable() });
/** `extreme` marks a player that won or lost everything, whose true figure may lie any way further out. */
const elo = estimate.extend({ extreme: z.enum(["won-all", "lost-all"]).nullable() });
const seat = z.object({ wins: count, winRate: z.number().nullable(), ci: interval.nullable() });

const common = z.object({
  format: z.literal(1),
  version: z.string(),
  command: z.string(),
  seed: z.string(),
  duplicate: z.boolean(),
  partial: z.boolean(),
  reproducible: z.boolean(),
  /** What keeps it from being reproducible, other than timeouts. */
  doubts: z.array(z.string()).optional(),
  games: count,
  unfinished: count,
  faulted: count,
  problems: z.array(
    z.object({
      strategy: z.string(),
      rules: z.string(),
      kind: z.enum(FAULT_KINDS),
      forfeit: z.boolean(),
      games: count,
      firstGame: count,
      message: z.string(),
    }),
  ),
  timing: z.object({
    seconds: count,
    gamesPerSecond: count,
    turnsPerSecond: count,
    microsecondsPerMove: z.record(z.string(), count).optional(),
  }),
});

const turns = z.object({
  games: count,
  mean: z.number().nullable(),
  sd: z.number().nullable(),
  ci: interval.nullable(),
  median: count.nullable(),
  p90: count.nullable(),
  max: count.nullable(),
  histogram: z.array(z.tuple([count, count])),
});

const play = z.object({
  deals: count,
  /** Whether each deal gave one and the same game in every seating. */
  repeated: z.boolean().optional(),
  unfinishedRate: estimate,
  turns,
  starter: seat,
  /** The first release did not count it: its results lack it, and it is null in a run that the first release began. */
  firstSeat: seat.nullable().optional(),
  seats: z.array(seat).min(2),
  /** Under `matchTo`: the hands in a match. */
  hands: mean.optional(),
});

const fact = z.object({
  fact: z.string(),
  strategy: z.string().nullable(),
  label: z.string().nullable(),
  isRate: z.boolean(),
  games: count,
  missing: count,
  mean: z.number().nullable(),
  ci: interval.nullable(),
});

const splitOfAll = z.object({
  fact: z.string(),
  value: z.union([z.number(), z.string()]).nullable(),
  games: count,
  winRate: z.number(),
  ci: interval,
});
const split = splitOfAll.extend({ strategy: z.string() });

/** docs/facts.md explains these. */
const facts = z.object({
  facts: z.array(fact).optional(),
  by: z.array(split).optional(),
  byAll: z.array(splitOfAll).optional(),
});

const player = z.object({
  strategy: z.string(),
  games: count,
  wins: count,
  winRate: z.number(),
  ci: interval,
  faults: z.object({ illegal: count, crash: count, timeout: count }),
  forfeits: count,
  cardsDrawn: mean,
  points: mean.nullable(),
  played: z.record(z.string(), count),
});

const run = common.extend(play.shape).extend({
  ...facts.shape,
  kind: z.literal("run"),
  rules: rulesSchema,
  precision: z.object({ wanted: z.number(), reached: z.boolean() }).optional(),
  players: z.array(player).min(2),
});

const tournament = common.extend(play.shape).extend({
  ...facts.shape,
  kind: z.literal("tournament"),
  rules: rulesSchema,
  tableSize: count,
  tables: count,
  anchor: z.string().nullable(),
  standings: z.array(player.extend({ rank: count, elo, aheadOfNext: z.boolean().nullable() })).min(2),
  headToHead: z.array(
    z.object({ strategy: z.string(), opponent: z.string(), games: count, winRate: z.number(), ci: interval }),
  ),
});

/** How the new and the old strategy do against the same opponents. */
const rates = z.object({ new: estimate, old: estimate, gain: mean });

const compare = common.extend({
  kind: z.literal("compare"),
  rules: rulesSchema,
  new: z.string(),
  old: z.string(),
  verdict: z.enum(["better", "not-better", "undecided"]),
  llr: z.number(),
  test: z.object({ elo0: z.number(), elo1: z.number(), alpha: z.number(), beta: z.number(), bounds: interval }),
  freshGames: count,
  winRate: estimate,
  elo,
  against: rates.extend({ opponents: z.array(rates.extend({ strategy: z.string() })) }).optional(),
  path: z.array(z.tuple([count, z.number()])),
});

const sweep = common.extend({
  kind: z.literal("sweep"),
  axes: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
  cells: z
    .array(
      play.extend({
        ...facts.shape,
        values: z.array(z.string()),
        rules: rulesSchema,
        games: count,
        unfinished: count,
        faulted: count,
        players: z.array(player).min(2),
        winRateChange: mean.nullable(),
        turnsChange: mean.nullable(),
      }),
    )
    .min(1),
});

const tune = common.extend({
  kind: z.literal("tune"),
  rules: z.array(rulesSchema),
  strategy: z.string(),
  against: z.array(z.string()),
  target: z.number().nullable(),
  verdict: z.enum(["gained", "no-gain", "on-target", "out-of-reach", "unconfirmed"]),
  tuned: specsSchema,
  start: paramsSchema,
  found: paramsSchema,
  /** What to play with: `found`, or `start` if nothing was gained. */
  params: paramsSchema,
  confirmation: z.object({ games: count, before: estimate, after: estimate, gain: mean }).nullable(),
  history: z.array(z.object({ generation: count, games: count, winRate: estimate, params: paramsSchema })),
});

const train = common.extend({
  kind: z.literal("train"),
  rules: rulesSchema,
  tableSize: count,
  against: z.array(z.string()),
  selfPlay: z.number(),
  trainingGames: count,
  confirmation: z
    .array(z.object({ opponent: z.string(), games: count, unfinished: count, winRate: estimate }))
    .nullable(),
  curve: z.array(z.object({ games: count, opponent: z.string(), winRate: estimate })),
});

export const resultSchema = z.discriminatedUnion("kind", [run, tournament, compare, sweep, tune, train]);

export type Result = z.infer<typeof resultSchema>;
export type Common = z.infer<typeof common>;
export type Play = z.infer<typeof play>;
export type PlayerResult = z.infer<typeof player>;
export type FactResult = z.infer<typeof fact>;
export type SplitResult = z.infer<typeof split>;
export type FactResults = z.infer<typeof facts>;
export type Mean = z.infer<typeof mean>;
export type Elo = z.infer<typeof elo>;
export type RunResult = z.infer<typeof run>;
export type TournamentResult = z.infer<typeof tournament>;
export type CompareResult = z.infer<typeof compare>;
export type SweepResult = z.infer<typeof sweep>;
export type TuneResult = z.infer<typeof tune>;
export type TrainResult = z.infer<typeof train>;
