import { expect, test } from "vitest";
import { compare, run } from "../../../dist/src/index.js";
import { bot } from "../../support/bots.js";
import { scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

const TABLE = { rules: "classic", seed: 1, workers: 1 };
const winRate = (games, name) => games.filter(({ winner }) => winner === name).length / games.length;
const odds = (rate) => rate / (1 - rate);

test.each([3, 4, 10])("at %i seats the new strategy sits once among copies of the old", async (players) => {
  const games = [];
  const onGame = (game) => games.push(game);
  const result = await compare({ ...TABLE, strategies: ["saver", "random"], players, elo1: 80, confirm: 300, onGame });
  expect(result).toMatchObject({ verdict: "better", tableSize: players, new: "saver", old: "random" });
  const seats = games.slice(0, players).map((game) => game.players.map((name) => name.replace(/#\d+/, "")));
  expect(seats.map((names) => names.indexOf("saver")).sort()).toEqual([...Array(players).keys()]);
  expect(seats[0].filter((name) => name === "random")).toHaveLength(players - 1);
  const rate = winRate(games.slice(result.games), "saver");
  expect(result.winRate.value).toBeCloseTo(rate, 12);
  expect(result.elo.value).toBeCloseTo(400 * Math.log10((players - 1) * odds(rate)), 3);
});

test("the fair share is no gain, and the verdict names its table", async () => {
  const line = "compare first first --players 4 --rules classic --confirm 40 --seed 1";
  const { code, stdout } = await cli(`${line} --elo1 40`);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^first is not as much as 40 Elo better than first#2 at a table of 4 under classic/);
  expect(stdout).toMatch(/wins 25.0% .* against 3 copies of first#2, where its fair share is 25%, .* Elo of 0 /);
  expect((await cli(`${line} --elo0=-40 --elo1 0`)).code).toBe(0);
});

test("against a field, each opponent fills a table, also in a match", async () => {
  const table = { ...TABLE, players: 3, set: { matchTo: 100 } };
  const games = [];
  const onGame = (game) => games.push(game);
  const options = { ...table, strategies: ["saver", "random"], against: ["first", "blocker"], games: 96, onGame };
  const { against } = await compare(options);
  expect(against.opponents.map(({ strategy }) => strategy)).toEqual(["first", "blocker"]);
  expect(new Set(games.map(({ players }) => players.toSorted().join()))).toEqual(
    new Set(["first,first#2,saver", "first,first#2,random", "blocker,blocker#2,saver", "blocker,blocker#2,random"]),
  );
  const own = games.filter(({ players }) => players.includes("saver") && players.includes("blocker"));
  const { players } = await run({ ...table, strategies: ["saver", "blocker"], games: own.length });
  expect(winRate(own, "saver")).toBeCloseTo(players[0].winRate, 12);
  expect(against.opponents[1].new.value).toBeCloseTo(winRate(own.slice(24), "saver"), 12);
});

test("a game that one copy loses by a fault is shared among the other seats", async () => {
  const cwd = scratch({ "old.js": bot("throw new Error('no');") });
  const line = "compare first ./old.js --players 4 --confirm 8 --seed 1 --workers 1 --json";
  const { stdout } = await cli(`${line} --elo0 65 --elo1 75 --games 32`, { cwd });
  // A third of every game is a lead of 70.4 Elo.
  expect(JSON.parse(stdout).elo.value).toBeCloseTo(70.44, 1);
  expect(JSON.parse(stdout).llr).toBeGreaterThan(0);
});
