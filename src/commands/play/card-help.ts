// What a card does, in words. It goes by the card's effects, so it knows an invented card as well as a standard one.
import { type Card, type Rules, roleOf } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { capitalized } from "./story.js";

interface Words {
  /** Short enough for the face of a card. */
  readonly label: string;
  readonly sentence: string;
}

const VICTIMS = { next: "the next player", chosen: "a player of your choice", all: "everyone else" };

/** In the order in which they take place. */
function effectsOf(rules: Rules, card: Card): Words[] {
  const { draw, hits, skip, reverse, swapHands, passHands, shuffleHands, discardColor } = roleOf(rules, card);
  const drawing = `${VICTIMS[hits]} draws ${plural(draw, "card")}${hits === "all" ? "" : " and misses a turn"}`;
  const effects: [applies: boolean, label: string, sentence: string][] = [
    [discardColor, "discard colour", "your other cards of its colour are discarded with it"],
    [reverse, "reverse", "the direction of play turns round, or with two players you go again"],
    [swapHands, "swap hands", "you swap hands with a player of your choice"],
    [passHands, "pass hands", "every hand moves on to the next player"],
    [shuffleHands, "shuffle hands", "all hands are gathered, shuffled and dealt out again"],
    [skip !== false, skip === "all" ? "skip all" : "skip", `${VICTIMS[skip || "next"]} misses a turn`],
    [draw > 0, `${hits === "all" ? "all draw" : "draw"} ${draw}`, drawing],
  ];
  return effects.filter(([applies]) => applies).map(([, label, sentence]) => ({ label, sentence }));
}

/** "draw 5" or "skip all, reverse". It is empty for a card with no effect. */
export function effectLabel(rules: Rules, card: Card): string {
  return effectsOf(rules, card)
    .map(({ label }) => label)
    .join(", ");
}

export function explainCard(rules: Rules, card: Card): string {
  const sentences = effectsOf(rules, card).map(({ sentence }) => sentence);
  if (card.isWild) sentences.unshift("it plays on anything, and you pick the colour");
  if (sentences.length === 0) sentences.push("it has no effect");
  return sentences.map((sentence) => `${capitalized(sentence)}.`).join(" ");
}
