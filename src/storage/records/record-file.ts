import { type ZodType, z } from "zod";
import { FAULT_KINDS } from "../../bots/entrant.js";
import {
  COLORS,
  checkPlayerCount,
  checkTable,
  findCard,
  findMove,
  parseCard,
  parseMove,
  type Rules,
} from "../../core/index.js";
import { InputError } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { rulesSchema } from "../rules/schema.js";
import { type GameRecord, OUTCOMES } from "./record.js";
import { readSealed } from "./sealed-file.js";
import { positionFrom } from "./start.js";

const count = z.int().nonnegative();
const card = z.string().refine(findCard, "a card is not one");
const cards = z.array(card).max(LIMITS.deckCards);

const position = z
  .object({
    hands: z.array(cards.min(1)),
    top: card,
    color: z.enum(COLORS).optional(),
    discards: cards,
    pile: cards,
    turn: count,
    direction: z.literal([1, -1]),
  })
  .transform(positionFrom);

/** What a record and a baseline both store of a game. */
export const gameFields = {
  game: count,
  players: z.array(z.string()),
  first: count,
  cards: z
    .string()
    .transform((text) => text.match(/\S+/g) ?? [])
    .refine((words) => words.every(findCard), "a card is not one")
    .transform((words) => words.map(parseCard)),
};

const recordSchema: ZodType<GameRecord> = z
  .object({
    ...gameFields,
    deal: count,
    outcome: z.enum(OUTCOMES),
    winner: count.nullable(),
    turns: count,
    score: count,
    fault: z.object({ seat: count, kind: z.enum(FAULT_KINDS), message: z.string() }).optional(),
    position: position.optional(),
    moves: z.array(z.string().refine(findMove, "a move is not one").transform(parseMove)),
    notes: z.array(z.object({ move: count, seat: count, text: z.string() })).optional(),
  })
  .refine(
    ({ players: { length }, first, fault, position, notes = [] }) =>
      notes.every(({ seat }) => seat < length) &&
      Math.max(first, fault?.seat ?? 0, position?.turn ?? 0) < length &&
      (position?.hands.length ?? length) === length,
    "its seats do not agree",
  );

export interface StoredGame {
  readonly rules: Rules;
  readonly record: GameRecord;
  readonly where: string;
}

/** A line that this process has just written. */
export const parseGameLine = (line: string): GameRecord => recordSchema.parse(JSON.parse(line));

/** One game at a time, so that a file of any size reads in constant memory. */
export function* readRecords(path: string): Generator<StoredGame> {
  let rules: Rules | undefined;
  for (const { type, where, read } of readSealed(path, "a game record", ["rules", "game"])) {
    if (type === "rules" || !rules) {
      rules = read(z.object({ rules: rulesSchema })).rules;
      continue;
    }
    const record = read(recordSchema);
    try {
      (record.position ? checkPlayerCount : checkTable)(rules, record.players.length);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
    }
    yield { rules, record, where };
  }
}
