import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, facts, interval, play, player } from "../shared/result-parts.js";

export const schema = common.extend(play.shape).extend({
  ...facts.shape,
  kind: z.literal("run"),
  rules: rulesSchema,
  precision: z.object({ wanted: z.number(), reached: z.boolean() }).optional(),
  players: z.array(player).min(2),
  /** Where a strategy has several seats: each strategy once, with the mean win rate of its copies. */
  pooled: z
    .array(z.object({ strategy: z.string(), players: z.array(count).min(1), winRate: z.number(), ci: interval }))
    .min(1)
    .optional(),
});

export type RunResult = z.infer<typeof schema>;
