import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, facts, mean, play, player } from "../shared/result-parts.js";

/** A cell less the cell `from`, which has the first value of `axis` and is otherwise the same. */
const change = mean.extend({
  axis: z.string(),
  cell: count,
  from: count,
  measure: z.enum(["winRate", "turns", "fact"]),
  fact: z.string().optional(),
  label: z.string().nullable().optional(),
  /** Whether it stands out among all the changes of the sweep. */
  clear: z.boolean(),
});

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
        /** These two are from the first cell, however many axes lie between. */
        winRateChange: mean.nullable(),
        turnsChange: mean.nullable(),
      }),
    )
    .min(1),
  /** Where a stored result has none, its report works them out from the cells. */
  changes: z.array(change).optional(),
});

export type Change = z.infer<typeof change>;
export type SweepResult = z.infer<typeof schema>;
