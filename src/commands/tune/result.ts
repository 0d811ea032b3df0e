import { z } from "zod";
import { paramsSchema, specsSchema } from "../../bots/param-schemas.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, estimate, mean } from "../shared/result-parts.js";

export const schema = common.extend({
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

export type TuneResult = z.infer<typeof schema>;
