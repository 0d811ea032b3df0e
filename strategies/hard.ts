import { defineStrategy } from "uno-arena/strategy";
import { searcher } from "./search.js";

const ITERATIONS = 5000;

export default defineStrategy({
  name: "hard",
  description: "An opponent for people: search, thinking as long as it can without a noticeable wait.",
  create: ({ rng }) => searcher(rng, ITERATIONS),
});
