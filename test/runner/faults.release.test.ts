// The faults that take many time limits to show. faults.slow.test.ts has one time-out of each kind of bot.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ANSWER, bot, GOOD, program, RARELY } from "../support/bots.js";
import { cli, filesIn, readCsv, scratch } from "../support/cli.js";
import { expectOnly, LIMITED, PROGRAM, runBot } from "./broken-bots.js";

describe("an entrant forfeits the rest of its games", () => {
  test.each([
    ["an endless loop at import", "for (;;);", /loading did not end/, 200],
    ["an endless loop in create", "export default { create() { for (;;); } };", /create did not end/, 197],
    ["an endless loop at every move", bot("for (;;);"), /choose did not end/, 197],
  ])("for %s", async (_, code, message, forfeits) => {
    const run = await runBot(code);
    expectOnly(run, "timeout", message);
    expect(run.player).toMatchObject({ forfeits, winRate: 0 });
  });

  test.each([
    ["never answers", "setInterval(() => {}, 1000);"],
    ["prints blank lines", program("console.log();")],
  ])("for a program that %s", async (_, code) => {
    const run = await runBot(code, { name: PROGRAM });
    expectOnly(run, "timeout", /no first answer/);
    expect(run.player.forfeits).toBe(199);
  });
});

test("slow loading does not count against the time for a move", async () => {
  const slow = "for (const end = Date.now() + 3000; Date.now() < end; );";
  const flags = ["--seed", "1", "--move-timeout", "2000", "--load-timeout", "60000"];
  expect((await runBot(bot(GOOD, slow), { flags })).faults).toEqual([]);
  expect((await runBot(program(ANSWER, slow), { name: PROGRAM, flags })).faults).toEqual([]);
});

test("a folder of ten bots, five of them broken, finishes with every game accounted for, on any workers", async () => {
  const good = Object.fromEntries(
    [0, 1, 2, 3, 4].map((shift) => [`bots/good${shift}.js`, bot(`return legal[${shift} % legal.length];`)]),
  );
  const broken = {
    "bots/syntax.ts": "export default {{",
    "bots/thrower.mjs": bot(`if (${RARELY}) throw new Error("oops"); ${GOOD}`),
    "bots/cheat.js": bot('return "W red";'),
    "bots/looper.js": bot("for (;;);"),
    "bots/quitter.js": bot("process.exit(0);"),
  };
  const cwd = scratch({ ...good, ...broken });
  const play = (workers) =>
    cli(
      [
        "tournament",
        "./bots/",
        "--rules",
        "simple",
        "--games",
        "40",
        ...LIMITED,
        "--workers",
        workers,
        "--out",
        workers,
        "--json",
      ],
      { cwd },
    );
  const { code, stdout, stderr } = await play("3");
  const { standings, games, faulted, unfinished } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(standings.map((entry) => entry.games)).toEqual(Array(10).fill(360));
  expect(standings.reduce((sum, { wins }) => sum + wins, faulted + unfinished)).toBe(45 * 40);
  expect(readCsv(cwd, "3/games.csv")).toHaveLength(games);
  const kindsOf = ({ faults }) => Object.keys(faults).filter((kind) => faults[kind] > 0);
  expect(standings.flatMap((entry) => kindsOf(entry).map((kind) => `${entry.strategy} ${kind}`)).sort()).toEqual([
    "cheat illegal",
    "looper timeout",
    "quitter crash",
    "syntax crash",
    "thrower crash",
  ]);
  for (const name of ["cheat", "looper", "quitter", "syntax", "thrower"]) expect(stderr).toContain(`warning: ${name} `);
  await play("1");
  expect(filesIn(join(cwd, "1"))).toEqual(filesIn(join(cwd, "3")));
});
