import { expect, test } from "vitest";
import { chooseSeed, seedKeys } from "../../src/core/random/keys.js";
import { Stream } from "../../src/core/random/stream.js";

const keys = seedKeys("streams");
const firstDraws = (key, deal, tag, count) => {
  const stream = new Stream().restart(key, deal, tag);
  return Array.from({ length: count }, () => stream.below(10));
};

/** Of a 10 by 10 table of pairs: 99 degrees of freedom, whose 0.01% and 99.99% points are 55 and 160. */
function chiSquare(pairAt, samples = 50_000) {
  const counts = Array(100).fill(0);
  for (let index = 0; index < samples; index++) {
    const [a, b] = pairAt(index);
    counts[a * 10 + b]++;
  }
  return counts.reduce((sum, count) => sum + (count - samples / 100) ** 2 / (samples / 100), 0);
}

test.each([
  ["neighbouring deals", (n) => [firstDraws(keys.deck, 2 * n, 0, 1)[0], firstDraws(keys.deck, 2 * n + 1, 0, 1)[0]]],
  [
    "later cards of neighbours",
    (n) => [firstDraws(keys.deck, 2 * n, 0, 9)[8], firstDraws(keys.deck, 2 * n + 1, 0, 9)[8]],
  ],
  ["deals 2^32 apart", (n) => [firstDraws(keys.deck, n, 0, 1)[0], firstDraws(keys.deck, n + 2 ** 32, 0, 1)[0]]],
  ["rotations of a deal", (n) => [firstDraws(keys.seats[0], n, 0, 1)[0], firstDraws(keys.seats[0], n, 1, 1)[0]]],
  ["the deck and a seat", (n) => [firstDraws(keys.deck, n, 0, 1)[0], firstDraws(keys.seats[0], n, 0, 1)[0]]],
  ["two seats", (n) => [firstDraws(keys.seats[1], n, 0, 1)[0], firstDraws(keys.seats[0], n, 0, 1)[0]]],
  ["successive draws near deal 10^12", (n) => firstDraws(keys.deck, 1e12 + n, 0, 2)],
])("%s are independent and uniform", (_, pairAt) => {
  const statistic = chiSquare(pairAt);
  expect(statistic).toBeGreaterThan(55);
  expect(statistic).toBeLessThan(160);
});

test("seeds that seedrandom alone would confuse give different keys", () => {
  const seeds = ["ab", "abab", "A", "\u0141", "1", "01", "1 "];
  expect(new Set(seeds.map((seed) => String(seedKeys(seed).deck))).size).toBe(seeds.length);
  expect(seedKeys("1", "tuning").deck).not.toEqual(seedKeys("1").deck);
});

test("long seeds that differ only at their ends give different keys", () => {
  const seeds = [41, 120, 197].flatMap((length) => Array.from({ length: 300 }, (_, end) => "x".repeat(length) + end));
  expect(new Set(seeds.map((seed) => String(seedKeys(seed).deck))).size).toBe(seeds.length);
  const [one, other] = ["215", "251"].map((end) => seedKeys(`unhashed:${"x".repeat(120)}${end}`).deck);
  expect(one).toEqual(other);
});

test.each([
  ["1", -1871182817],
  ["x".repeat(40), -2127693056],
  ["🎴".repeat(40), -939582969],
])("the seed %s keeps the key that the first release gave it", (seed, word) => {
  expect(seedKeys(seed).deck[0]).toBe(word);
});

test("a missing seed is picked afresh, and an empty one is refused", () => {
  expect(chooseSeed(undefined)).not.toBe(chooseSeed(undefined));
  expect(() => chooseSeed("")).toThrow(/1 to 200 characters/);
});
