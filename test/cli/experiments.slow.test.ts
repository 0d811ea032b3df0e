import { describe, expect, test } from "vitest";
import { bot, GOOD, program } from "../support/bots.js";
import { readCsv, readJson, readText, scratch } from "../support/cli.js";
import { cli, cliJson } from "../support/in-process.js";

describe("sweep", () => {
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
      "tune bots/planted.mjs --against first random --games 2000 --generations 14 --population 16 --seed 1 --save saved/best.json --out out",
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
    const confirming = batches.findIndex(({ deals }) => 4 * deals === result.confirmation.games);
    const searched = Math.max(...batches.slice(0, confirming).map(({ firstDeal, deals }) => firstDeal + deals));
    expect(batches[confirming].firstDeal).toBe(searched);

    const { players } = await cliJson("run ../saved/best.json ../saved/best.json:on=false --games 2000 --seed 1", {
      cwd: `${cwd}/out`,
    });
    expect(players).toMatchObject([{ strategy: "best" }, { strategy: "best:on=false" }]);
    expect(players[0].ci[0]).toBeGreaterThan(0.55);
  });

  test.each([
    [0.3, "on-target", /target of 30% was reached/],
    [0.9, "out-of-reach", /target of 90% was not reached/],
  ])("--target %f is %s", async (target, verdict, words) => {
    const cwd = scratch({ "planted.mjs": PLANTED });
    const { stdout } = await cli(
      `tune planted.mjs --target ${target} --against random --games 1000 --generations 12 --population 12 --seed 1 --out out`,
      { cwd },
    );
    const result = readJson(cwd, "out/tune.json");
    expect([result.verdict, stdout]).toEqual([verdict, expect.stringMatching(words)]);
    expect(Math.abs(result.confirmation.after.value - Math.min(target, 0.51))).toBeLessThan(0.025);
  });

  test("says plainly when nothing was gained, and keeps the starting values", async () => {
    const cwd = scratch({ "flat.mjs": bot(GOOD, "", `params: ${JSON.stringify(PARAMS)},`) });
    const { stdout } = await cli(
      "tune flat.mjs:x=2 --games 100 --generations 2 --population 4 --workers 1 --seed 1 --save flat.json",
      { cwd },
    );
    expect(stdout).toMatch(/^Tuning showed no clear gain/);
    expect(readJson(cwd, "flat.json").params).toEqual({ x: 2, n: 1, on: false });
  });

  test("tunes a program", async () => {
    const code = program("console.log(plays ? legal[0] : 'draw');", "let plays;").replace(
      'if (message.type === "start") seed = message.seed;',
      `if (message.type === "describe") console.log('{"params":{"plays":{"default":false}}}');
       if (message.type === "start") plays = message.params.plays;`,
    );
    const cwd = scratch({ "bot.mjs": code });
    const flags =
      "--set maxTurns=60 --against random --workers 1 --games 20 --generations 2 --population 4 --seed 1 --save saved/best.json".split(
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
