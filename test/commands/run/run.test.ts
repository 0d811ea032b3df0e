import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tournament } from "../../../dist/src/index.js";
import { filesIn, printedInTerminal, readCsv, readJson, readText, scratch } from "../../support/cli.js";
import { cli, cliJson } from "../../support/in-process.js";
import { findTool } from "../../support/tools.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const count = (rows, test) => rows.filter(test).length;

test("one seed gives the same bytes on this thread and on two others", async () => {
  const cwd = scratch();
  const line = "run random saver first --rules simple,sesame --games 300 --record --seed 7";
  for (const workers of [1, 2]) await cli(`${line} --workers ${workers} --out ${workers}`, { cwd });
  expect(Object.keys(filesIn(join(cwd, "1")))).toContain("games.csv");
  expect(filesIn(join(cwd, "2"))).toEqual(filesIn(join(cwd, "1")));
});

test.skipIf(!findTool("python3"))("a terminal gets a progress bar", () => {
  expect(printedInTerminal("run first random --games 10 --seed 1")).toMatch(/0% \| 0 games/);
});

test("every figure of a run follows from its games.csv", async () => {
  const cwd = scratch();
  const result = await cliJson(
    "run saver first random --rules classic --set maxTurns=70 --games 3000 --seed 1 --out out",
    { cwd },
  );
  const rows = readCsv(cwd, "out/games.csv");
  const won = rows.filter(({ outcome }) => outcome === "win");
  const lengths = won.map(({ turns }) => Number(turns)).sort((a, b) => a - b);
  expect(readJson(cwd, "out/run.json")).toEqual(result);
  expect(rows.map(({ game }) => Number(game))).toEqual([...Array(3000).keys()]);
  expect(result).toMatchObject({
    format: 1,
    games: 3000,
    deals: 1000,
    unfinished: 3000 - won.length,
    rules: { name: "classic", maxTurns: 70 },
  });
  expect(result.unfinished).toBeGreaterThan(100);
  expect(result.turns).toMatchObject({
    mean: expect.closeTo(mean(lengths), 9),
    sd: expect.closeTo(Math.sqrt(mean(lengths.map((turns) => (turns - mean(lengths)) ** 2))), 1),
    median: lengths[Math.ceil(won.length * 0.5) - 1],
    p90: lengths[Math.ceil(won.length * 0.9) - 1],
    max: lengths.at(-1),
  });
  expect(result.starter.winRate).toBeCloseTo(count(won, (row) => row.winner === row.starter) / won.length, 12);
  for (const { strategy, wins, winRate, ci, points } of result.players) {
    const shares = rows.map(({ winner }) => (winner === "" ? 1 / 3 : Number(winner === strategy)));
    const byDeal = Array.from({ length: 1000 }, (_, deal) => mean(shares.slice(3 * deal, 3 * deal + 3)));
    const margin = 1.96 * Math.sqrt(mean(byDeal.map((share) => (share - winRate) ** 2)) / 1000);
    expect([wins, winRate]).toEqual([
      count(rows, ({ winner }) => winner === strategy),
      expect.closeTo(mean(shares), 12),
    ]);
    expect((ci[1] - ci[0]) / 2 / margin).toBeCloseTo(1, 1);
    expect(points.value).toBeCloseTo(
      mean(rows.map(({ winner, score }) => (winner === strategy ? Number(score) : 0))),
      9,
    );
  }
  const histogram = readCsv(cwd, "out/turns.csv");
  expect(histogram.flatMap(({ turns, games }) => Array(Number(games)).fill(Number(turns)))).toEqual(lengths);
  expect(readCsv(cwd, "out/summary.csv").map((row) => Number(row.win_rate))).toEqual(
    result.players.map(({ winRate }) => winRate),
  );
});

test("under simple, the cards drawn and played add up to the turns", async () => {
  const { players, turns, games } = await cliJson("run first blocker --games 2000 --seed 1");
  const moves = players.map(({ cardsDrawn, played }) => cardsDrawn.value + played.number / games);
  expect(moves[0] + moves[1]).toBeCloseTo(turns.mean, 9);
});

test.each([2, 3, 4])(
  "%i copies of a deterministic strategy score exactly alike, under names of their own",
  async (seats) => {
    const { players } = await cliJson(`run ${"first ".repeat(seats)}--rules sesame --games 1200 --seed 1`);
    expect(players.map(({ winRate }) => winRate)).toEqual(Array(seats).fill(1 / seats));
    expect(players.map(({ strategy }) => strategy)).toEqual(["first", "first#2", "first#3", "first#4"].slice(0, seats));
  },
);

test("--games is rounded up to whole deals, except without duplicate play", async () => {
  const cwd = scratch();
  const { stdout, stderr } = await cli("run first random random --games 100 --json", { cwd });
  expect([JSON.parse(stdout).games, stderr]).toEqual([102, expect.stringContaining("rounded up to 102")]);
  await cli("run first random --games 5 --no-duplicate --out out", { cwd });
  expect(readCsv(cwd, "out/games.csv").map((row) => `${row.deal} ${row.seat_0}`)).toEqual([
    "0 first",
    "1 random",
    "2 first",
    "3 random",
    "4 first",
  ]);
});

test("a picked seed is printed, and the command that is shown repeats the run", async () => {
  const first = await cli("run first random --games 200 --set handSize=3");
  const [, seed] = /^Seed: (\w+)$/m.exec(first.stderr);
  const [, command] = /To repeat: uno-arena (.*)/.exec(first.stdout);
  expect(command).toContain(`--seed ${seed}`);
  expect((await cli(command)).stdout).toBe(first.stdout);
});

