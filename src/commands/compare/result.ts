import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, elo, estimate, interval, mean } from "../shared/result-parts.js";

/** How the new and the old strategy do against the same opponents. */
const rates = z.object({ new: estimate, old: estimate, gain: mean });

export const schema = common.extend({
  kind: z.literal("compare"),
  rules: rulesSchema,
  /** A stored result without it is of two seats. */
  tableSize: count.min(2).optional(),
  new: z.string(),
  old: z.string(),
  verdict: z.enum(["better", "not-better", "undecided"]),
  llr: z.number(),
  test: z.object({ elo0: z.number(), elo1: z.number(), alpha: z.number(), beta: z.number(), bounds: interval }),
  freshGames: count,
  winRate: estimate,
  /** With --adjust-luck: the same with luck taken out, as it then is from the test, `elo` and `against` too. */
  luckAdjusted: estimate.optional(),
  elo,
  against: rates.extend({ opponents: z.array(rates.extend({ strategy: z.string() })) }).optional(),
  path: z.array(z.tuple([count, z.number()])),
});

export type CompareResult = z.infer<typeof schema>;
