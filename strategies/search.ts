import { defineStrategy } from "uno-arena/strategy";
import { planFor } from "./search/plan.js";
import { Searcher } from "./search/searcher.js";

export default defineStrategy({
  name: "search",
  description: "Tries each promising move in many worlds that agree with all it has seen, with learned as its guide.",
  params: {
    iterations: {
      default: 1000,
      min: 1,
      max: 100_000,
      type: "integer",
      description: "games played out for one decision",
    },
    patience: {
      default: 100_000,
      min: 0,
      max: 100_000,
      type: "integer",
      fixed: true,
      description:
        "with open hands, after this turn it draws by choice only to hold up a player who is nearly out, or to answer one who hoards",
    },
  },
  defaultsFor: (rules) => ({ iterations: planFor(rules).iterations }),
  create: ({ rules, rng, params, note }) => new Searcher(rules, rng, params, note),
});
