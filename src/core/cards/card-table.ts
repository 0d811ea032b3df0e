import { InputError, quote } from "../../io/errors.js";
import { CARDS, type Card, type CardDefinition, COLORS, inventCard, type Value } from "./cards.js";
import { KindSet } from "./kind-set.js";

/** Invented cards by face: `{ "+5": { draw: 5 } }`. A face that starts with W is a wild. */
export type CardDefinitions = Readonly<Record<string, CardDefinition>>;

/** Anything that says which cards exist. Rules do. */
export interface HasCards {
  readonly cards: CardDefinitions;
}

export const isWildFace = (face: string): boolean => face.startsWith("W");

/** Every kind of card that exists under some rules: the standard ones, and those that the rules invent. */
export class CardTable {
  readonly byId: readonly Card[];
  /** Within a colour, invented cards follow the standard ones, in the order of their faces' text. */
  readonly inHandOrder: readonly Card[];
  /** By id: the card's place in hand order. */
  readonly placeOf: Uint8Array;
  /** By `colorIndex`. */
  readonly ofColor: readonly KindSet[];
  readonly values: ReadonlySet<Value>;
  readonly hasInvented: boolean;
  private readonly byText: ReadonlyMap<string, Card>;

  constructor(definitions: CardDefinitions) {
    const faces = Object.keys(definitions)
      .sort()
      .sort((a, b) => Number(isWildFace(a)) - Number(isWildFace(b)));
    const invented = faces
      .flatMap((face) => (isWildFace(face) ? (["wild"] as const) : COLORS).map((color) => [color, face] as const))
      .map(([color, face], index) =>
        inventCard(CARDS.length + index, color, face, faces.indexOf(face), definitions[face]),
      );
    this.byId = [...CARDS, ...invented];
    this.hasInvented = invented.length > 0;
    this.inHandOrder = [...this.byId].sort((a, b) => a.colorIndex - b.colorIndex || a.id - b.id);
    this.placeOf = Uint8Array.from(this.byId, (card) => this.inHandOrder.indexOf(card));
    this.ofColor = [...COLORS, "wild"].map((color) => KindSet.of(this.byId.filter((card) => card.color === color)));
    this.values = new Set(this.byId.map((card) => card.value));
    this.byText = new Map(this.byId.map((card) => [String(card), card]));
  }

  find(text: string): Card | undefined {
    return this.byText.get(text) ?? this.byText.get(text.trim().toUpperCase());
  }
}

export const STANDARD_CARDS = new CardTable({});

/** Equal definitions share one table, so that their cards and moves are the same objects. */
const BY_CONTENT = new Map([["[]", STANDARD_CARDS]]);
const BY_OBJECT = new WeakMap<CardDefinitions, CardTable>();

export function cardTableFor(rules?: HasCards): CardTable {
  if (rules?.cards === undefined) return STANDARD_CARDS;
  const known = BY_OBJECT.get(rules.cards);
  if (known) return known;
  const content = JSON.stringify(Object.entries(rules.cards).sort());
  const table = BY_CONTENT.get(content) ?? new CardTable(rules.cards);
  BY_CONTENT.set(content, table);
  BY_OBJECT.set(rules.cards, table);
  return table;
}

/** Without rules, only the standard cards are found. */
export function findCard(text: string, rules?: HasCards): Card | undefined {
  return cardTableFor(rules).find(text);
}

export function parseCard(text: string, rules?: HasCards): Card {
  const card = findCard(text, rules);
  if (card) return card;
  const faces = Object.keys(rules?.cards ?? {});
  const invented = faces.length > 0 ? ` These rules also define ${faces.join(", ")}.` : "";
  throw new InputError(
    `${quote(text)} is not a card. Write cards like B7, R+1, Y+2, GS (skip), GR (reverse), W or W+4.${invented}`,
  );
}

/** A sorted copy. */
export function inHandOrder(cards: readonly Card[], rules?: HasCards): Card[] {
  const { placeOf } = cardTableFor(rules);
  return [...cards].sort((a, b) => placeOf[a.id] - placeOf[b.id]);
}
