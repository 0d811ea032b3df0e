import { join } from "node:path";
import { expect, test } from "vitest";
import { find, run } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";

test.each(["classic", "classic+playOn+jumpIn", "sesame+scoring+matchTo=60"])(
  "under %s a record gives the games and the facts that its run does",
  async (rules) => {
    const out = join(scratch(), "run");
    const strategies = ["random", "first", "saver"];
    await run({ strategies, rules, games: 12, seed: 1, facts: "all", record: true, workers: 1, out });
    const where = `strategy != 'first' and (won or starter == 'saver' or score > deal)${rules.includes("playOn") ? " and place < 3" : ""}`;
    const search = async (folder) => {
      const { games, ...counts } = await find({ folder, where, sort: "max_hand", facts: "all", limit: 12 });
      return [counts, games.map(({ replay, ...game }) => game)];
    };
    const expected = await search(out);
    expect(expected[1].length).toBeGreaterThan(3);
    expect(await search(join(out, "games.jsonl"))).toEqual(expected);
  },
);

test("a user's facts are read from a record", async () => {
  const cwd = scratch({ "facts.mjs": "export default { game: { twice: (game) => 2 * game.turns } };" });
  await run({
    strategies: ["random", "first"],
    rules: "sesame",
    games: 4,
    record: true,
    workers: 1,
    out: join(cwd, "run"),
  });
  const { games } = await find({ folder: join(cwd, "run/games.jsonl"), facts: join(cwd, "facts.mjs") });
  expect(games.map(({ twice, turns }) => twice / turns)).toEqual([2, 2, 2, 2]);
});
