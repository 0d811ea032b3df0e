// Players who cannot be asked again: people in a log, and bots that are slow or answer later.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { analyze, find, replay, run } from "../../../dist/src/index.js";
import { bot } from "../../support/bots.js";
import { readCsv, readText, scratch } from "../../support/cli.js";
import { cli, expectRefusal } from "../../support/in-process.js";
import { writeLog } from "./games.js";

const CLUB = { Ann: "heuristic", Bo: "random", "<Cy>": "first", "=Di": "easy" };
const cwd = scratch();
const path = join(cwd, "club.jsonl");
let games;

beforeAll(() => {
  games = writeLog(path, CLUB, { rules: "sesame", games: 120, seed: "1" });
});

test("each person in a log gets the stand-in that plays like them, a rating, and advice that says it is estimated", async () => {
  const out = join(cwd, "analysis");
  const result = await analyze({ path, rules: "sesame", judge: "heuristic", samples: 30, worst: 1, workers: 1, out });
  expect(Object.fromEntries(result.standIns.map((name, index) => [name, result.playedBy[index]]))).toEqual(CLUB);
  for (const { strategy, winRate, luck, luckAdjusted, rating, games: played } of result.players) {
    expect(played).toBe(120);
    expect(winRate.value).toBeCloseTo(games.filter(({ players, winner }) => players[winner] === strategy).length / 120);
    expect(luckAdjusted.value).toBeCloseTo(winRate.value - luck.value, 3);
    expect(luckAdjusted.ci[1] - luckAdjusted.ci[0]).toBeLessThan(winRate.ci[1] - winRate.ci[0]);
    expect([rating.ci[0] < rating.value, rating.value < rating.ci[1]]).toEqual([true, true]);
  }
  const forgetful = result.players.find(({ strategy }) => strategy === "=Di");
  expect(forgetful.advice).toContainEqual(expect.objectContaining({ prefer: "call UNO", isEstimate: true }));
  expect(readText(out, "report.html")).toMatch(/stand-ins: .*first for &lt;Cy&gt;[\s\S]*each gain is an estimate/);
  expect(readCsv(out, "players.csv").map(({ strategy }) => strategy)).toContain("'=Di");
  const [worst] = forgetful.worst;
  expect(await cli(worst.replay.replace("uno-arena ", ""))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("=Di"),
  });
});

test("a person who keeps wilds back, but is careless where it does not matter, is not taken for random", async () => {
  const sensible = {
    create: ({ rng }) => ({
      choose({ hand }, legal) {
        const held = (color) => hand.filter((card) => card.color === color).length;
        const score = ({ card, color }) => (card ? held(color ?? card.color) - 50 * card.isWild : -99) + rng() / 2;
        const scores = legal.map(score);
        return legal[scores.indexOf(Math.max(...scores))];
      },
    }),
  };
  const path = join(scratch(), "club.jsonl");
  writeLog(path, { Ann: sensible, Bo: "random" }, { rules: "classic", games: 30, seed: "1" });
  const { standIns, playedBy } = await analyze({ path, judge: "first", samples: 1, worst: 0, workers: 1 });
  expect(["Ann", "Bo"].map((name) => playedBy[standIns.indexOf(name)])).toEqual(["saver", "random"]);
});

test("replay and find take the log", async () => {
  const shown = await replay({ path, rules: "sesame", game: 7 });
  expect(shown).toMatchObject({ players: games[7].players, winner: games[7].winner, checkedAgainst: "log" });
  const found = await find({ folder: path, rules: "sesame", where: "strategy == '=Di' and won", limit: 200 });
  expect(found.games.map(({ game }) => game)).toEqual(
    games.flatMap(({ players, winner }, game) => (players[winner] === "=Di" ? game : [])),
  );
  expect(found.games[0].replay).toMatch(/club.jsonl --rules sesame --game \d+$/);
});

test.each(["analyze", "replay", "find"])("%s refuses a log under other rules than its own", (command) =>
  expectRefusal(`${command} club.jsonl --rules simple`, /club.jsonl, line 1/, { cwd }),
);

test("a name that is typed in several ways is one person, and a file that is no log is told what a log needs", async () => {
  const [first] = games;
  const retyped = { ...first, players: first.players.map((name) => ` ${name.toUpperCase()}`) };
  const log = [first, retyped].map((game) => JSON.stringify(game)).join("\n");
  const cwd = scratch({ "log.jsonl": log, "wins.jsonl": '{"players": ["Ann", "Bo"], "winner": 0}' });
  const found = await find({ folder: join(cwd, "log.jsonl"), rules: "sesame" });
  expect(found.games.map(({ winner }) => winner)).toEqual(Array(2).fill(first.players[first.winner]));
  await expectRefusal("analyze wins.jsonl --rules sesame", /wins.jsonl, line 1: .*hands/, { cwd });
});

test("many games that differ are refused, or left out and counted if the rule file knows of differences", async () => {
  const odd = {
    hands: [["B1", "B2"], ["G3"]],
    top: "R5",
    turn: 0,
    steps: [{ move: "B1", hands: [["B2"], ["G3"]], top: "B1", turn: 1 }],
  };
  const log = [games[0], odd, games[1], odd].map((game) => JSON.stringify(game)).join("\n");
  const folder = scratch({ "log.jsonl": log, "engine.yaml": "extends: sesame\nknown: [Any card may be played.]\n" });
  const line = "analyze log.jsonl --judge first --samples 1 --worst 0 --workers 1 --rules";
  await expectRefusal(`${line} sesame`, /log.jsonl, line 4/, { cwd: folder });
  const { stdout, stderr } = await cli(`${line} engine.yaml --json`, { cwd: folder });
  expect([JSON.parse(stdout), stderr]).toMatchObject([{ games: 2, skipped: 2 }, expect.stringContaining("line 2")]);
});

test.each([
  ["is quick plays itself", "return legal[0];", false],
  ["searches has a stand-in, however quick it is", "view.sample(rng); return legal[0];", true],
  ["answers later has a stand-in", "return Promise.resolve(legal[0]);", true],
])("a file that %s", async (_, body, hasStandIn) => {
  const folder = scratch({ "mine.mjs": bot(body) });
  const out = join(folder, "run");
  await run({ strategies: [join(folder, "mine.mjs"), "random"], rules: "sesame", games: 10, seed: 1, workers: 1, out });
  const { standIns, playedBy } = await analyze({ path: out, judge: "saver", samples: 2, worst: 0, workers: 1 });
  // It always names blue, and so is as weak as random, although it picks the cards that first does.
  expect([standIns, playedBy]).toEqual(hasStandIn ? [["mine"], ["random"]] : [[], []]);
});

test("a file that is only slow is refused, as the clock must not choose who plays", async () => {
  const cwd = scratch({ "mine.mjs": bot("for (const end = Date.now() + 3; Date.now() < end; ); return legal[0];") });
  await cli("run ./mine.mjs random --rules sesame --games 10 --seed 1 --workers 1 --out run", { cwd });
  const line = "analyze run --judge saver --samples 2 --worst 0 --workers 1";
  await expectRefusal(line, /mine takes over .* Add --playout learned/, { cwd });
  const { stdout } = await cli(`${line} --playout learned --json`, { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ standIns: ["mine"], playedBy: ["learned"] });
});
