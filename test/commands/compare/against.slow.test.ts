import { join } from "node:path";
import { expect, test } from "vitest";
import { compare } from "../../../src/index.js";
import { readCsv, scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

const FIELD = { against: ["first", "random"], rules: "sesame", seed: 1, elo1: 30 };

test("both play each opponent on the same deals, and the figures are those of the fresh games", async () => {
  const out = join(scratch(), "out");
  const result = await compare({ ...FIELD, strategies: ["saver", "blocker"], out, confirm: 400 });
  expect(result).toMatchObject({ verdict: "better", freshGames: 400, winRate: result.against.new });
  const fresh = readCsv(out, "games.csv").slice(result.games);
  const gamesOf = (...names) => fresh.filter((row) => names.every((name) => [row.seat_0, row.seat_1].includes(name)));
  const rateOf = (...names) =>
    gamesOf(...names).filter(({ winner }) => winner === names[0]).length / gamesOf(...names).length;
  expect(gamesOf("saver", "blocker")).toEqual([]);
  for (const { strategy, new: newer, old, gain } of result.against.opponents) {
    const dealsOf = (name) => gamesOf(name, strategy).map(({ deal }) => deal);
    expect(dealsOf("saver")).toEqual(dealsOf("blocker"));
    expect([newer.value, old.value]).toEqual([rateOf("saver", strategy), rateOf("blocker", strategy)]);
    expect(gain.value).toBeCloseTo(newer.value - old.value, 12);
  }
  const oddsOf = (name) => rateOf(name) / (1 - rateOf(name));
  expect(result.elo.value).toBeCloseTo(400 * Math.log10(oddsOf("saver") / oddsOf("blocker")), 3);
  expect(readCsv(out, "opponents.csv").map(({ opponent }) => opponent)).toEqual(FIELD.against);
});

test("a strategy is no better than itself, which fails the gate", async () => {
  const { code, stdout } = await cli("compare saver saver --against first random --rules sesame --seed 1 --confirm 80");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^saver is not as much as \d+ Elo better than saver#2 against 2 opponents at a table of 2 under sesame/,
  );
  expect(stdout).toContain("--against first --against random");
});
