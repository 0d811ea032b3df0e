// The parts that the results of experiments have in common, as `--json` prints them and as folders store them.
import { z } from "zod";
import { FAULT_KINDS } from "../../bots/entrant.js";

export const count = z.number().nonnegative();
export const interval = z.tuple([z.number(), z.number()]);
export const estimate = z.object({ value: z.number(), ci: interval });
/** A mean has no interval if there was only one deal. */
export const mean = z.object({ value: z.number(), ci: interval.nullable() });
/** `extreme` marks a player that won or lost everything, whose true figure may lie any way further out. */
export const elo = estimate.extend({ extreme: z.enum(["won-all", "lost-all"]).nullable() });
const seat = z.object({ wins: count, winRate: z.number().nullable(), ci: interval.nullable() });

export const common = z.object({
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

export const play = z.object({
  deals: count,
  /** Whether each deal gave one and the same game in every seating. */
  repeated: z.boolean().optional(),
  unfinishedRate: estimate,
  turns,
  starter: seat,
  /** A stored run may have no count for the first seat. */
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

export const facts = z.object({
  facts: z.array(fact).optional(),
  by: z.array(split).optional(),
  byAll: z.array(splitOfAll).optional(),
  /** Those of the users' facts in `by` that the deal settles. */
  dealFacts: z.array(z.string()).optional(),
});

export const player = z.object({
  strategy: z.string(),
  games: count,
  wins: count,
  winRate: z.number(),
  ci: interval,
  faults: z.object({ illegal: count, crash: count, timeout: count }),
  forfeits: count,
  cardsDrawn: mean,
  points: mean.nullable(),
  /** Its mean place, under rules by which players leave the table. */
  place: mean.optional(),
  played: z.record(z.string(), count),
});

export type Common = z.infer<typeof common>;
/** What the result of any experiment has. */
export type Result = Common & { readonly kind: string };
export type Play = z.infer<typeof play>;
export type PlayerResult = z.infer<typeof player>;
export type FactResult = z.infer<typeof fact>;
export type SplitResult = z.infer<typeof split>;
export type FactResults = z.infer<typeof facts>;
export type Mean = z.infer<typeof mean>;
export type Elo = z.infer<typeof elo>;
