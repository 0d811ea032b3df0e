export const COLORS = Object.freeze(["blue", "green", "red", "yellow"] as const);
export type Color = (typeof COLORS)[number];

export const NO_COLOR = COLORS.length;

/** Its place in `COLORS`, or else `NO_COLOR`. Searching a frozen array is slow. */
export const colorIndexOf = (color: Color | "wild" | undefined): number =>
  color === "blue" ? 0 : color === "green" ? 1 : color === "red" ? 2 : color === "yellow" ? 3 : NO_COLOR;

const COLORED_VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "+1", "+2", "skip", "reverse"] as const;
const WILD_VALUES = ["wild", "wild+4"] as const;
/** The values of the standard cards. */
export const VALUES = [...COLORED_VALUES, ...WILD_VALUES] as const;
/** An invented card's value is its key in the rules' `cards`, such as "+5" or "WS". */
export type Value = (typeof VALUES)[number] | (string & {});

/** Every effect that a card can have, with its value on a card that lacks it. game/effects.ts says how each works. */
export const NO_EFFECTS = Object.freeze({
  /** The cards that its victim draws, or 0. The victim also loses a turn, unless the card hits all. */
  draw: 0 as number,
  hits: "next" as "next" | "chosen" | "all",
  /** Who loses a turn: the next player, or all the others. */
  skip: false as "next" | "all" | false,
  reverse: false as boolean,
  swapHands: false as boolean,
  /** All hands are gathered and dealt out again. */
  shuffleHands: false as boolean,
  /** The player's other cards of its colour go beneath it. */
  discardColor: false as boolean,
});

/** What a card does as it is printed. `view.effectsOf` gives what the switches make of that. */
export type Effects = typeof NO_EFFECTS;

/** A row of the table of cards, as a rule file writes it. */
export type CardDefinition = Partial<Effects> & { readonly points?: number };

/** One kind of card. There is one frozen object per kind, so `===` compares cards. */
export interface Card {
  /** From 0 to 57 for the standard cards, in hand order. A rule set's invented cards follow. */
  readonly id: number;
  readonly color: Color | "wild";
  readonly value: Value;
  /** For lookup tables: its colour's place in `COLORS`, or 4 for a wild. */
  readonly colorIndex: number;
  /** Likewise its value's place: 0 to 9 for the numbers, up to 15 for the other standard ones, and then invented ones. */
  readonly valueIndex: number;
  readonly isNumber: boolean;
  readonly isWild: boolean;
  /** What the card is worth to the winner when it is left in a hand. */
  readonly points: number;
  readonly effects: Effects;
  /** `B7`, `R+1`, `GS`, `YR`, `W` or `W+4`. */
  toString(): string;
  toJSON(): string;
}

/** The standard cards that are not numbers, by value. They are defined as a user's cards are. */
const STANDARD: Readonly<Record<string, CardDefinition & { readonly face: string }>> = {
  "+1": { face: "+1", draw: 1 },
  "+2": { face: "+2", draw: 2 },
  skip: { face: "S", skip: "next" },
  reverse: { face: "R", reverse: true },
  wild: { face: "W" },
  "wild+4": { face: "W+4", draw: 4 },
};

class CardKind implements Card {
  readonly colorIndex: number;
  readonly isNumber: boolean;
  readonly isWild: boolean;
  readonly points: number;
  readonly effects: Effects;
  readonly #text: string;

  constructor(
    readonly id: number,
    readonly color: Color | "wild",
    readonly value: Value,
    readonly valueIndex: number,
    { face, points, ...effects }: CardDefinition & { readonly face: string },
  ) {
    this.colorIndex = colorIndexOf(color);
    this.isNumber = typeof value === "number";
    this.isWild = color === "wild";
    this.points = points ?? (this.isWild ? 50 : 20);
    this.effects = Object.freeze({ ...NO_EFFECTS, ...effects });
    this.#text = this.isWild ? face : color[0].toUpperCase() + face;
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

/** `place` counts the invented faces. */
export function inventCard(
  id: number,
  color: Card["color"],
  face: string,
  place: number,
  definition: CardDefinition,
): Card {
  return new CardKind(id, color, face, VALUES.length + place, { ...definition, face });
}

/** Every standard kind of card, in hand order. */
export const CARDS: readonly Card[] = [
  ...COLORS.flatMap((color) => COLORED_VALUES.map((value) => [color, value] as const)),
  ...WILD_VALUES.map((value) => ["wild", value] as const),
].map(([color, value], id) => {
  const definition = typeof value === "number" ? { face: String(value), points: value } : STANDARD[value];
  return new CardKind(id, color, value, VALUES.indexOf(value), definition);
});

export const KINDS_PER_COLOR = COLORED_VALUES.length;
export const WILD = COLORS.length * KINDS_PER_COLOR;
export const WILD_FOUR = WILD + 1;
export const NO_CARD = -1;

/** A colour's name or first letter, in any letter case. */
export function findColor(text: string): Color | undefined {
  const word = text.trim().toLowerCase();
  return COLORS.find((color) => color === word || color[0] === word);
}

/** The standard card with this value and colour. */
export function findStandardCard(value: Value, color: string): Card | undefined {
  const named = findColor(String(color)) ?? (/^w(ild)?$/i.test(color) ? "wild" : undefined);
  return CARDS.find((card) => card.value === value && card.color === named);
}
