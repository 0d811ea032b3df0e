import { expect, test } from "vitest";
import { namedRules } from "../../src/core/rules/settings.js";
import { dealt } from "./random-games.js";

/** Chi-square, in standard deviations from its mean. `expectedOf` gives each of the cells its expected count. */
function expectFit(samples, cells, freedom, expectedOf = () => samples.length / cells) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(cells);
  const statistic = [...counts].reduce(
    (sum, [cell, count]) => sum + (count - expectedOf(cell)) ** 2 / expectedOf(cell),
    0,
  );
  expect(Math.abs(statistic - freedom) / Math.sqrt(2 * freedom)).toBeLessThan(4);
}

function overDeals(rules, players, deals, read) {
  const state = dealt(rules, players, 0);
  return Array.from({ length: deals }, (_, seed) => read(dealt(rules, players, seed, state)));
}

test.each([
  ["sesame", "sesame+starter=random+opening=official+voluntaryDraw", 36],
  ["classic", "classic+opening=number", 15],
])("in the %s deck every card is equally likely in every place", (_, name, places) => {
  const rules = namedRules(name);
  const deals = 6000;
  const samples = overDeals(rules, 2, deals, (state) => {
    while (places === 36 && state.pile.length > 0) state.apply(state.legalMoves().at(-1));
    return state.chance.cards.slice(0, places).map((card, place) => `${card} ${place}`);
  }).flat();
  const kinds = Object.keys(rules.deck).length;
  const deckSize = Object.values(rules.deck).reduce((sum, copies) => sum + copies);
  // Drawing without replacement leaves the statistic this mean.
  const freedom = (kinds - 1) * places;
  expectFit(samples, kinds * places, freedom, (cell) => (deals * rules.deck[cell.split(" ")[0]]) / deckSize);
});

test("simple's cards are uniform over 40 kinds and independent, so that duplicates occur", () => {
  const pairs = overDeals(namedRules("simple"), 2, 30_000, (state) => state.chance.cards.slice(0, 2).join());
  expectFit(pairs, 1600, 1599);
});

test.each([
  ["simple", 4],
  ["sesame", 4],
  ["classic", 10],
])("under %s each of %i seats is equally likely to start", (name, players) => {
  const starters = overDeals(namedRules(name), players, 10_000, (state) => state.starter);
  expectFit(starters, players, players - 1);
});
