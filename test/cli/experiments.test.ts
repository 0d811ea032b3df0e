import { describe, expect, test } from "vitest";
import { bot, GOOD, program } from "../support/bots.js";
import { cli, cliJson, expectRefusal, readCsv, readJson, readText, scratch } from "../support/cli.js";

describe("compare", () => {
  const compare = async (line, options) => {
    const { code, stdout } = await cli(`compare ${line} --seed 1 --json`, options);
    return { code, ...JSON.parse(stdout) };
  };

  test("stops at the first look past a bound, and takes the gain from fresh deals", async () => {
    const cwd = scratch();
    const { code, verdict, games, llr, path, freshGames, winRate, elo } = await compare(
      "saver random --rules sesame --out out",
      { cwd },
    );
    expect([code, verdict, path.at(-1)]).toEqual([0, "better", [games, llr]]);
    expect(path.filter(([, evidence]) => Math.abs(evidence) >= 2.944)).toHaveLength(1);
    const fresh = readCsv(cwd, "out/games.csv").slice(games);
    expect([fresh.length, Number(fresh[0].deal)]).toEqual([freshGames, games / 2]);
    expect(winRate.value).toBe(fresh.filter(({ winner }) => winner === "saver").length / freshGames);
    expect(elo.value).toBeCloseTo(400 * Math.log10(winRate.value / (1 - winRate.value)), 3);
    expect((await cli("compare saver random --rules sesame --seed 1")).stdout).toMatch(
      /^saver is better than random.*\n.*fresh games it wins .*Elo/,
    );
  });

  test.each([
    ["random saver --rules sesame", "not-better"],
    ["first first", "not-better"],
    ["first random --games 100", "undecided"],
  ])("%s is %s, promptly, with exit 1", async (line, verdict) => {
    const result = await compare(line);
    expect(result).toMatchObject({ code: 1, verdict });
    expect(result.games).toBeLessThan(1000);
  });

  test("takes other bounds, so that it can show that a change is no worse", async () => {
    expect(await compare("first first --elo0=-5 --elo1 0")).toMatchObject({ code: 0, elo: { value: 0 } });
  });

  test("does not call a bot better because the old one does not load", async () => {
    await expectRefusal("compare first ./old.js", /old cannot load/, { cwd: scratch({ "old.js": "{{" }) });
  });
});

describe("sweep", () => {
  test("plays each cell as run would, and gives its difference from the first", async () => {
    const cwd = scratch();
    const { stderr } = await cli(
      "sweep saver random --rules sesame --set handSize=3,7 --players 2,3 --games 3000 --seed 1 --out out",
      { cwd },
    );
    const rows = readCsv(cwd, "out/sweep.csv");
    expect(stderr).toMatch(/^The grid has 4 cells/);
    expect(rows.map(({ players, handSize }) => `${players} ${handSize}`)).toEqual(["2 3", "2 7", "3 3", "3 7"]);
    const alone = await cliJson("run saver random random --rules sesame --set handSize=7 --games 3000 --seed 1");
    expect([rows[3].win_rate, rows[3].turns_mean].map(Number)).toEqual([alone.players[0].winRate, alone.turns.mean]);
    expect(Number(rows[1].turns_change)).toBeCloseTo(rows[1].turns_mean - rows[0].turns_mean, 9);
    expect(Number(rows[1].turns_change_low)).toBeGreaterThan(0);
  });

  test("sets win rates against the fair share when the table sizes differ", async () => {
    const cwd = scratch();
    const { stdout } = await cli("sweep random --rules classic --players 2,10 --games 2000 --seed 1 --out out", {
      cwd,
    });
    expect(stdout).not.toMatch(/wins less|-[34]\d\.\d+ points/);
    expect(stdout).toMatch(
      /edge of random over its fair share of 1\/players is .* with players=2, and .* with players=10\./,
    );
    expect(stdout).toMatch(/The edge of [\w ]*first \w+ is \S+ points .* with players=2, and/);
    for (const row of readCsv(cwd, "out/sweep.csv")) {
      expect(Number(row.over_fair_share)).toBeCloseTo(row.win_rate - 1 / row.players, 12);
      expect(row.over_fair_share_low * row.over_fair_share_high).toBeLessThan(0);
    }
  });

  test("shares its deals, so that a small change is measured closely", async () => {
    const { cells, axes } = await cliJson(
      "sweep heuristic:forgetUno=0,0.02 first --rules sesame --games 20000 --seed 1",
    );
    const width = ([low, high]) => high - low;
    expect(axes).toEqual([{ name: "heuristic:forgetUno", values: ["0", "0.02"] }]);
    expect(width(cells[1].winRateChange.ci)).toBeLessThan(width(cells[1].players[0].ci) / 3);
    expect(cells[1].winRateChange.ci[1]).toBeLessThan(0);
  });
});

