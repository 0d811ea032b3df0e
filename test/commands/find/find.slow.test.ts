import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parseExpression } from "../../../src/commands/find/expression.js";
import { find, InputError, run, sweep } from "../../../src/index.js";
import { cli, ROOT, readCsv, readText, scratch } from "../../support/cli.js";

const cwd = scratch({ "bot.mjs": "export default { create: () => ({ choose: (view, legal) => legal[0] }) };" });
const [stored, bare] = [join(cwd, "stored"), join(cwd, "bare run")];
const TABLE = { strategies: ["first", "random"], rules: "sesame", games: 400, seed: 1 };
let rows;

beforeAll(async () => {
  await run({ ...TABLE, out: stored, facts: "reshuffles,max_deficit,opening_card" });
  await run({ ...TABLE, out: bare, gamesCsv: false });
  rows = readCsv(stored, "games.csv");
});

const numbersOf = (games) => games.map(({ game }) => Number(game));

test.each([
  ["reshuffles > 0 and turns < 80", (row) => row.reshuffles > 0 && row.turns < 80],
  ["WINNER = 'Random' AND not turns >= 12", (row) => row.winner === "random" && row.turns < 12],
  ["opening_card == 'r5' || max_deficit_1 > 9", (row) => row.opening_card === "R5" || row.max_deficit_1 > 9],
  ["won and max_deficit >= 5", (row) => row[`max_deficit_${row.winner_seat}`] >= 5],
  ["strategy == 'first' and max_deficit > 6", (row) => row[`max_deficit_${row.seat_0 === "first" ? 0 : 1}`] > 6],
])("%s finds the same games whether or not its facts were stored", async (where, holds) => {
  const expected = numbersOf(rows.filter(holds));
  expect(expected.length).toBeGreaterThan(2);
  for (const folder of [stored, bare]) {
    const result = await find({ folder, where, limit: 400 });
    expect(numbersOf(result.games)).toEqual(expected);
    expect(result).toMatchObject({ searched: 400, matches: expected.length, partial: false });
  }
});

test("a label stays text, however much it looks like a number", async () => {
  const labels = ["2", "02", "2.0", "+2", "null"];
  const code = `export default { game: { code: (game) => ${JSON.stringify(labels)}[game.turns % 5] } };`;
  const [facts, out] = [join(scratch({ "labels.mjs": code }), "labels.mjs"), join(cwd, "labels")];
  const heard = new Set();
  await run({ ...TABLE, facts, out, onGame: (game) => heard.add(game.facts.code) });
  expect(heard).toEqual(new Set(labels));
  for (const [folder, index] of [
    [out, 0],
    [out, 1],
    [out, 3],
    [out, 4],
    [bare, 2],
  ]) {
    const { games } = await find({
      folder,
      where: `code == '${labels[index]}'`,
      limit: 400,
      facts: folder === bare ? facts : undefined,
    });
    expect(numbersOf(games)).toEqual(numbersOf(rows.filter(({ turns }) => turns % 5 === index)));
    expect(games[0].code).toBe(labels[index]);
  }
});

test("names the nearest label to one that no game has", async () => {
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const { matches } = await find({ folder: bare, where: "opening_face == 'numbr'", onWarning });
  expect([matches, ...warnings]).toEqual([0, 'opening_face is never "numbr". Did you mean "number"?']);
});

test("sorts either way, with ties in game order", async () => {
  for (const sign of [1, -1]) {
    const { games } = await find({ folder: stored, sort: "turns", ascending: sign === 1, limit: 7 });
    expect(numbersOf(games)).toEqual(numbersOf(rows.toSorted((a, b) => sign * (a.turns - b.turns)).slice(0, 7)));
  }
});

test("stops playing at its limit, and says how far it got", async () => {
  const { games, searched, total } = await find({ folder: bare, where: "reshuffles > 0", limit: 2 });
  expect([searched, total]).toEqual([games[1].game + 1, 400]);
});

test("prints a command that replays the game", async () => {
  const { stdout } = await cli(["find", "bare run", "--sort", "turns", "--limit", "1"], { cwd });
  const [, game] = /uno-arena replay 'bare run' --game (\d+)$/m.exec(stdout);
  const longest = Math.max(...rows.map(({ turns }) => turns));
  expect((await cli(["replay", "bare run", "--game", game], { cwd })).stdout).toContain(`took ${longest} turns`);
});

