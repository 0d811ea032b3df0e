import { defineStrategy, type Rng, type Rules } from "uno-arena/strategy";
import { planFor } from "./search/plan.js";
import { Searcher } from "./search.js";

const TIMES_DEFAULT = 8;

export const hardPlayer = (rules: Rules, rng: Rng): Searcher =>
  new Searcher(rules, rng, TIMES_DEFAULT * planFor(rules).iterations);

export default defineStrategy({
  name: "hard",
  description: "The strongest opponent: search, thinking as long as it can without a noticeable wait.",
  create: ({ rules, rng }) => hardPlayer(rules, rng),
});
