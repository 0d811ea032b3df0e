import { describe, expect, test } from "vitest";
import { pairedDifference } from "../../src/stats/difference.js";
import { describeHistogram } from "../../src/stats/histogram.js";
import { estimateMean, estimateRate } from "../../src/stats/intervals.js";
import { studentT } from "../../src/stats/quantiles.js";
import { drawFrom, seeded } from "../support/chance.js";
import { sumsOf } from "./tails.js";

const TRIALS = 3000;
const times = (length, make) => Array.from({ length }, make);

function coverage(truth, intervalOf) {
  const rng = seeded(truth);
  return times(TRIALS, () => intervalOf(rng)).filter(([low, high]) => low <= truth && truth <= high).length / TRIALS;
}

function expectNominal(covered) {
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.97);
}

/** Deals of two games, of which 0, 1 or 2 are won with these chances. */
const dealsOf = (rng, count, chances) => sumsOf(times(count, () => [2, drawFrom(rng, chances)]));

describe("a rate's 95% interval", () => {
  test.each([
    ["independent games", [0.25, 0.5, 0.25]],
    ["deals that mostly split", [0.05, 0.8, 0.15]],
    ["deals that are won or lost whole", [0.35, 0, 0.65]],
  ])("covers the truth 93-97% of the time on %s", (_, chances) => {
    expectNominal(coverage(chances[1] / 2 + chances[2], (rng) => estimateRate(dealsOf(rng, 300, chances)).ci));
  });

  test.each([0.0005, 0.002, 0.01, 0.03])("covers no less at %f from either end", (edge) => {
    for (const chances of [
      [1 - edge, 0, edge],
      [0, 2 * edge, 1 - 2 * edge],
    ]) {
      expect(
        coverage(chances[1] / 2 + chances[2], (rng) => estimateRate(dealsOf(rng, 200, chances)).ci),
      ).toBeGreaterThan(0.93);
    }
  });

  test("does not count the difference between tables as noise", () => {
    const tables = (rng) => [dealsOf(rng, 150, [0.7, 0.2, 0.1]), dealsOf(rng, 150, [0.1, 0.1, 0.8])];
    expectNominal(coverage((0.2 + 0.85) / 2, (rng) => estimateRate(...tables(rng)).ci));
  });

  // The ends are the exact quantiles of the beta distribution.
  test.each([
    [300, 1000, 0.2717, 0.3295],
    [10, 50, 0.1003, 0.3372],
    [0, 100, 0, 0.0362],
  ])("is Clopper and Pearson's for %i of %i lone games", (won, games, low, high) => {
    const { ci } = estimateRate(sumsOf(times(games, (_, game) => [1, Number(game < won)])));
    expect(ci).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
  });

  test("leaves out deals that have no games to count", () => {
    const counted = times(50, (_, deal) => [1, Number(deal < 10)]);
    const [low, high] = estimateRate(sumsOf([...counted, ...times(5000, () => [0, 0])])).ci;
    expect([low, high]).toEqual([expect.closeTo(0.1003, 3), expect.closeTo(0.3372, 3)]);
  });

  test.each([0, 1, 2])("is finite and open when every deal scores %i of 2", (score) => {
    for (const count of [1, 2, 500]) {
      const { value, ci } = estimateRate(sumsOf(times(count, () => [2, score])));
      expect(value).toBe(score / 2);
      expect(ci[0] <= value && value <= ci[1] && ci[0] < ci[1]).toBe(true);
    }
  });
});

test("a mean's interval covers the truth when a deal's games are alike and some are left out", () => {
  const deal = (rng) => {
    const games = 1 + rng.int(2);
    return [games, games * (1 + rng.int(19))];
  };
  expectNominal(coverage(10, (rng) => estimateMean(sumsOf(times(200, () => deal(rng)))).ci));
  expect(estimateMean(sumsOf([[2, 30]]))).toEqual({ value: 15, ci: null });
});

test("a difference on shared deals covers the truth, and the shared luck cancels", () => {
  const difference = (rng) => {
    const luck = times(40, () => 100 * rng() - 60);
    const blocks = (shift) => luck.map((shared) => [2, 2 * (shared + shift + 20 * rng())]);
    return pairedDifference(blocks(3), blocks(0)).ci;
  };
  expectNominal(coverage(3, difference));
  const [low, high] = difference(seeded(1));
  expect(high - low).toBeLessThan(8);
});

test("Student's t matches the tables", () => {
  expect([1, 4, 5, 10, 30, 1e6].map((freedom) => studentT(freedom).toFixed(2))).toEqual([
    "12.71",
    "2.78",
    "2.57",
    "2.23",
    "2.04",
    "1.96",
  ]);
});

test("a histogram gives its spread and ranks", () => {
  expect(describeHistogram([0n, 5n, 4n, 0n, 1n, 0n])).toEqual({
    sd: expect.closeTo(0.9487, 4),
    median: 1,
    p90: 2,
    max: 4,
  });
});
