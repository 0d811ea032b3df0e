import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, elo, facts, interval, play, player } from "../shared/result-parts.js";

export const schema = common.extend(play.shape).extend({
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

export type TournamentResult = z.infer<typeof schema>;
