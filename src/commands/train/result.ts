import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, estimate } from "../shared/result-parts.js";

export const schema = common.extend({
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

export type TrainResult = z.infer<typeof schema>;
