import { type Card, kindsOf, type Rules } from "../../core/index.js";
import { effectLabel } from "./card-help.js";

export const isSpecial = (rules: Rules, card: Card): boolean => !card.isNumber || effectLabel(rules, card) !== "";

/** The deck's cards that need explaining, in groups that differ only in colour. The wilds come last. */
export function specialCards(rules: Rules): Card[][] {
  const special = kindsOf(rules).filter((card) => isSpecial(rules, card));
  const values = new Set([...special.filter((card) => !card.isWild), ...special].map(({ value }) => value));
  return [...values].map((value) => special.filter((card) => card.value === value));
}
