import { expect, test } from "vitest";
import { readCsv, scratch } from "../../support/cli.js";
import { cli, cliJson } from "../../support/in-process.js";

test("three copies share what the one does not win", async () => {
  const { players, pooled } = await cliJson("run random saver saver saver --games 400 --seed 1");
  const [{ winRate, ci }] = players;
  const rest = (rate) => expect.closeTo((1 - rate) / 3, 12);
  expect(pooled).toEqual([
    { strategy: "random", copies: 1, winRate, ci },
    { strategy: "saver", copies: 3, winRate: rest(winRate), ci: [rest(ci[1]), rest(ci[0])] },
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
