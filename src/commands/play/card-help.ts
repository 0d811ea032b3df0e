// What a card does, in words. It goes by the card's effects, so it knows an invented card as well as a standard one.
import {
  type Card,
  describeEffects,
  effectsUnder,
  FAILED_CHALLENGE_EXTRA,
  kindsInDeck,
  playsOn,
  type Rules,
} from "../../core/index.js";
import type { LiveGame } from "./live-game.js";
import { bluffingCard, capitalized } from "./story.js";

/** "draw 5" or "skip all, reverse". It is empty for a card with no effect. */
export function effectLabel(rules: Rules, card: Card): string {
  return describeEffects(rules, card)
    .map(([label]) => label)
    .join(", ");
}

export function explainCard(rules: Rules, card: Card): string {
  const sentences = describeEffects(rules, card).map(([, sentence]) => sentence);
  const exception = playsOn(rules, card, card, "blue") ? "" : " but a wild";
  if (card.isWild) sentences.unshift(`it plays on anything${exception}, and you pick the colour`);
  if (!effectsUnder(rules, card).mayBeLast) sentences.push("it cannot be your last card");
  if (sentences.length === 0) sentences.push("it has no effect");
  return sentences.map((sentence) => `${capitalized(sentence)}.`).join(" ");
}

export const isSpecial = (rules: Rules, card: Card): boolean => !card.isNumber || effectLabel(rules, card) !== "";

/** The deck's cards that need explaining, in groups that differ only in colour. The wilds come last. */
export function specialCards(rules: Rules): Card[][] {
  const special = kindsInDeck(rules).filter((card) => isSpecial(rules, card));
  const values = new Set([...special.filter((card) => !card.isWild), ...special].map(({ value }) => value));
  return [...values].map((value) => special.filter((card) => card.value === value));
}

/** The rules in force that no card shows. */
export function explainHouseRules({ jumpIn, playSeveral, knockOutAt, playOn }: Rules): string[] {
  return [
    jumpIn && "If you hold the very card that was just played, you may jump in with it.",
    playSeveral && "After a number, you may play more cards of that number.",
    knockOutAt > 0 && `A player who holds ${knockOutAt} cards is knocked out.`,
    playOn && "When a player goes out, the others play on for the places.",
  ].filter((sentence) => sentence !== false);
}

/** What is at stake, for the person who may challenge. `attacker` names the one who played the card. */
export function explainChallenge({ referee: { penalty, rules }, colorBefore }: LiveGame, attacker: string): string {
  return (
    `That card is a bluff if ${attacker} still had a ${bluffingCard(rules, colorBefore)}. You can challenge it. ` +
    `${capitalized(attacker)} takes the ${penalty} cards if it was a bluff, and you take ${penalty + FAILED_CHALLENGE_EXTRA} if it was not.`
  );
}
