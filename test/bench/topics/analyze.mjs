// What an analysis of 100 games costs, with every default.
import { join } from "node:path";
import { BIN, byRules, node, OUT, RULES, resultOf, SCRATCH } from "../running.mjs";

function secondsFor(rules) {
  resultOf(`run heuristic first --rules ${rules} --games 100 ${OUT}`);
  return node(`"${BIN}" analyze "${join(SCRATCH, "out")}" --workers 2`).seconds;
}

export const MEASURES = byRules((rules) => [`seconds to analyze, ${rules}`, () => secondsFor(rules)]);

export const ROWS = RULES.map((rules) => [
  `\`analyze\` of 100 games under \`${rules}\`: seconds on two workers`,
  `seconds to analyze, ${rules}`,
  1,
]);
