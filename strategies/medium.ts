import { defineStrategy } from "uno-arena/strategy";
import { weightsFor } from "./heuristic/weights.js";
import { HeuristicPlayer } from "./heuristic.js";

export default defineStrategy({
  name: "medium",
  description: "An opponent for people.",
  create: ({ rng, rules }) => new HeuristicPlayer({ ...weightsFor(rules), forgetUno: 0.1 }, rng),
});
