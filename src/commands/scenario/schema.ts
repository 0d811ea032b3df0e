import { type ZodType, z } from "zod";
import { type Card, parseCard, parseMove, parseTop, type Rules } from "../../core/index.js";
import { keysSchema, scalarSchema } from "../../io/data-file.js";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { parseBoolean, parseCount } from "../../io/numbers.js";
import { oneLine } from "../../io/text.js";

function parseDirection(text: string): 1 | -1 {
  if (/^[+-]?1$/.test(text)) return text === "-1" ? -1 : 1;
  throw new InputError(`direction cannot be ${quote(text)}. Write 1 (towards higher seats) or -1.`);
}

function parseOver(text: string): boolean {
  const isOver = parseBoolean(text);
  if (isOver === undefined) throw new InputError(`over cannot be ${quote(text)}. Write true or false.`);
  return isOver;
}

/** A key with nothing after it is an empty list. */
function list<Item>(what: string, example: string, item: ZodType<Item>): ZodType<Item[]> {
  return z.preprocess(
    (value) => (value === "" ? [] : value),
    z.array(item, `${what} must be a list, like ${example}.`),
  );
}

/** `[B1, B2]` or `B1 B2`. Lists within the list are joined, so that a long one can be set out in groups. */
function cardList(what: string, rules: Rules): ZodType<Card[]> {
  const words = scalarSchema("a card", (text) => (text.match(/[^\s,]+/g) ?? []).map((word) => parseCard(word, rules)));
  return z
    .preprocess((value) => [value].flat(2), z.array(words))
    .transform((groups) => groups.flat())
    .refine(({ length }) => length <= LIMITS.deckCards, `${what} is over the limit of ${LIMITS.deckCards} cards.`);
}

const count = (what: string, min = 0, max = Number.MAX_SAFE_INTEGER): ZodType<number> =>
  scalarSchema(what, (text) => parseCount(text, what, min, max));
const seat = (what: string): ZodType<number> => count(what, 0, LIMITS.players - 1);
const direction = scalarSchema("direction", parseDirection);
const countOrNone = (what: string, min: number, max: number): ZodType<number | null> =>
  scalarSchema(what, (text) => (/^(none|null|~)$/i.test(text) ? null : parseCount(text, what, min, max)));

const scores = list("scores", "[120, 0]", count("a score"));

/** Which cards exist depends on the rules, so those are read first. */
export function scenarioSchemaFor(rules: Rules) {
  const cards = (what: string): ZodType<Card[]> => cardList(what, rules);
  const move = scalarSchema("a move", (text) => parseMove(text, rules));
  const moves = (what: string) => list(what, "[B7, W red, draw]", move);
  const hands = list("hands", "[[B1, B2], [R5]]", cards("a hand"));
  const top = scalarSchema("top", (text) => parseTop(text, rules));

  const expectSchema = keysSchema("expect", {
    winner: countOrNone("winner", 0, LIMITS.players - 1),
    places: list("places", "[1, none, none, 4]", countOrNone("a place", 1, LIMITS.players)),
    over: scalarSchema("over", parseOver),
    score: count("score"),
    turn: seat("turn"),
    turns: count("turns"),
    direction,
    top,
    hands,
    scores,
    handSizes: list("handSizes", "[1, 5]", count("a hand's size")),
    discards: cards("discards"),
    pileSize: count("pileSize"),
    legal: moves("legal"),
    illegal: moves("illegal"),
    chooses: moves("chooses"),
    avoids: moves("avoids"),
  }).partial();

  const dealSchema = keysSchema("deal", {
    players: count("players", 2, LIMITS.players).default(2),
    first: seat("first").optional(),
    cards: cards("cards").default([]),
  });

  return keysSchema("a scenario", {
    format: z.unknown(),
    name: scalarSchema("name", (text) => oneLine(text, LIMITS.nameLength)),
    rules: z.unknown(),
    strategy: scalarSchema("strategy", String),
    hands,
    top,
    discards: cards("discards"),
    pile: cards("pile"),
    turn: seat("turn"),
    direction,
    scores,
    deal: dealSchema,
    moves: moves("moves"),
    expect: z.preprocess((value) => (value === "" ? {} : value), expectSchema),
  }).partial();
}

export type WrittenScenario = z.infer<ReturnType<typeof scenarioSchemaFor>>;
export type Expectations = NonNullable<WrittenScenario["expect"]>;
