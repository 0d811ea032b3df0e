import { expect, test } from "vitest";
import { cli } from "../../support/in-process.js";

const TABLE = "--rules sesame --set handSize=2 --seed 1";
const undecided = async (line) => JSON.parse((await cli(`${line} --json`)).stdout);

test("compare tests on the adjusted rate, and gives its Elo", async () => {
  const line = `compare saver first --games 16 --confirm 8 ${TABLE} --workers 1`;
  const [plain, adjusted] = [await undecided(line), await undecided(`${line} --adjust-luck`)];
  expect([adjusted.winRate, adjusted.llr === plain.llr]).toEqual([plain.winRate, false]);
  const { value } = adjusted.luckAdjusted;
  expect(adjusted.elo.value).toBeCloseTo(400 * Math.log10(value / (1 - value)), 3);
});

test("against a field, two who play alike have the same luck", async () => {
  const line = `compare first first --against random --games 4 --confirm 8 ${TABLE} --workers 1 --adjust-luck`;
  const { against, luckAdjusted, winRate } = await undecided(line);
  expect([against.new, against.old, against.gain.value]).toEqual([luckAdjusted, luckAdjusted, 0]);
  expect(luckAdjusted.value).not.toBe(winRate.value);
});
