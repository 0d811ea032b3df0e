// Reads a file of records, which anyone may have edited.
import { z } from "zod";
import { FAULT_KINDS } from "../../bots/entrant.js";
import { COLORS, checkPlayerCount, checkTable, type Rules } from "../../core/index.js";
import { atPlace } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { type GameRecord, OUTCOMES, parseRecord, splitCards } from "./record.js";
import { readSealed } from "./sealed-file.js";
import { skipTrace } from "./trace.js";

const count = z.int().nonnegative();
const cards = z.array(z.string()).max(LIMITS.deckCards);

const position = z.object({
  hands: z.array(cards.min(1)),
  top: z.string(),
  color: z.enum(COLORS).optional(),
  discards: cards,
  pile: cards,
  turn: count,
  direction: z.literal([1, -1]),
  scores: z.array(count).optional(),
});

/** What a record and a baseline both store of a game. */
export const gameStart = z.object({
  game: count,
  players: z.array(z.string()),
  first: count,
  cards: z.string().transform(splitCards),
  unnoticed: z.array(count).optional(),
});

const gameSchema = gameStart
  .extend({
    deal: count,
    outcome: z.enum(OUTCOMES),
    winner: count.nullable(),
    turns: count,
    score: count,
    fault: z.object({ seat: count, kind: z.enum(FAULT_KINDS), message: z.string() }).optional(),
    position: position.optional(),
    moves: z.array(z.string()),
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

function checkedRecord(stored: z.infer<typeof gameSchema>, rules: Rules): GameRecord {
  (stored.position && rules.matchTo === 0 ? checkPlayerCount : checkTable)(rules, stored.players.length);
  return parseRecord(stored, rules);
}

/** One game at a time, so that a file of any size reads in constant memory. */
export function* readRecords(path: string): Generator<StoredGame> {
  let latest: Rules | undefined;
  for (const { type, where, read } of readSealed(path, "a game record", ["rules", "game"], skipTrace)) {
    if (type === "rules" || !latest) latest = read(z.object({ rules: rulesSchema })).rules;
    else {
      const [rules, stored] = [latest, read(gameSchema)];
      yield { rules, record: atPlace(`${where}: `, () => checkedRecord(stored, rules)), where };
    }
  }
}
