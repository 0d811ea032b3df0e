// Which card goes on which. The rulebook asks these once, and keeps the answers.
import { type Card, type Color, WILD_FOUR } from "../cards/cards.js";
import type { Rules } from "./rule-sets.js";

/** Whether `card` may go on `top` while `color` is current, whatever else its player holds. */
export function playsOn(rules: Rules, card: Card, top: Card, color: Color): boolean {
  if (card.isWild) return rules.wildOnWild || !top.isWild;
  if (card.value === top.value) return true;
  const onColor = card.color === color;
  if (card.value !== "+1" && card.value !== "+2") return onColor;
  const onItsNumber = top.value === card.effects.draw;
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

/** Whether the victim of the draw card `top` may answer with `card`. A card that hits all has no victim to pass on to. */
export function stacksOn(rules: Rules, card: Card, top: Card, color: Color): boolean {
  if (!rules.stacking || card.effects.draw === 0 || card.effects.hits === "all") return false;
  if (card.isWild && !playsOn(rules, card, top, color)) return false;
  if (card.value === top.value) return rules.stackWith !== "no-wilds" || !card.isWild;
  if (!card.isWild && card.color !== color) return false;
  return rules.stackWith === "any" || (rules.stackWith === "up" && card.effects.draw >= top.effects.draw);
}

/** Whether a W+4 played on `top` is a bluff, or is not allowed at all, if its player also holds `card`. */
export function makesBluff(rules: Rules, card: Card, top: Card, color: Color): boolean {
  if (rules.wildFour === "last-resort") return card.id !== WILD_FOUR && playsOn(rules, card, top, color);
  return rules.bluffBy === "match" ? !card.isWild && playsOn(rules, card, top, color) : card.color === color;
}

export function mayBeLast(rules: Rules, card: Card): boolean {
  return rules.numberFinish ? card.isNumber : rules.wildFinish || !card.isWild;
}

/** Whether the game may open on this card, if it is the first that is turned up. */
export function mayOpen({ opening }: Rules, card: Card): boolean {
  if (opening === "official") return !card.isWild || card.effects.draw === 0;
  return card.isNumber || opening === "any" || (opening === "keep-plus-one" && card.value === "+1");
}
