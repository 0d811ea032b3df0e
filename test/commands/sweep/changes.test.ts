import { expect, test } from "vitest";
import { sweep } from "../../../dist/src/index.js";
import { changesIn } from "../../../src/commands/sweep/changes.js";
import { sweepStory } from "../../../src/commands/sweep/report.js";
import { schema } from "../../../src/commands/sweep/result.js";
import { ROOT, readJson } from "../../support/cli.js";

const TABLE = { strategies: ["saver", "random"], rules: "classic", games: 400, seed: 1, facts: ["opening_wilds"] };
const grid = await sweep({ ...TABLE, players: [2, 4], set: { stacking: [false, true], handSize: [3, 9] } });
const about = (changes, axis, measure) => changes.filter((one) => one.axis === axis && one.measure === measure);
const width = ({ ci }) => ci[1] - ci[0];

test("a change is from the cell that differs in that axis alone, as a sweep of those two cells has it", async () => {
  const { changes } = await sweep({ ...TABLE, players: 4, set: { stacking: [false, true], handSize: 9 } });
  const figures = ({ measure, value, ci }) => ({ measure, value, ci });
  const own = grid.changes.filter(({ axis, cell }) => axis === "stacking" && cell === 7);
  expect([own[0].from, own.map(figures)]).toEqual([5, changes.map(figures)]);
  expect(changes.map(({ measure }) => measure)).toEqual(["winRate", "turns", "fact"]);
  expect(about(grid.changes, "players", "winRate")).toEqual([]);
  expect(about(grid.changes, "handSize", "fact").map(({ clear }) => clear)).toEqual([true, true, true, true]);
  expect(about(grid.changes, "stacking", "fact").map(({ value }) => value)).toEqual([0, 0, 0, 0]);
});

test("the report has a table for each axis, and leads with clear changes of one axis", () => {
  const { findings, sections, csv } = sweepStory([grid]);
  expect(findings[2]).toMatch(/longer with (\w+)=\d than with \1=\d, where \w+=\w+ and \w+=\w+: /);
  const { table } = sections.find(({ title }) => title.startsWith("Changes from handSize=3"));
  expect(table.head).toEqual(["players", "stacking", "handSize", "win rate", "turns", "opening_wilds"]);
  expect(table.rows[3].join("|")).toMatch(/^4\|true\|9\|.*\|\* \+\d+.*\|\* \+0\.4/);
  expect(csv["changes.csv"]).toHaveLength(3 * 4 * 3 - 4);
});

test("a stored result without changes gives the same ones, with wider intervals where the deals cannot be paired", () => {
  const worked = changesIn({ ...grid, changes: undefined });
  expect(worked.map(({ value }) => value)).toEqual(grid.changes.map(({ value }) => expect.closeTo(value, 9)));
  const [stored, fresh] = [worked, grid.changes].map((changes) => about(changes, "stacking", "turns"));
  expect(stored[0]).toEqual(fresh[0]);
  expect(width(stored[3])).toBeGreaterThan(width(fresh[3]));

  const old = readJson(ROOT, "test/fixtures/format-2-more/sweep/sweep.json");
  expect(about(changesIn(old), "handSize", "turns")).toMatchObject([old.cells[1].turnsChange]);
});

test("a sweep that stored its changes opens", () => {
  const stored = readJson(ROOT, "test/fixtures/sweep-changes/sweep.json");
  expect(sweepStory([schema.parse(stored)]).csv["changes.csv"]).toHaveLength(stored.changes.length);
});
