import { defineStrategy, type Rng, type Rules } from "uno-arena/strategy";
import { planFor } from "./search/plan.js";
import search, { Searcher } from "./search.js";

const TIMES_DEFAULT = 8;
const iterationsFor = (rules: Rules): number => TIMES_DEFAULT * planFor(rules).iterations;

export const hardPlayer = (rules: Rules, rng: Rng): Searcher => new Searcher(rules, rng, iterationsFor(rules));

export default defineStrategy({
  ...search,
  name: "hard",
  description: "The strongest opponent: search, thinking as long as it can without a noticeable wait.",
  defaultsFor: (rules) => ({ iterations: iterationsFor(rules) }),
});
