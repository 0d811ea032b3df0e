import { type CardDefinitions, cardTableFor, type HasCards } from "../cards/card-table.js";
import type { Card } from "../cards/cards.js";
import { SWITCH_DEFAULTS, SWITCH_NAMES, type Switches } from "./switches.js";

/** Copies of each card, by its text: `{ "B7": 2, "W": 4 }`. */
export type Deck = Readonly<Record<string, number>>;

/** A rule set is data: a deck and switches. The engine never reads `name` or `changes`. */
export interface Rules extends Switches {
  readonly name: string;
  /** What was set on top of the named rule set, such as `handSize=7`. */
  readonly changes: readonly string[];
  readonly deck: Deck;
  /** The cards that these rules invent. */
  readonly cards: CardDefinitions;
}

export function buildDeck(copiesOf: (card: Card) => number, rules?: HasCards): Deck {
  const cards = cardTableFor(rules).inHandOrder.filter((card) => copiesOf(card) > 0);
  return Object.fromEntries(cards.map((card) => [String(card), copiesOf(card)]));
}

/** Each kind of card in the deck, in hand order. */
export function kindsInDeck(rules: Rules): Card[] {
  return cardTableFor(rules).inHandOrder.filter((card) => Object.hasOwn(rules.deck, String(card)));
}

/** Every card of the deck, copies included, in hand order. */
export function cardsInDeck(rules: Rules): Card[] {
  return kindsInDeck(rules).flatMap((card) => Array<Card>(rules.deck[String(card)]).fill(card));
}

const FROZEN = new WeakSet<object>();

export function freezeRules(rules: Rules): Rules {
  for (const part of [rules, rules.deck, rules.changes, rules.cards, ...Object.values(rules.cards)])
    Object.freeze(part);
  FROZEN.add(rules);
  return rules;
}

/** Whether these rules are ours, and so need not be read and checked again. */
export const isFrozenRules = (rules: object): rules is Rules => FROZEN.has(rules);

/** The name with what was changed, for people: "sesame with handSize=7". */
export function rulesTitle({ name, changes }: Rules): string {
  return changes.length === 0 ? name : `${name} with ${changes.join(", ")}`;
}

function sesameCopies(card: Card): number {
  if (typeof card.value === "number") return card.value >= 1 && card.value <= 7 ? 1 : 0;
  if (card.value === "wild") return 4;
  return ["R+1", "B+1", "Y+2", "G+2"].includes(String(card)) ? 1 : 0;
}

function classicCopies(card: Card): number {
  if (card.isWild) return 4;
  if (card.value === "+1") return 0;
  return card.value === 0 ? 1 : 2;
}

const simple: Rules = {
  name: "simple",
  changes: [],
  maxPlayers: 4,
  handSize: 5,
  unlimitedDeck: true,
  openHands: true,
  voluntaryDraw: true,
  playDrawn: false,
  unoPenalty: 0,
  starter: "random",
  opening: "number",
  drawCardsOn: "match",
  drawTwoHits: "next",
  wildFour: "challenge",
  scoring: false,
  stacking: false,
  sevenZero: false,
  drawToMatch: false,
  numberFinish: false,
  maxTurns: 2000,
  ...SWITCH_DEFAULTS,
  deck: buildDeck((card) => (card.isNumber ? 1 : 0)),
  cards: {},
};

const sesame: Rules = {
  ...simple,
  name: "sesame",
  unlimitedDeck: false,
  openHands: false,
  voluntaryDraw: false,
  playDrawn: true,
  unoPenalty: 2,
  starter: "highest-card",
  drawCardsOn: "printed",
  drawTwoHits: "chosen",
  deck: buildDeck(sesameCopies),
};

const classic: Rules = {
  ...sesame,
  name: "classic",
  maxPlayers: 10,
  handSize: 7,
  voluntaryDraw: true,
  starter: "random",
  opening: "official",
  drawCardsOn: "match",
  drawTwoHits: "next",
  scoring: true,
  deck: buildDeck(classicCopies),
};

export const RULE_SETS = {
  simple: { rules: freezeRules(simple), about: "Console Uno: 0-9 in four colours, an endless deck, open hands" },
  sesame: { rules: freezeRules(sesame), about: "Sesame Street Uno: 36 cards with +1, +2 and wilds, and the UNO call" },
  classic: { rules: freezeRules(classic), about: "The 108-card game, with skips, reverses, challenges and points" },
} as const;

export const RULE_SET_NAMES = Object.keys(RULE_SETS);

export function findRuleSet(name: string): Rules | undefined {
  return Object.values(RULE_SETS).find(({ rules }) => rules.name === name.toLowerCase())?.rules;
}

/** What differs between two rule sets, as in "handSize 5 → 7". */
export function changesBetween(before: Rules, after: Rules): string[] {
  const switches = SWITCH_NAMES.map((name) => [name, before[name], after[name]]);
  const keysOf = (part: "deck" | "cards"): string[] => Object.keys({ ...before[part], ...after[part] });
  const copies = keysOf("deck").map((card) => [`copies of ${card}`, before.deck[card] ?? 0, after.deck[card] ?? 0]);
  const cards = keysOf("cards").map((face) => [
    `the card ${face}`,
    ...[before, after].map((rules) => JSON.stringify(rules.cards[face]) ?? "none"),
  ]);
  return [...switches, ...copies, ...cards]
    .filter(([, old, now]) => old !== now)
    .map(([name, old, now]) => `${name} ${old} → ${now}`);
}
