import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, scratch } from "../../support/cli.js";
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

test("--human gives the win rate of one person among copies of the strategy", async () => {
  const { stdout } = await cli(
    `tune medium --only slip --human first --players 3 --target 0.4 --rules sesame ${SMALL} --confirm 30`,
  );
  expect(stdout).toMatch(/40% for the human .* table of 3.*2 copies of medium, the human \(first\) wins/);
});

test.each([
  ["--human first", /--human needs .* --target 0.4/],
  ["--human first --target 0.4 --against saver", /--against has none/],
])("%s is refused", (flags, message) => expectRefusal(`tune medium ${flags}`, message));
