import { expect, test } from "vitest";
import { notedChanceGaps } from "./calibration.js";

test.each([
  ["sesame", 2, 15_000],
  ["sesame", 4, 12_000],
  ["classic", 2, 8000],
  ["classic", 4, 8000],
  ["classic+matchTo=500", 2, 1500],
  ["classic+matchTo=500", 4, 1000],
])("the chances that learned notes under %s with %i players come true within 5 points", (rules, players, games) => {
  const gaps = notedChanceGaps(rules, players, games);
  console.log(rules, players, gaps);
  for (const { gap, error } of gaps) expect(Math.abs(gap)).toBeLessThan(Math.max(0.05, 2 * error));
});
