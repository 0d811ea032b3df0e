import { WILD_FOUR } from "../cards/cards.js";
import { mayOpen } from "../rules/matching.js";
import { perRules } from "../rules/per-rules.js";
import { kindsInDeck, type Rules } from "../rules/rule-sets.js";
import { effectsUnder } from "./effects.js";

/** Whether a player can leave the table while the game goes on. */
export const hasPlaces = (rules: Rules): boolean => rules.playOn || rules.knockOutAt > 0;

export type Features = ReturnType<typeof ruleFeatures>;

/** What can come about under these rules, given their deck, at some table. */
export const ruleFeatures = perRules((rules) => {
  const kinds = kindsInDeck(rules);
  const wildFours = kinds.some(({ id }) => id === WILD_FOUR);
  return {
    specials: kinds.some((card) => !card.isNumber),
    /** The special cards that a game may open on. */
    openings: kinds.filter((card) => !card.isNumber && mayOpen(rules, card)),
    wilds: kinds.some((card) => card.isWild),
    wildFours,
    challenges: wildFours && rules.wildFour === "challenge",
    stacks: rules.stacking && kinds.some((card) => card.effects.draw > 0),
    places: hasPlaces(rules),
    aiming: rules.maxPlayers > 2 && kinds.some((card) => effectsUnder(rules, card).isAimed),
  };
});
