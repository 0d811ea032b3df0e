// The cards and colours that an app gives, checked against the deck.
import { atPlace, InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { suggest } from "../../io/nearest.js";
import { type Card, COLORS, type Color, findColor } from "../cards/cards.js";
import { type Cards, parseCards, parseTop } from "../game/position.js";
import { rulebookFor } from "../game/rulebook.js";
import type { GameState } from "../game/state.js";
import { type Rules, rulesTitle } from "../rules/rule-sets.js";
import { show } from "../rules/validate.js";

export function refuse(message: string): never {
  throw new InputError(message);
}

/** Puts the name of the key that is being read before any complaint. */
export const inKey = <Result>(key: string, read: () => Result): Result => atPlace(`${key}: `, read);

/** JSON has null for what is missing. */
export const withoutNulls = <Given extends object>(given: Given): Given =>
  Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== undefined)) as Given;

function checkInDeck(card: Card, rules: Rules): Card {
  if (rulebookFor(rules).deckKinds.has(card.id)) return card;
  return refuse(`the deck of ${rulesTitle(rules)} has no ${card}. Give rules with your app's deck.`);
}

export const readCards = (given: Cards, rules: Rules): Card[] =>
  parseCards(given, rules).map((card) => checkInDeck(card, rules));

export function readColor(given: unknown): Color {
  return findColor(String(given)) ?? refuse(`${show(given)} is not a colour. ${suggest(String(given), COLORS)}`);
}

/** A card that lies face up, and the colour that it puts in force. */
export interface LaidCard {
  readonly card: Card;
  readonly color?: Color;
}

/** A wild's colour may follow it, as in `W red`, or be given apart. */
export function readLaidCard(given: unknown, apart: unknown, rules: Rules): LaidCard {
  const { card, color: named } = parseTop(given, rules);
  const own = checkInDeck(card, rules).color === "wild" ? named : (card.color as Color);
  const color = apart === undefined ? own : readColor(apart);
  if (own && own !== color) refuse(`${given} puts ${own} in force, but color is ${color}. Is that colour out of date?`);
  return { card, color };
}

/** The cards of the deck besides these, which must all be among them. */
export function restOfDeck({ book, rules }: GameState, inSight: readonly number[], hint: string): number[] {
  const spare = new Int32Array(book.table.byId.length);
  for (const id of book.deck) spare[id] += rules.unlimitedDeck ? LIMITS.maxTurns : 1;
  const surplus = inSight.find((id) => --spare[id] < 0);
  if (surplus === undefined) return [...book.deck].filter((id) => spare[id]-- > 0);
  const [card, count] = [book.table.byId[surplus], inSight.filter((id) => id === surplus).length];
  return refuse(`${count} copies of ${card} are in sight, but the deck has ${rules.deck[String(card)]}. ${hint}`);
}
