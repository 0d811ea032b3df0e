import { type ZodType, z } from "zod";
import { FAULT_KINDS } from "../../bots/entrant.js";
import {
  COLORS,
  checkPlayerCount,
  checkTable,
  findCard,
  findMove,
  type Position,
  parseCard,
  parseMove,
  type Rules,
} from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { type GameRecord, OUTCOMES, positionFrom } from "./record.js";
import { readSealed } from "./sealed-file.js";
import { skipTrace } from "./trace.js";

const count = z.int().nonnegative();

function positionSchema(rules: Rules): ZodType<Position> {
  const card = z.string().refine((text) => findCard(text, rules), "a card is not one");
  const cards = z.array(card).max(LIMITS.deckCards);
  const fields = {
    hands: z.array(cards.min(1)),
    top: card,
    color: z.enum(COLORS).optional(),
    discards: cards,
    pile: cards,
  };
  return z
    .object({ ...fields, turn: count, direction: z.literal([1, -1]), scores: z.array(count).optional() })
    .transform((stored) => positionFrom(stored, rules));
}

/** What a record and a baseline both store of a game. */
export const gameFields = (rules: Rules) => ({
  game: count,
  players: z.array(z.string()),
  first: count,
  cards: z
    .string()
    .transform((text) => text.match(/\S+/g) ?? [])
    .refine((words) => words.every((word) => findCard(word, rules)), "a card is not one")
    .transform((words) => words.map((word) => parseCard(word, rules))),
  unnoticed: z.array(count).optional(),
});

function makeRecordSchema(rules: Rules): ZodType<GameRecord> {
  const move = z
    .string()
    .refine((text) => findMove(text, rules), "a move is not one")
    .transform((text) => parseMove(text, rules));
  return z
    .object({
      ...gameFields(rules),
      deal: count,
      outcome: z.enum(OUTCOMES),
      winner: count.nullable(),
      turns: count,
      score: count,
      fault: z.object({ seat: count, kind: z.enum(FAULT_KINDS), message: z.string() }).optional(),
      position: positionSchema(rules).optional(),
      moves: z.array(move),
      notes: z.array(z.object({ move: count, seat: count, text: z.string() })).optional(),
    })
    .refine(
      ({ players: { length }, first, fault, position, notes = [] }) =>
        notes.every(({ seat }) => seat < length) &&
        Math.max(first, fault?.seat ?? 0, position?.turn ?? 0) < length &&
        (position?.hands.length ?? length) === length,
      "its seats do not agree",
    );
}

/** Which cards exist depends on the rules, so each rule set has a schema of its own. */
const SCHEMAS = new WeakMap<Rules, ZodType<GameRecord>>();

function recordSchema(rules: Rules): ZodType<GameRecord> {
  const schema = SCHEMAS.get(rules) ?? makeRecordSchema(rules);
  SCHEMAS.set(rules, schema);
  return schema;
}

export interface StoredGame {
  readonly rules: Rules;
  readonly record: GameRecord;
  readonly where: string;
}

/** One game at a time, so that a file of any size reads in constant memory. */
export function* readRecords(path: string): Generator<StoredGame> {
  let rules: Rules | undefined;
  for (const { type, where, read } of readSealed(path, "a game record", ["rules", "game"], skipTrace)) {
    if (type === "rules" || !rules) {
      rules = read(z.object({ rules: rulesSchema })).rules;
      continue;
    }
    const record = read(recordSchema(rules));
    try {
      (record.position && rules.matchTo === 0 ? checkPlayerCount : checkTable)(rules, record.players.length);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
    }
    yield { rules, record, where };
  }
}
