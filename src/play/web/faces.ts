import { type Card, findCard } from "../../core/index.js";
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

/** "red 3", "blue skip", "wild +4". */
function shortName({ color, value, isWild }: Card): string {
  return isWild ? String(value).replace("+", " +") : `${color} ${value}`;
}

/** "red 3 (Cookie Monster)". */
export function cardName(card: Card): string {
  const [name] = LOOKS[card.value];
  return name.toLowerCase() === card.value ? shortName(card) : `${shortName(card)} (${name})`;
}

/** Spells out the card codes in one of the engine's sentences. */
export function inPlainWords(sentence: string): string {
  return sentence.replace(/\b[BGRYW][+\dSR]*/g, (code) => {
    const card = findCard(code);
    return card ? shortName(card) : code;
  });
}

export function faceOf(card: Card): Face {
  const [name, picture, corner = String(card.value)] = LOOKS[card.value];
  return { code: String(card), order: card.id, color: card.color, corner, name, picture, label: cardName(card) };
}
