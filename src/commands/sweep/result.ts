import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, facts, mean, play, player } from "../shared/result-parts.js";

export const schema = common.extend({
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

export type SweepResult = z.infer<typeof schema>;