describe("tune", () => {
  const PARAMS = {
    x: { default: 1, min: 0, max: 10 },
    n: { default: 1, min: 1, max: 5, type: "integer" },
    on: { default: false },
  };
  /** The further from x=7, n=4 and on, the more often it draws for no reason. */
  const PLANTED = bot(
    "const miss = Math.abs(params.x - 7) / 25 + Math.abs(params.n - 4) / 12 + (params.on ? 0 : 0.1); return rng() < miss ? legal.at(-1) : legal[0];",
    "",
    `params: ${JSON.stringify(PARAMS)},`,
  );

  test("finds a planted optimum, confirms it on fresh deals, and saves a file that plays anywhere", async () => {
    const cwd = scratch({ "bots/planted.mjs": PLANTED });
    const result = await cliJson(
      "tune bots/planted.mjs --against first random --games 2000 --seed 1 --save saved/best.json --out out",
      { cwd },
    );
    expect(result).toMatchObject({ verdict: "gained", params: { n: 4, on: true } });
    expect(Math.abs(result.params.x - 7)).toBeLessThan(0.3);
    expect(readJson(cwd, "saved/best.json")).toMatchObject({
      format: 1,
      params: result.params,
      tuning: { winRate: result.confirmation.after },
    });
    expect(readCsv(cwd, "out/history.csv")).toHaveLength(result.history.length);

    const batches = readText(cwd, "out/batches.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).batch);
    const searched = Math.max(
      ...batches.filter(({ blocks }) => !blocks).map(({ firstDeal, deals }) => firstDeal + deals),
    );
    expect(Math.min(...batches.filter(({ blocks }) => blocks).map(({ firstDeal }) => firstDeal))).toBe(searched);

    const { players } = await cliJson("run ../saved/best.json ../saved/best.json:on=false --games 2000 --seed 1", {
      cwd: `${cwd}/out`,
    });
    expect(players).toMatchObject([{ strategy: "best" }, { strategy: "best:on=false" }]);
    expect(players[0].ci[0]).toBeGreaterThan(0.55);
  });

  test.each([
    [0.3, "on-target", /target of 30% was reached/],
    [0.9, "out-of-reach", /target of 90% is out of reach/],
  ])("--target %f is %s", async (target, verdict, words) => {
    const cwd = scratch({ "planted.mjs": PLANTED });
    const { stdout } = await cli(`tune planted.mjs --target ${target} --games 2000 --seed 1 --out out`, { cwd });
    const result = readJson(cwd, "out/tune.json");
    expect([result.verdict, stdout]).toEqual([verdict, expect.stringMatching(words)]);
    expect(Math.abs(result.confirmation.after.value - Math.min(target, 0.51))).toBeLessThan(0.025);
  });

  test("says plainly when nothing was gained, and keeps the starting values", async () => {
    const cwd = scratch({ "flat.mjs": bot(GOOD, "", `params: ${JSON.stringify(PARAMS)},`) });
    const { stdout } = await cli("tune flat.mjs:x=2 --games 100 --generations 4 --seed 1 --save flat.json", { cwd });
    expect(stdout).toMatch(/^Nothing was gained/);
    expect(readJson(cwd, "flat.json").params).toEqual({ x: 2, n: 1, on: false });
  });

  test("tunes a program", async () => {
    const code = program("console.log(plays ? legal[0] : 'draw');", "let plays;").replace(
      'if (message.type === "start") seed = message.seed;',
      `if (message.type === "describe") console.log('{"params":{"plays":{"default":false}}}');
       if (message.type === "start") plays = message.params.plays;`,
    );
    const cwd = scratch({ "bot.mjs": code });
    const flags = "--set maxTurns=60 --games 20 --generations 4 --population 8 --seed 1 --save saved/best.json".split(
      " ",
    );
    expect(await cliJson(["tune", "cmd:node bot.mjs", ...flags], { cwd })).toMatchObject({
      verdict: "gained",
      params: { plays: true },
    });
    expect(
      (await cliJson("run best.json random --games 40 --seed 1", { cwd: `${cwd}/saved` })).players[0].wins,
    ).toBeGreaterThan(8);
  });
});