test("searches a sweep whose tables differ in size", async () => {
  const out = join(cwd, "sweep");
  await sweep({ strategies: ["first"], players: [2, 3], games: 6, seed: 1, out });
  const { games } = await find({ folder: out, where: "cards_left_2 != null" });
  expect(numbersOf(games)).toEqual([6, 7, 8, 9, 10, 11]);
});

test("searches the runs of the first release, and no further than an interrupted one has played", async () => {
  const old = scratch();
  cpSync(join(ROOT, "test/fixtures/format-1"), old, { recursive: true });
  for (const name of ["run", "tournament", "compare"]) {
    const { searched } = await find({ folder: join(old, name), sort: "max_hand" });
    expect(searched).toBe(readCsv(old, name, "games.csv").length);
  }
  const [part, control] = [scratch(), new AbortController()];
  const [signal, onProgress] = [control.signal, ({ games }) => games > 0 && control.abort()];
  const { games } = await run({ strategies: ["first", "random"], out: part, gamesCsv: false, signal, onProgress });
  expect(await find({ folder: part, sort: "turns" })).toMatchObject({
    searched: games,
    partial: true,
  });
});

test("reads a games.csv that a spreadsheet has sorted and saved, and refuses a damaged one", async () => {
  const folder = join(cwd, "saved");
  cpSync(stored, folder, { recursive: true });
  const [header, ...lines] = readText(folder, "games.csv").trim().split("\r\n");
  const text = [header.toUpperCase(), ...lines.reverse()].join("\n\n").replaceAll(",", ";");
  const query = { where: "reshuffles > 0", sort: "max_deficit" };
  writeFileSync(join(folder, "games.csv"), `\ufeff${text}`);
  expect(numbersOf((await find({ folder, ...query })).games)).toEqual(
    numbersOf((await find({ folder: stored, ...query })).games),
  );
  writeFileSync(join(folder, "games.csv"), text.slice(0, -20));
  await expect(find({ folder, ...query })).rejects.toThrow(/games.csv, line \d+ is damaged/);
});

test("never reports the facts of other games than were played", async () => {
  const folder = join(cwd, "changed");
  await run({ ...TABLE, strategies: [join(cwd, "bot.mjs"), "random"], games: 10, out: folder });
  writeFileSync(join(folder, "games.csv"), readText(folder, "games.csv").replace(/\n3,1,\d+/, "\n3,1,999"));
  await expect(find({ folder, sort: "max_hand" })).rejects.toThrow(/game 3 went differently.*turns is 999/);
  appendFileSync(join(cwd, "bot.mjs"), "\n// changed");
  await expect(find({ folder, sort: "max_hand" })).rejects.toThrow(/the strategy bot has changed/);
  rmSync(join(cwd, "bot.mjs"));
  expect((await find({ folder, sort: "turns" })).games[0]).toMatchObject({ game: 3, turns: 999 });
});

test.each([
  ["reshufles > 0", /unknown name "reshufles". Did you mean "reshuffles"\?/],
  ["winner == first", /put it in quotes: 'first'/],
  ["winner == 'frist'", /compares winner with "frist", which it never is. Did you mean "first"\?/],
  ["'won' != outcome", /Did you mean "win"\?/],
  ["strategy == 'randon'", /Did you mean "random"\?/],
  ["winner == 0", /Choose from: first, random/],
  ["opening_card == 'R55'", /Did you mean "R5"\?/],
  ["won == 'yes'", /Write a number, true, false or null/],
  ["process.exit(1)", /cannot work out/],
  ["constructor", /unknown name/],
  ["turns >", /cannot be read/],
  ["turns > 1,000", /without commas/],
  ["10 < turns < 40", /chains two comparisons/],
  ["opening_card > 3", /opening_card is text/],
  ["turns | 1", /no operator \|/],
  [`${"(".repeat(5000)}1`, /over the limit of 1,000 characters/],
])("refuses a bad condition (%#)", async (where, message) => {
  const search = find({ folder: stored, where });
  await expect(search).rejects.toThrow(message);
  await expect(search).rejects.toBeInstanceOf(InputError);
});

test.each([
  ["2 + 3 * 4 - -1", 15],
  ["1 or 0 and 0", 1],
  ["not 2 + 1 == 4", 1],
  ["not 1 or 1", 1],
  ["order + notes", 2],
  ["empty > 0 or empty <= 0", 0],
  ["empty == null", 1],
  ["1 / 0", null],
  ["true == 1", 1],
])("%s is %s", (text, value) => {
  const vocabulary = { formulaFor: (name) => () => (name === "empty" ? null : 1), checkValue() {} };
  expect(parseExpression(text, "--where", vocabulary)({})).toBe(value);
});
