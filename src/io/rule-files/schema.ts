import { type ZodType, z } from "zod";
import {
  buildDeck,
  checkInventedKinds,
  checkRules,
  findCard,
  freezeRules,
  parseDefinition,
  parseFace,
  type Rules,
  SWITCH_NAMES,
  type Switches,
  type SwitchName,
  switchNamed,
} from "../../core/index.js";
import { InputError, quote } from "../errors.js";
import { LIMITS } from "../limits.js";

function switchSchema(name: SwitchName): ZodType {
  const { choices, range, default: usual } = switchNamed(name);
  const schema: ZodType = range ? z.int().min(range[0]).max(range[1]) : choices ? z.enum(choices) : z.boolean();
  return usual === undefined ? schema : schema.default(usual);
}

const switchSchemas = Object.fromEntries(SWITCH_NAMES.map((name) => [name, switchSchema(name)])) as {
  [Name in SwitchName]: ZodType<Switches[Name]>;
};

const storedSchema = z.strictObject({
  name: z.string(),
  changes: z.array(z.string()),
  ...switchSchemas,
  deck: z.record(z.string(), z.int().min(1).max(LIMITS.deckCards)),
  cards: z.record(z.string(), z.unknown()).default({}),
});

function checked(stored: z.infer<typeof storedSchema>): Rules {
  const definitions = Object.entries(stored.cards);
  const cards = Object.fromEntries(definitions.map(([face, given]) => [parseFace(face), parseDefinition(face, given)]));
  checkInventedKinds(cards);
  const unknown = Object.keys(stored.deck).find((text) => String(findCard(text, { cards })) !== text);
  if (unknown !== undefined) throw new InputError(`the deck has ${quote(unknown)}, which is not a card`);
  const rules = { ...stored, deck: buildDeck((card) => stored.deck[String(card)] ?? 0, { cards }), cards };
  checkRules(rules, []);
  return freezeRules(rules);
}

/** `Rules` as results, records and jobs store them. A switch that is newer than the file gets its default. */
export const rulesSchema: ZodType<Rules> = storedSchema.transform((stored, context) => {
  try {
    return checked(stored);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.addIssue(error.message.replace(/\.$/, ""));
    return z.NEVER;
  }
});
