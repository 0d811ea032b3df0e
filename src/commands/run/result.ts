import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, facts, play, player } from "../shared/result-parts.js";

export const schema = common.extend(play.shape).extend({
  ...facts.shape,
  kind: z.literal("run"),
  rules: rulesSchema,
  precision: z.object({ wanted: z.number(), reached: z.boolean() }).optional(),
  players: z.array(player).min(2),
});

export type RunResult = z.infer<typeof schema>;
