import { type Card, findCard, kindsInDeck, type Rules } from "../../../core/index.js";
import { effectLabel, explainCard, isSpecial } from "../card-help.js";
import { capitalized } from "../story.js";
import type { Face } from "./protocol.js";

/** By value: the name on the card, the symbol in page/art.svg, and what its corner shows if not the value itself. */
const LOOKS: Readonly<Record<string, readonly [name: string, picture: string, corner?: string]>> = {
  0: ["Egg", "egg"],
  1: ["Big Bird", "feather"],
  2: ["Zoe", "bow"],
  3: ["Cookie Monster", "cookie"],
  4: ["Elmo", "fish"],
  5: ["Baby Bear", "porridge"],
  6: ["Rosita", "guitar"],
  7: ["Grover", "rocket"],
  8: ["Snowman", "snowman"],
  9: ["Balloon", "balloon"],
  "+1": ["Ernie and Bert", "duck"],
  "+2": ["Oscar", "bin"],
  skip: ["Skip", "skip", "S"],
  reverse: ["Reverse", "reverse", "R"],
  wild: ["Monster", "monster", "W"],
  "wild+4": ["Monster", "monster", "+4"],
};

const MOST_EFFECTS_NAMED = 2;

export const isInvented = (card: Card): boolean => !Object.hasOwn(LOOKS, card.value);

/** "red 3", "blue skip", "wild +4", "green A", "wild WS". */
function shortName(card: Card): string {
  return card.isWild && !isInvented(card) ? String(card.value).replace("+", " +") : `${card.color} ${card.value}`;
}

/** An invented card has no picture, and its name says what it does, as far as that fits on a card. */
function cardLook(card: Card, rules: Rules): readonly [name: string, picture: string | null, corner?: string] {
  if (!isInvented(card)) return LOOKS[card.value];
  const effects = effectLabel(rules, card).split(", ");
  return [effects.length > MOST_EFFECTS_NAMED ? `${effects.length} effects` : capitalized(effects.join(", ")), null];
}

/** "red 3 (Cookie Monster)", "blue +5 (Draw 5)". */
export function cardName(card: Card, rules: Rules): string {
  const [name] = cardLook(card, rules);
  return name === "" || name.toLowerCase() === card.value ? shortName(card) : `${shortName(card)} (${name})`;
}

/** "Blue +5: The next player draws 5 cards and misses a turn." */
export function cardHelp(card: Card, rules: Rules): string {
  return `${capitalized(shortName(card))}: ${explainCard(rules, card)}`;
}

/** "Blue +5: draw 5." */
export function briefCardHelp(card: Card, rules: Rules): string {
  return `${capitalized(shortName(card))}: ${effectLabel(rules, card) || "no effect"}.`;
}

/** Spells out the card codes in one of the engine's sentences. */
export function inPlainWords(sentence: string, rules: Rules): string {
  return sentence.replace(/\b[BGRYW][+\dA-Z]*/g, (code) => {
    const card = findCard(code, rules);
    return card ? shortName(card) : code;
  });
}

/** The face of each kind of card in the deck. */
export function makeFaces(rules: Rules): Map<Card, Face> {
  const makeFace = (card: Card, order: number): Face => {
    const [name, picture, corner = String(card.value)] = cardLook(card, rules);
    const help = isSpecial(rules, card) ? cardHelp(card, rules) : "";
    return { code: String(card), order, color: card.color, corner, name, picture, label: cardName(card, rules), help };
  };
  return new Map(kindsInDeck(rules).map((card, order) => [card, makeFace(card, order)]));
}
