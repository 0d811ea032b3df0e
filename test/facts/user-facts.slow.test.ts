import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { find, InputError, run } from "../../src/index.js";
import { filesIn, readCsv, readText, scratch } from "../support/cli.js";
import { MY_FACTS } from "./my-facts.js";

const TABLE = { strategies: ["first", "random"], rules: "sesame", games: 300, seed: 1, workers: 1 };
const fileOf = (source) => join(scratch({ "facts.mjs": source }), "facts.mjs");
const gameFact = (body) => fileOf(`export default { game: { mine: (game) => { ${body} } } };`);

test("a file's facts get columns, means and splits, and find works them out for a run without them", async () => {
  const cwd = scratch({ "my-facts.ts": MY_FACTS, "helper.ts": "export const SHORT: number = 20;" });
  const [file, out] = [join(cwd, "my-facts.ts"), join(cwd, "out")];
  const { facts, byAll } = await run({ ...TABLE, facts: [file, "opening_wilds,max_deficit"], by: "wilds", out });
  const rows = readCsv(out, "games.csv");
  for (const row of rows) {
    expect([row.wilds_0, row.wilds_1]).toEqual([row.opening_wilds_0, row.opening_wilds_1]);
    expect(row.fell_behind_1).toBe(row.max_deficit_1 >= 3 ? "1" : "0");
    expect(row.is_short).toBe(row.turns < 20 ? "1" : "0");
    expect(row.ending).toBe(row.winner_seat === row.starter_seat ? "'=starter, first" : "other");
  }
  const figureOf = (name) => facts.find(({ fact }) => fact === name);
  expect(figureOf("is_short")).toMatchObject({ isRate: true, mean: rows.filter((row) => row.turns < 20).length / 300 });
  expect(byAll.reduce((sum, { games }) => sum + games, 0)).toBe(600);
  const { mean, ci } = figureOf("debt");
  expect(mean).toBeCloseTo(-rows.reduce((sum, row) => sum + row.turns / 8, 0) / 300, 9);
  expect(ci[0] < mean && mean < ci[1] && ci[1] < 0).toBe(true);

  const bare = join(cwd, "bare");
  await run({ ...TABLE, out: bare });
  const search = { where: "wilds >= 2 and is_short", limit: 300, workers: 1 };
  const gamesOf = async (options) => (await find({ ...search, ...options })).games.map(({ game }) => game);
  const expected = rows.filter((row) => Math.max(row.wilds_0, row.wilds_1) >= 2 && row.turns < 20);
  expect(expected.length).toBeGreaterThan(0);
  expect(await gamesOf({ folder: bare, facts: file })).toEqual(expected.map(({ game }) => Number(game)));
  expect(await gamesOf({ folder: out })).toEqual(expected.map(({ game }) => Number(game)));

  const files = filesIn(out);
  appendFileSync(join(cwd, "helper.ts"), "// edited");
  const resumed = run({ ...TABLE, facts: [file, "opening_wilds,max_deficit"], by: "wilds", out, resume: true });
  await expect(resumed).rejects.toThrow(/the file of facts my-facts.ts has changed/);
  expect(filesIn(out)).toEqual(files);
});

test("a fact of the deal is called a cause, is kept by a game with a fault, and may not read the play", async () => {
  const ofDeal = (body) => fileOf(`export default { deal: { player: { mine: (deal, seat) => ${body} } } };`);
  const out = scratch();
  const crashes = { name: "crashes", create: () => ({ choose: (view, legal) => (view.turns > 9 ? "?" : legal[0]) }) };
  const by = [ofDeal("deal.openingHands[seat].filter((card) => card.isWild).length"), "opening_wilds"];
  const { byAll, faulted } = await run({ ...TABLE, strategies: [crashes, "first"], by, out });
  const splitBy = (name) => byAll.filter(({ fact }) => fact === name).map(({ games, winRate }) => [games, winRate]);
  expect([faulted > 0, splitBy("mine")]).toEqual([true, splitBy("opening_wilds")]);
  expect(readText(out, "report.html")).toContain("The deal settles mine before the first move");
  for (const body of ["deal.winner", 'deal.fact("max_hand", seat)'])
    await expect(run({ ...TABLE, by: ofDeal(body) })).rejects.toThrow(
      /a fact of the deal, but reads (winner|max_hand)/,
    );
});

test("a data file that the facts read is guarded as their code is", async () => {
  const cwd = scratch({
    "facts.mjs": `import { readFileSync } from "node:fs";
      const most = Number(readFileSync(new URL("./most.txt", import.meta.url)));
      export default { game: { is_short: (game) => game.turns < most } };`,
    "most.txt": "20",
  });
  const options = { ...TABLE, games: 10, facts: join(cwd, "facts.mjs"), out: join(cwd, "out"), gamesCsv: false };
  await run(options);
  writeFileSync(join(cwd, "most.txt"), "30");
  await expect(run({ ...options, resume: true })).rejects.toThrow(/the file of facts facts.mjs has changed/);
  await expect(find({ folder: options.out, where: "is_short" })).rejects.toThrow(/facts.mjs has changed since the run/);
});

test.each([
  [
    "throws",
    'if (game.turns > 40) throw new Error("oops");',
    /mine of facts.mjs failed in game \d+: oops \(facts.mjs:1\)/,
  ],
  ["hangs", "while (game.turns > 40);", /mine of facts.mjs failed in game \d+: it did not end within 1000 ms/],
  ["gives NaN", "return 0 / 0;", /in game 0: it gave NaN/],
  ["uses chance", "return Math.random();", /failed in game 0: /],
  ["has too many values", 'return game.events.map(({ card }) => card ?? "").slice(0, 20).join();', /limit of 1,000/],
])("a fact that %s stops the run, and is named", async (_, body, message) => {
  const playing = run({ ...TABLE, games: 3000, moveTimeout: 1000, facts: gameFact(body) });
  await expect(playing).rejects.toThrow(message);
  await expect(playing).rejects.toBeInstanceOf(InputError);
});

test("a file that is no file of facts is refused before any game", async () => {
  const facts = fileOf("export default { short: (game) => game.turns < 20 };");
  await expect(run({ ...TABLE, facts })).rejects.toThrow(/facts.mjs cannot load: it exports no facts/);
  writeFileSync(facts, "export default { game: { Turns: () => 1 } };");
  await expect(run({ ...TABLE, facts })).rejects.toThrow(/"Turns" of .* has the name of a column/);
  await expect(run({ ...TABLE, facts: "./missing.ts" })).rejects.toThrow(/no file of facts/);
});
