import { expect, test } from "vitest";
import { readJson, scratch } from "../../support/cli.js";
import { copyOf } from "../../support/fixtures.js";
import { cli, cliJson } from "../../support/in-process.js";

const SLIPPING = `export default {
  params: { slip: { default: 0.9, min: 0, max: 1 }, style: { default: "idle", choices: ["idle", "keen"] } },
  create: ({ params, rng }) => ({
    choose: (view, legal) => (rng() < params.slip / (params.style === "keen" ? 2 : 1) ? legal.at(-1) : legal[0]),
  }),
};`;
const SHORT = "--set maxTurns=100 --games 40 --generations 1 --population 4 --seed 1 --workers 1";

test("--human seats one person among copies that all have the tuned values", async () => {
  const cwd = scratch({ "bot.mjs": SLIPPING });
  const line = `tune ./bot.mjs --only slip --human first --players 4 --target 0.4 ${SHORT} --confirm 1000 --out out`;
  const { stdout } = await cli(line, { cwd });
  expect(stdout).toMatch(/40% for the human was reached at a table of 4.*3 copies of bot, the human \(first\) wins/);
  const fresh = "run first out/tuned.json --players 4 --games 2000 --seed 2 --workers 1";
  expect((await cliJson(fresh, { cwd })).players[0].winRate).toBeCloseTo(0.4, 1);
});

test("a target that is out of reach gets the range that is possible", async () => {
  const cwd = scratch({ "bot.mjs": SLIPPING });
  const { stdout } = await cli(`tune ./bot.mjs --against first --target 0.9 ${SHORT} --confirm 400`, { cwd });
  // At its best it plays as first does, and at its worst it gets only a share of the unfinished games.
  expect(stdout).toMatch(/possible for bot is from (1\d|2[0-2])\.\d% .* to 50\.0% /);
});

test("the opponents are train's pool, and an unfinished search gives a command that goes on from its values", async () => {
  const cwd = scratch({ "bot.mjs": SLIPPING });
  const { stderr, stdout } = await cli(`tune ./bot.mjs ${SHORT} --confirm 200 --save t.json --json`, { cwd });
  const { against, params } = JSON.parse(stdout);
  expect(against).toEqual(["heuristic", "first", "random"]);
  const [, line] = /To go on from here: uno-arena (.*)/.exec(stderr);
  expect((await cliJson(`${line} --seed 2 --workers 1`, { cwd })).start).toEqual(params);
  expect(readJson(cwd, "t-2.json").strategy).toBe("./bot.mjs");
});

test("a tuning that 1.0.0 left unfinished resumes, with that version's defaults", async () => {
  const cwd = copyOf("format-2-tuning");
  const line = "tune ./bot.mjs --set maxTurns=40 --target 0.35 --games 400 --generations 2 --confirm 6000";
  const { stdout, stderr } = await cli(`${line} --out interrupted --resume --workers 1 --json`, { cwd });
  expect(stderr).toContain("Going on after 13,112 games");
  const history = readJson(cwd, "finished.json").history.map(({ games, params }) => ({ games, params }));
  expect(JSON.parse(stdout)).toMatchObject({ against: ["random"], verdict: "on-target", history });
});
