import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type HasCards, parseCard } from "../cards/card-table.js";
import { type Card, type Color, findColor } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { checkPlayerCount, checkTable, show } from "../rules/validate.js";

/** A table laid by hand. Its cards need not add up to the deck. */
export interface Position {
  readonly hands: readonly (readonly Card[])[];
  readonly top: Card;
  /** For a wild on top. Without it, the seat to move names the colour first. */
  readonly color?: Color;
  readonly discards: readonly Card[];
  /** First drawn first. An unlimited deck goes on by chance after these, which must be among its kinds. */
  readonly pile: readonly Card[];
  readonly turn: number;
  readonly direction: 1 | -1;
  /** In a match: each seat's total before this hand. */
  readonly scores?: readonly number[];
  /** By seat: the places of those who have left, whose hands are empty. Only a table copied from a game has them. */
  readonly places?: readonly (number | undefined)[];
}

/** Cards or their texts, as a list or as one text like "B1 B2". */
export type Cards = readonly (Card | string)[] | string;

/** An app's own object for a card is shown as JSON, so that its author knows it again. */
const cardText = (given: unknown): string => (String(given) === String({}) ? JSON.stringify(given) : String(given));

export const listCards = (given: Cards): (Card | string)[] =>
  typeof given === "string" ? (given.match(/[^\s,]+/g) ?? []) : [given].flat();

export function parseCards(given: Cards, rules: HasCards): Card[] {
  const parts = listCards(given);
  if (parts.length <= LIMITS.deckCards) return parts.map((part) => parseCard(cardText(part), rules));
  throw new InputError(`${parts.length} cards are over the limit of ${LIMITS.deckCards}. Give fewer.`);
}

/** Reads `R5` or `W red`. */
export function parseTop(given: unknown, rules?: HasCards): { card: Card; color?: Color } {
  const text = cardText(given);
  const [first, ...rest] = text.trim().split(/\s+/);
  const card = parseCard(first, rules);
  if (rest.length === 0) return { card };
  const color = findColor(rest.join(" "));
  if (color && card.isWild) return { card, color };
  throw new InputError(`${quote(text)} cannot be on top. Write a card, like R5, or a wild and its colour, like W red.`);
}

export function checkSeat(seat: number, players: number): void {
  if (Number.isInteger(seat) && seat >= 0 && seat < players) return;
  throw new InputError(`there is no seat ${show(seat)}. Seats count from 0 to ${players - 1}.`);
}

export function checkDirection(direction: number): 1 | -1 {
  if (direction === 1 || direction === -1) return direction;
  throw new InputError(`direction cannot be ${show(direction)}. Write 1 (towards higher seats) or -1.`);
}

export function checkScores(scores: readonly number[], rules: Rules, players: number): void {
  if (rules.matchTo === 0) throw new InputError("scores are for a match. Set matchTo, or leave them out.");
  const isOpen = (score: number): boolean => Number.isInteger(score) && score >= 0 && score < rules.matchTo;
  if (!Array.isArray(scores) || scores.length !== players || !scores.every(isOpen))
    throw new InputError(`scores must give each of the ${players} seats a total from 0 to ${rules.matchTo - 1}.`);
}

/** Runs a check of the part at this path, so that a caller can add that part's place to any error. */
type At = (path: PropertyKey[], check: () => void) => void;

export function checkPosition(position: Position, rules: Rules, at: At = (_, check) => check()): void {
  const { hands, pile, turn, direction, scores } = position;
  const refuse = (path: PropertyKey[], message: string): void =>
    at(path, () => {
      throw new InputError(message);
    });
  at(["hands"], () => checkPlayerCount(rules, hands.length));
  const empty = hands.findIndex((hand) => hand.length === 0);
  if (empty >= 0) refuse(["hands", empty], `seat ${empty} has no cards, so the game is over. Give it one.`);
  const full = hands.findIndex((hand) => rules.knockOutAt > 0 && hand.length >= rules.knockOutAt);
  if (full >= 0)
    refuse(["hands", full], `seat ${full} would be out, as knockOutAt is ${rules.knockOutAt}. Give it fewer cards.`);
  at(["turn"], () => checkSeat(turn, hands.length));
  at(["direction"], () => checkDirection(direction));
  const stranger = rules.unlimitedDeck ? pile.find((card) => !(String(card) in rules.deck)) : undefined;
  if (stranger) refuse(["pile"], `the unlimited deck of ${rules.name} has no ${stranger} to draw. Take it out.`);
  if (rules.matchTo > 0) at(["hands"], () => checkTable(rules, hands.length));
  if (scores) at(["scores"], () => checkScores(scores, rules, hands.length));
}
