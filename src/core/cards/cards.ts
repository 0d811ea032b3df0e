import { InputError, quote } from "../../input/errors.js";

export const COLORS = Object.freeze(["blue", "green", "red", "yellow"] as const);
export type Color = (typeof COLORS)[number];

const COLORED_VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "+1", "+2", "skip", "reverse"] as const;
const WILD_VALUES = ["wild", "wild+4"] as const;
export const VALUES = [...COLORED_VALUES, ...WILD_VALUES] as const;
export type Value = (typeof VALUES)[number];

/** One kind of card. There is one frozen object per kind, so `===` compares cards. */
export interface Card {
  /** The card's place in hand order, from 0 to 57. */
  readonly id: number;
  readonly color: Color | "wild";
  readonly value: Value;
  readonly isNumber: boolean;
  readonly isWild: boolean;
  /** What the card is worth to the winner when it is left in a hand. */
  readonly points: number;
  /** `B7`, `R+1`, `GS`, `YR`, `W` or `W+4`. */
  toString(): string;
}

const SYMBOLS: Readonly<Record<string, string>> = { skip: "S", reverse: "R", wild: "", "wild+4": "+4" };

class CardKind implements Card {
  readonly isNumber: boolean;
  readonly isWild: boolean;
  readonly points: number;
  readonly #text: string;

  constructor(
    readonly id: number,
    readonly color: Color | "wild",
    readonly value: Value,
  ) {
    this.isNumber = typeof value === "number";
    this.isWild = color === "wild";
    this.points = typeof value === "number" ? value : this.isWild ? 50 : 20;
    this.#text = color[0].toUpperCase() + (SYMBOLS[value] ?? value);
    Object.freeze(this);
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): string {
    return this.#text;
  }
}
Object.freeze(CardKind.prototype);

/** Every kind of card, in hand order. */
export const CARDS: readonly Card[] = [
  ...COLORS.flatMap((color) => COLORED_VALUES.map((value) => [color, value] as const)),
  ...WILD_VALUES.map((value) => ["wild", value] as const),
].map(([color, value], id) => new CardKind(id, color, value));

export const KINDS_PER_COLOR = COLORED_VALUES.length;
export const NO_CARD = -1;
export const NO_COLOR = COLORS.length;

/** By card id: its place in `COLORS` (`NO_COLOR` for a wild), and its place in `VALUES`. */
export const COLOR_OF = Uint8Array.from(CARDS, ({ color }) => (color === "wild" ? NO_COLOR : COLORS.indexOf(color)));
export const FACE_OF = Uint8Array.from(CARDS, ({ value }) => VALUES.indexOf(value));

const CARDS_BY_TEXT = new Map(CARDS.map((card) => [String(card), card]));

export function findCard(text: string): Card | undefined {
  return CARDS_BY_TEXT.get(text.trim().toUpperCase());
}

export function parseCard(text: string): Card {
  const card = findCard(text);
  if (card) return card;
  throw new InputError(
    `${quote(text)} is not a card. Write cards like B7, R+1, Y+2, GS (skip), GR (reverse), W or W+4.`,
  );
}

/** A colour's name or first letter, in any letter case. */
export function findColor(text: string): Color | undefined {
  const word = text.trim().toLowerCase();
  return COLORS.find((color) => color === word || color[0] === word);
}

export function findCardOf(value: Value, color: string): Card | undefined {
  const named = findColor(color) ?? (/^w(ild)?$/i.test(color) ? "wild" : undefined);
  return CARDS.find((card) => card.value === value && card.color === named);
}
