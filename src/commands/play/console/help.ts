import type { Card, Rules } from "../../../core/index.js";
import { quote } from "../../../io/errors.js";
import { plural, terminalSafe } from "../../../io/text.js";
import { explainCard, explainHouseRules, specialCards } from "../card-help.js";
import { readWholeCard } from "./read-card.js";

function cardLine(rules: Rules, alike: readonly Card[]): string {
  const worth = rules.scoring ? ` It is worth ${plural(alike[0].points, "point")}.` : "";
  return `${alike.join(" ")}: ${explainCard(rules, alike[0])}${worth}`;
}

/** What `help` prints, at any question. Its topic may be a card. */
export function helpLines(topic: string, rules: Rules): string[] {
  const card = readWholeCard(topic, rules);
  if (card && String(card) in rules.deck) return [cardLine(rules, [card])];
  if (topic !== "") return [terminalSafe(`This deck has no card ${quote(topic)}. Type help alone to see its cards.`)];
  const goal = rules.matchTo > 0 ? `the hand, and the first to ${plural(rules.matchTo, "point")} wins the match` : "";
  return [
    "D draws a card. P plays one, and asks for its color (B, G, R or Y, or W for a wild) and then its value.",
    "You can also type a whole card at once, such as B7.",
    `A card plays on the same color or the same value. The first player with no cards left ${`wins ${goal}`.trim()}.`,
    ...explainHouseRules(rules),
    ...specialCards(rules).map((alike) => `  ${cardLine(rules, alike)}`),
    "Type help and a card to see what it does, or quit to leave the game.",
  ];
}
