import { type ZodType, z } from "zod";
import {
  CARDS,
  checkSense,
  deckOf,
  freezeRules,
  type Rules,
  SWITCH_NAMES,
  type Switches,
  type SwitchName,
  switchOf,
} from "../../core/index.js";
import { InputError } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";

function switchSchema(name: SwitchName): ZodType {
  const { choices, range } = switchOf(name);
  if (range) return z.int().min(range[0]).max(range[1]);
  return choices ? z.enum(choices) : z.boolean();
}

const switchSchemas = Object.fromEntries(SWITCH_NAMES.map((name) => [name, switchSchema(name)])) as {
  [Name in SwitchName]: ZodType<Switches[Name]>;
};

/** `Rules` as results, records and jobs store them: every switch and the whole deck. It gives frozen rules. */
export const rulesSchema: ZodType<Rules> = z
  .strictObject({
    name: z.string(),
    changes: z.array(z.string()),
    ...switchSchemas,
    deck: z.partialRecord(z.enum(CARDS.map(String)), z.int().min(1).max(LIMITS.deckCards)),
  })
  .transform((stored, context) => {
    const rules = { ...stored, deck: deckOf((card) => stored.deck[String(card)] ?? 0) };
    try {
      checkSense(rules, []);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message.replace(/\.$/, ""));
    }
    return freezeRules(rules);
  });
