import { expect, test } from "vitest";
import { readCsv, readText, scratch } from "../../support/cli.js";
import { cliJson, expectRefusal } from "../../support/in-process.js";

const TABLE = "--rules sesame --set handSize=2 --seed 1";
const width = ({ ci }) => ci[1] - ci[0];

test("--adjust-luck plays the same games, and adds narrower rates that add up to 1", async () => {
  const cwd = scratch();
  const line = `run saver first --players 3 --games 45 --no-duplicate ${TABLE}`;
  const plain = await cliJson(line);
  const { players, pooled } = await cliJson(`${line} --adjust-luck --workers 2 --out out`, { cwd });
  expect(players).toMatchObject(plain.players);
  const rates = players.map(({ luckAdjusted }) => luckAdjusted);
  expect(rates[0].value + 2 * pooled[1].luckAdjusted.value).toBeCloseTo(1, 3);
  expect(width(rates[0])).toBeLessThan(0.8 * width(players[0]));
  expect(readCsv(cwd, "out", "summary.csv")[0].luck_adjusted / rates[0].value).toBeCloseTo(1, 4);
  expect((await cliJson(`${line} --adjust-luck --workers 1`)).players).toEqual(players);
  expect(readText(cwd, "out", "report.html")).toMatch(/against 2 copies of first, or \d.* with luck taken out/);
  await expectRefusal(`${line} --out out --resume`, /--adjust-luck was given/, { cwd });
});

test("in a match too, luck is shared out, and narrows the interval", async () => {
  const { players, hands } = await cliJson(
    `run saver first --games 60 ${TABLE} --set scoring=true --set matchTo=20 --adjust-luck --workers 1`,
  );
  expect(hands.value).toBeGreaterThan(1.5);
  expect(players[0].luckAdjusted.value + players[1].luckAdjusted.value).toBeCloseTo(1, 3);
  expect(width(players[0].luckAdjusted)).toBeLessThan(width(players[0]));
});