test("several rule sets give a list, each as it would be alone, and a switch goes where it has cards", async () => {
  const figures = ({ players, turns, rules }) => ({ players, turns, rules });
  const [simple, sesame] = await cliJson(
    "run first random --rules simple,sesame --set stacking=true --games 500 --seed 1",
  );
  expect(figures(sesame)).toEqual(
    figures(await cliJson("run first random --rules sesame --set stacking=true --games 500 --seed 1")),
  );
  expect([simple.rules.stacking, sesame.rules.stacking]).toEqual([false, true]);
});

test("games that nobody finishes are counted, and nothing is NaN", async () => {
  const cwd = scratch();
  const { stdout, stderr } = await cli("run first random --set maxTurns=3 --games 10 --seed 1 --out out", { cwd });
  expect(readJson(cwd, "out/run.json")).toMatchObject({
    unfinished: 10,
    turns: { mean: null },
    players: [{ winRate: 0.5 }, { winRate: 0.5 }],
  });
  expect(stderr).toContain("10 of the games ended unfinished");
  expect(stdout).toContain("leave out the games");
  expect(stdout + Object.values(filesIn(join(cwd, "out")))).not.toMatch(/NaN|Infinity|undefined/);
});

test("--precision stops once the interval is that narrow, or at --games", async () => {
  const { players, games, precision } = await cliJson(
    "run saver random --rules sesame --precision 1% --games 20000 --seed 1",
  );
  const margin = (players[0].ci[1] - players[0].ci[0]) / 2;
  expect([precision.reached, margin <= 0.01, margin > 0.0096, games > 2500]).toEqual([true, true, true, true]);
  expect(await cliJson("run saver random --precision 0.1% --games 300 --seed 1")).toMatchObject({
    games: 300,
    precision: { reached: false },
  });
});

test("files are written only with --out, and --overwrite leaves nothing of the old run but keeps other files", async () => {
  const cwd = scratch({ "out/notes.txt": "mine" });
  await cli("run first random --games 10", { cwd });
  expect(readdirSync(cwd)).toEqual(["out"]);
  await cli("run first random --games 10 --out out --record --facts reshuffles", { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual(expect.arrayContaining(["facts.csv", "games.csv", "games.jsonl"]));
  await cli("run first random --games 10 --out out --overwrite --no-games-csv", { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual([
    "batches.jsonl",
    "faults.csv",
    "job.json",
    "notes.txt",
    "report.html",
    "run.json",
    "summary.csv",
    "turns.csv",
  ]);
  expect(readText(cwd, "out/summary.csv")).toMatch(/^rules,strategy,[^\n]*\r\n/);
});

describe("tournament", () => {
  test("has every pairing, in standings and head to head", async () => {
    const [simple, sesame] = await cliJson("tournament random saver first first --games 2400 --seed 1");
    expect([simple.rules.name, sesame.rules.name, sesame.games, sesame.anchor]).toEqual([
      "simple",
      "sesame",
      14_400,
      "random",
    ]);
    expect(sesame.standings.map(({ strategy, aheadOfNext }) => [strategy.split("#")[0], aheadOfNext])).toEqual([
      ["saver", true],
      ["first", false],
      ["first", true],
      ["random", null],
    ]);
    expect(sesame.standings[3].elo).toEqual({ value: 0, ci: [0, 0], extreme: null });
    for (const { strategy, winRate } of sesame.standings) {
      expect(
        mean(sesame.headToHead.filter((pair) => pair.strategy === strategy).map((pair) => pair.winRate)),
      ).toBeCloseTo(winRate, 12);
    }
  });

  test.each([
    [3, 6],
    [4, 24],
  ])("at tables of %i plays each deal in all %i orders", async (seats, orders) => {
    const cwd = scratch();
    const result = await cliJson(
      `tournament random saver first blocker --players ${seats} --rules sesame --games 48 --seed 1 --out out`,
      { cwd },
    );
    const rows = readCsv(cwd, "out/games.csv");
    const seatings = rows
      .filter(({ deal }) => deal === "0")
      .map((row) => [row.seat_0, row.seat_1, row.seat_2, row.seat_3].join());
    expect([seatings.length, new Set(seatings).size, rows.length]).toEqual([orders, orders, 48 * result.tables]);
    expect(mean(result.standings.map(({ winRate }) => winRate))).toBeCloseTo(1 / seats, 12);
  });

  test("shows each entrant's time per move when asked", async () => {
    const { stdout } = await cli("tournament first Heuristic --rules sesame --games 100 --seed 1 --time-moves");
    expect(stdout).toMatch(/games +a move\n/);
    const timed = [...stdout.matchAll(/^ +\d≈? +(\w+) .* [\d.]+ [µm]s$/gm)].map(([, name]) => name);
    expect(timed.sort()).toEqual(["first", "heuristic"]);
  });

  test("gives a clean sweep a finite, labelled rating", async () => {
    const cwd = scratch();
    const idle = { create: () => ({ choose: () => "draw" }) };
    const table = { rules: "classic", set: { handSize: 1 }, games: 4, seed: 2 };
    await tournament({ strategies: [idle, "saver"], ...table, out: join(cwd, "out") });
    expect(
      readCsv(cwd, "out/standings.csv").map((row) => [row.elo_extreme, Number.isFinite(Number(row.elo_high))]),
    ).toEqual([
      ["won-all", true],
      ["lost-all", true],
    ]);
  });
});
