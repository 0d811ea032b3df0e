import { expect, test } from "vitest";
import { isClearAmong, unpairedDifference } from "../../src/stats/difference.js";
import { studentTails } from "../../src/stats/tails.js";

// Student's points, from the usual tables.
test.each([
  [636.62, 1, 0.001],
  [8.61, 4, 0.001],
  [2.228, 10, 0.05],
  [4.587, 10, 0.001],
  [3.373, 120, 0.001],
  [3.8906, 1e6, 0.0001],
])("beyond ±%f at %i degrees of freedom lies %f, which is never understated", (t, freedom, chance) => {
  expect(studentTails(t, freedom)).toBeGreaterThan(0.999 * chance);
  if (freedom >= 10) expect(studentTails(-t, freedom)).toBeLessThan(1.1 * chance);
});

test("three standard errors are clear among 10 comparisons, but not among 20, nor from a few deals", () => {
  const change = { value: -3, ci: [-4.97, -1.03] };
  const verdicts = [isClearAmong(change, 256, 10), isClearAmong(change, 256, 20), isClearAmong(change, 3, 10)];
  expect(verdicts).toEqual([true, false, false]);
});

test("an unpaired difference takes the facing sides of the two intervals", () => {
  expect(unpairedDifference({ value: 10, ci: [7, 15] }, { value: 2, ci: [-10, 6] })).toEqual({ value: 8, ci: [3, 21] });
});
