// What facts cost. The rows of the engine show that those not asked for cost nothing.
import { byRules, RULES, resultOf, solo, soloRate } from "../running.mjs";

const memoryAt = (games) => () =>
  resultOf(solo("random random", "sesame", games, "--facts all --by opening_wilds,max_deficit")).maxRSS;

export const MEASURES = {
  ...byRules((rules) => [
    `all facts, ${rules}`,
    soloRate("random random", rules, rules === "classic" ? 1.5e6 : 2e6, "--facts all"),
  ]),
  "memory for facts of 1 million games": memoryAt("1m"),
  "memory for facts of 5 million games": memoryAt("5m"),
};

export const ROWS = [
  ...RULES.map((rules) => [`\`--facts all\` under \`${rules}\`, of the rate without`, `all facts, ${rules}`, rules]),
  [
    "peak memory with all facts at 5 million games, times that at 1 million",
    "memory for facts of 5 million games",
    "memory for facts of 1 million games",
  ],
];
