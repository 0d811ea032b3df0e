// Reading a user's definition of a card.
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { suggest } from "../../io/nearest.js";
import { parseBoolean, parseCount } from "../../io/numbers.js";
import { type CardDefinitions, findCard, isWildFace } from "./card-table.js";
import { type CardDefinition, COLORS, findColor, NO_EFFECTS } from "./cards.js";

type Reader = (text: string, key: string) => number | string | boolean;

const readFlag: Reader = (text, key) => {
  const flag = parseBoolean(text);
  if (flag === undefined) throw new InputError(`${key} cannot be ${quote(text)}. Write true or false.`);
  return flag;
};

const readChoice =
  (...choices: string[]): Reader =>
  (text, key) => {
    const word = text.trim().toLowerCase();
    if (choices.includes(word)) return word;
    throw new InputError(`${key} cannot be ${quote(text)}. ${suggest(text, choices)}`);
  };

const readCards: Reader = (text, key) => parseCount(text, key, 1, LIMITS.cardPenalty);

/** An effect is a flag or a number of cards, unless it has a line here. */
const READERS: Readonly<Record<string, Reader>> = {
  ...Object.fromEntries(Object.entries(NO_EFFECTS).map(([key, none]) => [key, none === 0 ? readCards : readFlag])),
  hits: readChoice("next", "chosen", "all"),
  skip: (text, key) => parseBoolean(text) !== false && readChoice("next", "all")(text, key),
  points: (text, key) => parseCount(text, key, 0, LIMITS.cardPoints),
};
const KEYS = Object.keys(READERS);

/** The face in capitals. It is refused if its cards could be mistaken for others, or for a move. */
export function parseFace(text: string): string {
  const face = text.trim().toUpperCase();
  if (!/^(?!\d+$)[A-Z\d+]{1,8}$/.test(face)) {
    throw new InputError(
      `${quote(text)} cannot be a face. Use up to 8 letters, digits and + signs, and not digits alone, as in A, +5 or WS.`,
    );
  }
  const texts = isWildFace(face) ? [face] : COLORS.map((color) => color[0].toUpperCase() + face);
  if (findCard(texts[0])) throw new InputError(`${face} is a standard card, which cannot change. Choose another face.`);
  const word = texts.find(findColor);
  if (word) throw new InputError(`the card ${word} would read as a colour. Choose another face than ${face}.`);
  return face;
}

/** Runs a step that reads one key, so that a caller can add the key's place to any error. */
type AtKey = <Result>(key: string, read: () => Result) => Result;

/** The definition with its keys in a fixed order, and without those that do nothing. */
export function parseDefinition(face: string, given: unknown, at: AtKey = (_, read) => read()): CardDefinition {
  if (given !== "" && (typeof given !== "object" || Array.isArray(given)))
    throw new InputError(`${face} must list its effects, like { draw: 5 }. The keys are ${KEYS.join(", ")}.`);
  const values = new Map<string, unknown>();
  for (const [key, value] of Object.entries(given ?? {})) {
    at(key, () => {
      if (!Object.hasOwn(READERS, key))
        throw new InputError(`unknown effect ${quote(key)} of the card ${face}. ${suggest(key, KEYS)}`);
      const text = typeof value === "object" ? JSON.stringify(value) : String(value);
      if (value !== undefined) values.set(key, READERS[key](text, `${key} of ${face}`));
    });
  }
  const definition: CardDefinition = Object.fromEntries(
    KEYS.filter((key) => values.has(key) && values.get(key) !== false).map((key) => [key, values.get(key)]),
  );
  const refuse = (key: string, reason: string): never =>
    at(key, () => {
      throw new InputError(`the card ${face} ${reason}`);
    });
  if (definition.hits && !definition.draw)
    refuse("hits", "says whom it hits, but draws nothing. Add draw, as in draw: 2.");
  if (definition.swapHands && definition.shuffleHands)
    refuse("shuffleHands", "would swap hands only to gather them. Keep one of swapHands and shuffleHands.");
  if (definition.discardColor && isWildFace(face))
    refuse("discardColor", "is a wild, so it has no colour to discard. Choose a face that does not start with W.");
  return Object.freeze(definition);
}

/** Refuses more kinds than a kind set has bits for. */
export function checkInventedKinds(definitions: CardDefinitions): void {
  const kinds = Object.keys(definitions).reduce((sum, face) => sum + (isWildFace(face) ? 1 : COLORS.length), 0);
  if (kinds <= LIMITS.inventedKinds) return;
  throw new InputError(
    `${kinds} invented kinds are over the limit of ${LIMITS.inventedKinds}, where a coloured face counts as four. Define fewer.`,
  );
}
