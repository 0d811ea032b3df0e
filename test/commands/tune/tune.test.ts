import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, scratch } from "../../support/cli.js";
import { copyOf } from "../../support/fixtures.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const SMALL = "--games 8 --generations 1 --population 4 --seed 1";

test("under several rule sets, the player before tuning is the real one, and so is the one that is saved", async () => {
  const cwd = scratch();
  const line = `tune heuristic --only forgetUno --against random --rules simple,classic ${SMALL} --confirm 800 --save tuned.json`;
  const { confirmation } = await cliJson(line, { cwd });
  // With the weights of simple under both rule sets, it was 68%.
  expect(confirmation.before.value).toBeGreaterThan(0.78);

  const { forgetUno } = readJson(cwd, "tuned.json").params;
  const play = async (strategy) =>
    (await cliJson(`run x=${strategy} random --rules simple,classic --games 40 --seed 1`, { cwd })).map(
      ({ players }) => players,
    );
  expect(await play("tuned.json")).toEqual(await play(`heuristic:forgetUno=${forgetUno}`));
});

test("a tuned parameter whose default differs by rule set is not given one start for all", async () => {
  const line = `tune medium --only slip --rules simple,classic ${SMALL} --confirm 8`;
  const { start, params, verdict } = await cliJson(line);
  expect([verdict, "slip" in start, "slip" in params]).toEqual(["no-gain", false, false]);
  expect((await cli(line)).stdout).toMatch(/slip +by rule set/);
});

test("a parameter that ends on its bound is named", async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "bot.mjs"),
    `export default {
      params: { keen: { default: 0, min: 0, max: 1, type: "integer" } },
      create: ({ params }) => ({ choose: (view, legal) => legal.at(params.keen - 1) }),
    };`,
  );
  const line = "tune ./bot.mjs --games 40 --generations 3 --population 6 --confirm 40 --seed 1 --workers 1";
  expect((await cli(line, { cwd })).stdout).toContain("at the edge of the range for keen (max 1)");
});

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

test.each([
  ["--human first", /--human needs .* --target 0.4/],
  ["--human first --target 0.4 --against saver", /--against has none/],
])("%s is refused", (flags, message) => expectRefusal(`tune medium ${flags}`, message));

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
