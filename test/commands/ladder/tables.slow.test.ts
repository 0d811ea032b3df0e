import { join } from "node:path";
import { expect, test } from "vitest";
import { addToLadder, replay, run, showLadder } from "../../../dist/src/index.js";
import { bot, GOOD } from "../../support/bots.js";
import { readJson, scratch } from "../../support/cli.js";
import { copyOf } from "../../support/fixtures.js";
import { cli, expectRefusal } from "../../support/in-process.js";

const TABLE = { rules: "classic", players: 4, seed: 1, workers: 1 };

test("each of a pairing sits alone among copies of the other, and one lead fits both tables", async () => {
  const folder = join(scratch(), "ladder");
  const result = await addToLadder({ ...TABLE, folder, strategies: ["random", "saver"], games: 1600 });
  expect(result).toMatchObject({ tableSize: 4, played: 1600, games: 1600, gamesPerPairing: 1600 });
  for (const { strategy, opponent, games, winRate } of result.headToHead) {
    const { players } = await run({ ...TABLE, strategies: [strategy, opponent], games: 800 });
    expect([games, winRate]).toEqual([800, expect.closeTo(players[0].winRate, 12)]);
    expect(result.standings.find((one) => one.strategy === strategy).winRate).toBe(winRate);
  }
  // The rating is the one at which saver is expected to win as many games as it did, alone and as three.
  const strength = 10 ** (result.standings[0].elo.value / 400);
  const [saver, random] = result.standings.map(({ winRate }) => winRate);
  expect(strength / (strength + 3) + (3 * strength) / (3 * strength + 1)).toBeCloseTo(saver + 1 - random, 3);
  expect(await replay({ path: join(folder, "games/1-0"), game: 800 })).toMatchObject({
    players: ["random", "saver", "saver#2", "saver#3"],
  });

  const { stdout } = await cli(["ladder", "add", folder, "first", "--workers", "1"]);
  expect(stdout).toMatch(/^Under classic, \w+ comes first at a table of 4[\s\S]*fair share is 25%/);
  await expectRefusal(["ladder", "add", folder, "blocker", "--players", "2"], /at a table of 4. Leave out --players/);
});

test("a bot that only knows its own table joins, and the faults of all its copies are its own", async () => {
  const body = `if (view.handSizes.length !== 3 || rng() < 0.002) throw new Error("oops"); ${GOOD}`;
  const cwd = scratch({ "bot.mjs": bot(body) });
  const options = { ...TABLE, players: 3, set: { matchTo: 50 }, games: 120, folder: join(cwd, "ladder") };
  const { problems } = await addToLadder({ ...options, strategies: ["first", join(cwd, "bot.mjs")] });
  expect(problems).toMatchObject([{ strategy: "bot", opponent: "first" }]);
});

test("a ladder of the second format opens", async () => {
  const cwd = copyOf("ladder-format-2");
  const { version, ...stored } = readJson(cwd, "shown.json");
  expect(await showLadder({ folder: join(cwd, "ladder") })).toMatchObject(stored);
});
