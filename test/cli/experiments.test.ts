import { describe, expect, test } from "vitest";
import { readCsv, readJson, scratch } from "../support/cli.js";
import { cli, cliJson, expectRefusal } from "../support/in-process.js";

describe("compare", () => {
  const compare = async (line, options) => {
    const { code, stdout } = await cli(
      `compare ${line} ${line.includes("--games") ? "" : "--games 10000 "}--seed 1 --json`,
      options,
    );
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
    expect((await cli("compare saver random --rules sesame --games 10000 --seed 1")).stdout).toMatch(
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
      "sweep saver random --rules sesame --set handSize=3,7 --players 2,3 --games 600 --seed 1 --out out",
      { cwd },
    );
    const rows = readCsv(cwd, "out/sweep.csv");
    expect(stderr).toMatch(/^The grid has 4 cells/);
    expect(rows.map(({ players, handSize }) => `${players} ${handSize}`)).toEqual(["2 3", "2 7", "3 3", "3 7"]);
    const alone = await cliJson("run saver random random --rules sesame --set handSize=7 --games 600 --seed 1");
    expect([rows[3].win_rate, rows[3].turns_mean].map(Number)).toEqual([alone.players[0].winRate, alone.turns.mean]);
    expect(Number(rows[1].turns_change)).toBeCloseTo(rows[1].turns_mean - rows[0].turns_mean, 9);
    expect(Number(rows[1].turns_change_low)).toBeGreaterThan(0);
  });

  test("sets win rates against the fair share when the table sizes differ", async () => {
    const cwd = scratch();
    const { stdout } = await cli("sweep random --rules classic --players 2,10 --games 1000 --seed 1 --out out", {
      cwd,
    });
    expect(stdout).not.toMatch(/wins less|-[34]\d\.\d+ points/);
    expect(stdout).toMatch(/edge of the first seat over its fair share is .* at 2 players, and .* at 10 players\./);
    for (const row of readCsv(cwd, "out/sweep.csv")) {
      expect(Number(row.over_fair_share)).toBeCloseTo(row.win_rate - 1 / row.players, 12);
      expect(row.over_fair_share_low * row.over_fair_share_high).toBeLessThan(0);
    }
  });
});

describe("tune", () => {
  const TUNE =
    "tune heuristic:forgetUno=1 --only forgetUno --rules sesame --games 100 --generations 4 --confirm 1000 --seed 1";

  test("confirms a gain on fresh deals, and saves a file that plays", async () => {
    const cwd = scratch();
    const result = await cliJson(`${TUNE} --save saved/best.json --out out`, { cwd });
    expect(result.verdict).toBe("gained");
    expect(readJson(cwd, "saved/best.json")).toMatchObject({
      format: 1,
      tuning: { winRate: result.confirmation.after },
    });
    expect(readCsv(cwd, "out/history.csv")).toHaveLength(result.history.length);
    const { players } = await cliJson(
      "run saved/best.json saved/best.json:forgetUno=1 --rules sesame --games 400 --seed 1",
      { cwd },
    );
    expect(players).toMatchObject([{ strategy: "best" }, { strategy: "best:forgetUno=1" }]);
    expect(players[0].ci[0]).toBeGreaterThan(0.5);
  });

  test("says when a target is out of reach", async () => {
    expect((await cli(`${TUNE} --target 0.95`)).stdout).toMatch(/target of 95% was not reached/);
  });
});
