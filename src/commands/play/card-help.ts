// What a card does, in words. It goes by the card's effects, so it knows an invented card as well as a standard one.
import { type Card, describeEffects, type Rules } from "../../core/index.js";
import { capitalized } from "./story.js";

/** "draw 5" or "skip all, reverse". It is empty for a card with no effect. */
export function effectLabel(rules: Rules, card: Card): string {
  return describeEffects(rules, card)
    .map(([label]) => label)
    .join(", ");
}

export function explainCard(rules: Rules, card: Card): string {
  const sentences = describeEffects(rules, card).map(([, sentence]) => sentence);
  if (card.isWild) sentences.unshift("it plays on anything, and you pick the colour");
  if (sentences.length === 0) sentences.push("it has no effect");
  return sentences.map((sentence) => `${capitalized(sentence)}.`).join(" ");
}
