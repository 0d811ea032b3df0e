import { expect, test } from "vitest";
import { notedChanceGaps } from "./calibration.js";

test.each([
  ["sesame", 2, 20_000],
  ["sesame", 4, 20_000],
  ["classic", 2, 10_000],
  ["classic", 4, 10_000],
  ["classic+matchTo=500", 2, 1500],
  ["classic+matchTo=500", 4, 1000],
])("the chances that learned notes under %s with %i players come true within 5 points", (rules, players, games) => {
  for (const { gap } of notedChanceGaps(rules, players, games)) expect(Math.abs(gap)).toBeLessThan(0.05);
});
