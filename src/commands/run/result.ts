import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, estimate, facts, interval, play, player } from "../shared/result-parts.js";

/** With --adjust-luck: the win rate with the luck of the cards taken out. */
const adjusted = { luckAdjusted: estimate.optional() };

export const schema = common.extend(play.shape).extend({
  ...facts.shape,
  kind: z.literal("run"),
  rules: rulesSchema,
  precision: z.object({ wanted: z.number(), reached: z.boolean() }).optional(),
  players: z.array(player.extend(adjusted)).min(2),
  /** Where a strategy has several seats: each strategy once, with the mean win rate of its copies. */
  pooled: z
    .array(
      z.object({
        strategy: z.string(),
        players: z.array(count).min(1),
        winRate: z.number(),
        ci: interval,
        ...adjusted,
      }),
    )
    .min(1)
    .optional(),
});

export type RunResult = z.infer<typeof schema>;
