import { expect, test } from "vitest";
import { readCsv, scratch } from "../../support/cli.js";
import { cli, cliJson } from "../../support/in-process.js";

test("three copies share what the one does not win", async () => {
  const { players, pooled } = await cliJson("run random saver saver saver --games 400 --seed 1");
  const [{ winRate, ci }] = players;
  const rest = (rate) => expect.closeTo((1 - rate) / 3, 12);
  expect(pooled).toEqual([
    { strategy: "random", players: [0], winRate, ci },
    { strategy: "saver", players: [1, 2, 3], winRate: rest(winRate), ci: [rest(ci[1]), rest(ci[0])] },
  ]);
});

test("copies are pooled wherever they sit, and are printed once", async () => {
  const cwd = scratch();
  const { stdout } = await cli("run saver random saver first --rules sesame --games 200 --seed 1 --out out", { cwd });
  const wins = readCsv(cwd, "out/games.csv").filter(({ winner }) => winner.startsWith("saver")).length;
  const [, shown] = /^ {2}each of 2 copies of saver +([\d.]+)%/m.exec(stdout);
  expect(Math.abs(shown - wins / 4)).toBeLessThan(0.051);
});

test("a strategy with other parameters is no copy", async () => {
  const result = await cliJson("run heuristic heuristic:forgetUno=1 random --rules sesame --games 6 --seed 1");
  expect(result).not.toHaveProperty("pooled");
});

test("the tables of cards, facts and splits give the figures of one copy on average", async () => {
  const line = "run random saver --players 4 --rules classic --by opening_wilds --games 400 --seed 1";
  const { stdout } = await cli(line);
  const { players, facts, by } = await cliJson(line);
  const total = (rows, figure) =>
    rows.filter(({ strategy }) => strategy.startsWith("saver")).reduce((sum, row) => sum + figure(row), 0);
  const shown = (pattern) => Number(pattern.exec(stdout)[1]);
  expect(stdout).not.toContain("#2");
  const drawn = total(players, ({ cardsDrawn }) => cardsDrawn.value) / 3;
  expect(shown(/classic +each of 3 copies of saver +([\d.]+)/)).toBeCloseTo(drawn, 1);
  const wilds = total(facts, ({ mean }) => mean) / 3;
  expect(shown(/opening_wilds +each of 3 copies of saver +([\d.]+)/)).toBeCloseTo(wilds, 2);
  const none = by.filter(({ value }) => value === 0);
  const rate = total(none, ({ games, winRate }) => games * winRate) / total(none, ({ games }) => games);
  expect(shown(/classic +0 .* ([\d.]+)% \([^)]*\)\n/)).toBeCloseTo(100 * rate, 1);
});
