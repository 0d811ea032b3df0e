// A small version of tails.release.test.ts.
import { expect, test } from "vitest";
import { playDeals, ratingMisses, tableMisses, tooOften } from "./tails.js";

const RUNS = 1000;

test("at ten seats, no end of an interval misses too often, and a win rate's does not lean upwards", async () => {
  const misses = tableMisses(await playDeals(Array(10).fill("random"), "classic", 200), 80, RUNS);
  expect(tooOften(misses, RUNS)).toEqual([]);
  expect(misses.find(({ figure }) => figure === "win rate").below).toBeGreaterThan(0.005);
});

test("a rating that rests on a few lost games reaches far enough", () => {
  const tables = [{ players: [0, 1], shares: [...Array(49).fill([2, 0]), [1, 1]] }];
  expect(tooOften(ratingMisses(tables, 2, 40, RUNS), RUNS)).toEqual([]);
});
