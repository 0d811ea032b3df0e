import { CARDS, type Card, COLORS, type Color, parseCard } from "../cards/cards.js";
import { type KindSet, kindsWhere } from "../cards/kind-set.js";
import { cardsOf, type Rules } from "../rules/rule-sets.js";
import { DRAW, type EngineMove } from "./move.js";

export const Effect = { none: 0, skip: 1, reverse: 2, penalty: 3, swap: 4, rotate: 5 } as const;

/** By card id: the cards that its victim draws. */
export const PENALTY_OF = Uint8Array.from(
  CARDS,
  ({ value }) => ({ "+1": 1, "+2": 2, "wild+4": 4 })[String(value)] ?? 0,
);

export const WILD_FOUR = parseCard("W+4").id;
export const NUMBER_KINDS = kindsWhere((card) => card.isNumber);
export const KINDS_OF_COLOR = COLORS.map((color) => kindsWhere((card) => card.color === color));
export const KINDS_LIKE = CARDS.map(({ value }) => kindsWhere((card) => card.value === value));

/** Whether `card` may go on `top` while `color` is current, whatever else its player holds. */
export function playsOn(rules: Rules, card: Card, top: Card, color: Color): boolean {
  if (card.isWild || card.value === top.value) return true;
  const onColor = card.color === color;
  if (card.value !== "+1" && card.value !== "+2") return onColor;
  const onItsNumber = top.value === PENALTY_OF[card.id];
  const onPrintedPair = onItsNumber && (top.color === "red" || top.color === "blue");
  switch (rules.drawCardsOn) {
    case "match":
      return onColor;
    case "number":
      return onColor || onItsNumber;
    case "printed":
      return onColor || onPrintedPair;
    case "printed-only":
      return onPrintedPair;
  }
}

function effectOf(rules: Rules, card: Card): number {
  if (PENALTY_OF[card.id] > 0) return Effect.penalty;
  if (card.value === "skip") return Effect.skip;
  if (card.value === "reverse") return Effect.reverse;
  if (rules.sevenZero && card.value === 7) return Effect.swap;
  return rules.sevenZero && card.value === 0 ? Effect.rotate : Effect.none;
}

function isAimed(rules: Rules, card: Card): boolean {
  return (card.value === "+2" && rules.drawTwoHits === "chosen") || (card.value === 7 && rules.sevenZero);
}

/** A rule set worked out once into lookup tables, so that a turn compares no strings. */
export class Rulebook {
  readonly deck: readonly number[];
  readonly deckKinds: KindSet;
  /** Cards whose player names an opponent. */
  readonly aimed: KindSet;
  readonly effects: Uint8Array;
  /** The kind set that plays on each (top card, colour), at `matchIndex`: low there, high right after. */
  readonly matches = new Int32Array(CARDS.length * COLORS.length * 2);
  readonly honestWildFour: boolean;
  /** The draw, if it is allowed while a playable card is held. */
  readonly drawByChoice: EngineMove | undefined;

  constructor(rules: Rules) {
    this.deck = cardsOf(rules.deck).map(({ id }) => id);
    this.deckKinds = kindsWhere((card) => String(card) in rules.deck);
    this.aimed = kindsWhere((card) => isAimed(rules, card));
    this.effects = Uint8Array.from(CARDS, (card) => effectOf(rules, card));
    this.drawByChoice = rules.voluntaryDraw ? DRAW : undefined;
    this.honestWildFour = rules.wildFour === "honest";
    for (const top of CARDS) {
      for (const [colorId, color] of COLORS.entries()) {
        if (!top.isWild && top.color !== color) continue;
        const { low, high } = kindsWhere((card) => playsOn(rules, card, top, color));
        this.matches.set([low, high], matchIndex(top.id, colorId));
      }
    }
  }
}

export function matchIndex(top: number, color: number): number {
  return (top << 3) | (color << 1);
}

const RULEBOOKS = new WeakMap<Rules, Rulebook>();

export function rulebookOf(rules: Rules): Rulebook {
  const book = RULEBOOKS.get(rules) ?? new Rulebook(rules);
  RULEBOOKS.set(rules, book);
  return book;
}
