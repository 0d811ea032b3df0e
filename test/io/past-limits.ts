const BOMB = Array.from(
  { length: 12 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level === 0 ? "x" : `*a${level - 1}`)}]`,
).join("\n");
const RULES = "run first random --rules big.yaml";

/** What is wrong, the command, the text of big.yaml, and the error. */
export const PAST_LIMITS = [
  ["an alias bomb", RULES, BOMB, /limit of 200,000 values/],
  ["an alias that holds itself", RULES, "deck: &a [*a]", /nested past the limit/],
  ["deep nesting", RULES, "[".repeat(100_000), /big.yaml, line 1/],
  [
    "a deck of a billion cards",
    RULES,
    "extends: classic\ndeck: {B1: 1000000000}",
    /line 2: the copies of B1 must be .* to 1,000/,
  ],
  ["a file that extends itself", RULES, "extends: big.yaml", /extends itself/],
  ["a large file", RULES, `# ${"x".repeat(2 ** 21)}`, /over the limit of 1,048,576 bytes/],
  ["an endless rule file", "run first random --rules /dev/zero", "", /is not UTF-8 text/],
  ["an endless line", "replay /dev/zero", "", /is not UTF-8 text/],
  ["a long seed", `run first random --seed ${"x".repeat(201)}`, "", /1 to 200 characters/],
];
