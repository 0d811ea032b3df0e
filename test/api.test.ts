import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import * as api from "../src/index.js";
import { cliJson, ROOT, scratch } from "./support/cli.js";

const { defineStrategy, run, startGame } = api;

test.each([1, 2])("run on %i workers gives what the command prints", async (workers) => {
  const result = await run({
    strategies: ["saver", "random"],
    rules: "sesame",
    set: { handSize: 6 },
    games: 500,
    seed: 4,
    workers,
  });
  const printed = await cliJson("run saver random --rules sesame --set handSize=6 --games 500 --seed 4");
  expect({ ...result, timing: 0 }).toEqual({ ...printed, timing: 0 });
});

test("run takes strategy objects, keeps them apart, and counts their faults", async () => {
  const mine = (choose) => defineStrategy({ name: "first", create: () => ({ choose }) });
  const { players } = await run({
    strategies: [mine((_, legal) => legal[0]), mine(() => "pass"), "first"],
    games: 30,
    seed: 1,
  });
  expect(players.map(({ strategy, faults }) => [strategy, faults.illegal])).toEqual([
    ["first#2", 0],
    ["first#3", 30],
    ["first", 0],
  ]);
});

test("bad options are refused with the cause", async () => {
  await expect(run({ strategies: ["first", "rnadom"] })).rejects.toThrow(/Did you mean "random"/);
  await expect(run({ strategies: ["first", "random"], games: 0 })).rejects.toThrow(/games must be/);
  expect(() => startGame({ players: 5 })).toThrow(/2 to 4 players/);
});

test("a game stepped by hand is the deal that a run plays, and refuses an illegal move", async () => {
  const game = startGame({ rules: "classic", seed: "s" });
  expect(() => game.play("challenge")).toThrow(/no W\+4/);
  while (!game.isOver) game.play(game.legalMoves()[0]);
  const eager = { create: () => ({ choose: (_, legal) => legal[0] }) };
  const { turns, players } = await run({
    strategies: [eager, eager],
    rules: "classic",
    seed: "s",
    games: 1,
    duplicate: false,
  });
  expect([turns.max, players[game.winner].points.value]).toEqual([game.turns, game.score]);
});

test("a program that runs a user's file on threads ends by itself", () => {
  const folder = scratch({ "bot.js": "export default { create: () => ({ choose: (view, legal) => legal[0] }) };" });
  const script = `import { run } from "uno-arena"; console.log((await run({ strategies: ["${folder}/bot.js", "first"], games: 10 })).games);`;
  expect(
    spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, encoding: "utf8" }),
  ).toMatchObject({ status: 0, stdout: "10\n" });
});
