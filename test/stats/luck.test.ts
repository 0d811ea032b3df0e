import { expect, test } from "vitest";
import { halfWidth } from "../../src/stats/intervals.js";
import { estimateAdjustedRate, withoutLuck } from "../../src/stats/luck.js";
import { seeded } from "../support/chance.js";

const TRIALS = 400;

/** Games with a true rate, of whose measured luck only the part `worth` is real. */
function estimates(games, rate, worth) {
  const rng = seeded(`${games} ${rate} ${worth}`);
  return Array.from({ length: TRIALS }, () => {
    const blocks = Array.from({ length: games }, () => {
      const luck = rng() < 0.5 ? 0.4 : -0.4;
      return [1, Number(rng() < rate + worth * luck), luck];
    });
    return estimateAdjustedRate(withoutLuck([blocks])[0]);
  });
}

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

test.each([
  [10, 0.5, 1],
  [60, 0.45, 1],
  [60, 0.9, 0.2],
])("%i games at a rate of %f give no bias, and an interval that covers", (games, rate, worth) => {
  const all = estimates(games, rate, worth);
  expect(Math.abs(mean(all.map(({ value }) => value)) - rate)).toBeLessThan(0.08 / Math.sqrt(games));
  expect(mean(all.map(({ ci }) => ci[0] <= rate && rate <= ci[1]))).toBeGreaterThan(0.925);
});

test("real luck narrows the interval, and luck that foretells nothing hardly widens it", () => {
  const plain = 1.96 * Math.sqrt(0.25 / 100);
  const width = (worth) => mean(estimates(100, 0.5, worth).map(({ ci }) => halfWidth(ci))) / plain;
  expect(width(1)).toBeLessThan(0.67);
  expect(width(0)).toBeLessThan(1.06);
});
