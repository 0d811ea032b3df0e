// A match is one game to every experiment, and each result says so.
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.js";
import { compare, replay, run, saveBaseline, sweep, tournament, tune } from "../../src/index.js";
import { readCsv, scratch } from "../support/cli.js";
import { cli } from "../support/in-process.js";

const MATCH = { strategies: ["first", "random"], rules: "classic", set: { matchTo: 150 }, games: 12, seed: 1 };
const SAYS = "Under classic with matchTo=150, a game is a whole match to 150 points";
const printed = async (result) => (await COMMANDS[result.kind]()).text(result);

test.each([
  ["run", () => run(MATCH)],
  ["tournament", () => tournament(MATCH)],
  ["sweep", () => sweep({ ...MATCH, set: { matchTo: [0, 150] } })],
])("%s says that a game is a match, and gives its hands", async (_, play) => {
  const result = await play();
  expect((result.cells?.[1] ?? result).hands.value).toBeGreaterThan(2);
  expect(await printed(result)).toMatch(new RegExp(`${SAYS}\\.[\\s\\S]* hands `));
});

test("compare and tune say so too", async () => {
  expect(await printed(await compare(MATCH))).toContain(SAYS);
  const { strategies: _, ...table } = MATCH;
  const search = { only: "draw", games: 2, generations: 1, population: 4, confirm: 2 };
  expect(await printed(await tune({ ...table, ...search, strategy: "heuristic" }))).toContain(SAYS);
});

test("a match replays from its seed and its record, with numbered moves, and is kept in a baseline", async () => {
  const cwd = scratch();
  const out = join(cwd, "out");
  const { hands } = await run({ ...MATCH, out, record: true });
  const rows = readCsv(out, "games.csv");
  expect(rows.reduce((sum, row) => sum + Number(row.hands), 0) / rows.length).toBeCloseTo(hands.value, 12);
  const replayed = await replay({ path: out, game: 3 });
  expect(replayed).toMatchObject({ mismatch: null, turns: Number(rows[3].turns) });
  expect(replayed.score).toBeGreaterThanOrEqual(150);
  expect(await replay({ path: join(out, "games.jsonl"), game: 3 })).toMatchObject({
    mismatch: null,
    moves: replayed.moves,
  });
  const { stdout } = await cli(["replay", out, "--game", "3"]);
  expect(stdout.match(/^Move \d+$/gm)).toEqual(replayed.moves.map((_, index) => `Move ${index + 1}`));

  const file = join(cwd, "baseline.jsonl");
  await saveBaseline({ ...MATCH, games: 4, file });
  expect((await cli(["baseline", "check", file])).code).toBe(0);
  expect((await cli(["baseline", "check", file, "--set", "matchTo=200"])).code).toBe(1);
});
