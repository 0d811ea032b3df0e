import { WILD_FOUR } from "../cards/cards.js";
import { kindsInDeck, type Rules } from "../rules/rule-sets.js";
import { effectsUnder } from "./effects.js";

export type Features = ReturnType<typeof ruleFeatures>;

/** What can come about under these rules, given their deck, at some table. */
export function ruleFeatures(rules: Rules) {
  const kinds = kindsInDeck(rules);
  const wildFours = kinds.some(({ id }) => id === WILD_FOUR);
  return {
    specials: kinds.some((card) => !card.isNumber),
    wilds: kinds.some((card) => card.isWild),
    wildFours,
    challenges: wildFours && rules.wildFour === "challenge",
    stacks: rules.stacking && kinds.some((card) => card.effects.draw > 0),
    aiming: rules.maxPlayers > 2 && kinds.some((card) => effectsUnder(rules, card).isAimed),
  };
}
