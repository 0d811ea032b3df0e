import { z } from "zod";
import { paramsSchema, specsSchema } from "../../bots/param-schemas.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { common, count, estimate, mean } from "../shared/result-parts.js";

/** `isClear` allows for the number of parameters. */
const effect = mean.extend({ isClear: z.boolean() });

const ending = z.object({
  /** It is `unclear` if the games were too few to rule out a further point. */
  state: z.enum(["finished", "improving", "unclear"]),
  /** The change of one parameter that did best against `params`. */
  bestChange: z.object({ params: paramsSchema, gain: mean }).nullable(),
  /** What the last generations gained. It is not measured if the whole search gained nothing. */
  lastStretch: z.object({ generations: count, gain: mean }).nullable(),
});

export const schema = common.extend({
  kind: z.literal("tune"),
  rules: z.array(rulesSchema),
  strategy: z.string(),
  /** A stored result may not have it, nor `effects`, `ending` or `reach`. */
  players: count.optional(),
  against: z.array(z.string()),
  /** The one who sits among copies of the tuned strategy. Every win rate is then this player's. */
  human: z.string().optional(),
  target: z.number().nullable(),
  verdict: z.enum(["gained", "no-gain", "on-target", "out-of-reach", "unconfirmed"]),
  tuned: specsSchema,
  start: paramsSchema,
  found: paramsSchema,
  /** What to play with: `found`, or `start` if nothing was gained. */
  params: paramsSchema,
  confirmation: z.object({ games: count, before: estimate, after: estimate, gain: mean }).nullable(),
  /** For each parameter that moved: the win rate with `found`, less that with this one put back to its start. */
  effects: z.record(z.string(), effect).optional(),
  /** Only without a target. */
  ending: ending.optional(),
  /** If the target was missed: the lowest and highest win rates that a search could find. */
  reach: z.object({ lowest: estimate, highest: estimate }).optional(),
  history: z.array(z.object({ generation: count, games: count, winRate: estimate, params: paramsSchema })),
});

export type TuneResult = z.infer<typeof schema>;
export type Ending = z.infer<typeof ending>;
