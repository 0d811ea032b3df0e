import { defineStrategy, type Rng, type Rules } from "uno-arena/strategy";
import { planFor } from "./search/plan.js";
import { type Effort, Searcher } from "./search/searcher.js";
import search from "./search.js";

const TIMES_DEFAULT = 8;

/** Hoarding is strong where hands are open, but nobody enjoys sitting through it, so it is never the one to start. */
const effortFor = (rules: Rules): Effort => ({ iterations: TIMES_DEFAULT * planFor(rules).iterations, patience: 0 });

export const hardPlayer = (rules: Rules, rng: Rng): Searcher => new Searcher(rules, rng, effortFor(rules));

export default defineStrategy({
  ...search,
  name: "hard",
  description: "The strongest opponent for people: search, thinking longer, and never the first to drag a game out.",
  defaultsFor: effortFor,
});
