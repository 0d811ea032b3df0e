import { join } from "node:path";
import { expect, test } from "vitest";
import { describeRange } from "../../src/bots/params.js";
import { bot, program } from "../support/bots.js";
import { scratch } from "../support/cli.js";
import { cliJson, expectRefusal } from "../support/in-process.js";

const PARAMS = {
  mood: { default: "idle", choices: ["idle", "keen"] },
  rate: { default: 0.1, min: 1e-9, max: 1, log: true },
};
const IS_KEEN = 'params.mood === "keen" && params.rate === 1e-7';
const FILES = {
  "bot.mjs": bot(`return ${IS_KEEN} ? legal[0] : legal.at(-1);`, "", `params: ${JSON.stringify(PARAMS)},`),
  "program.mjs": program(`console.log(${IS_KEEN} ? legal[0] : legal.at(-1));`, "let params;").replace(
    'if (message.type === "start") seed = message.seed;',
    `if (message.type === "describe") console.log(JSON.stringify({ params: ${JSON.stringify(PARAMS)} }));
     if (message.type === "start") params = message.params;`,
  ),
};
const SMALL = "--set maxTurns=80 --games 20 --seed 1 --workers 1".split(" ");

test("a range names its choices or its scale", () => {
  expect(Object.values(PARAMS).map(describeRange)).toEqual([
    'one of "idle", "keen"',
    "a number from 1e-9 to 1, on a log scale",
  ]);
});

test("a text that is not among the choices is refused", async () => {
  const cwd = scratch(FILES);
  await expectRefusal("run ./bot.mjs:mood=Keen first", /must be one of "idle", "keen", not "Keen"/, { cwd });
});

test.each(["./bot.mjs", "cmd:node program.mjs"])("%s is swept over its choices, and gets each", async (name) => {
  const cwd = scratch(FILES);
  const { cells } = await cliJson(["sweep", `${name}:mood=idle,keen,rate=1e-7`, "first", ...SMALL], { cwd });
  expect(cells.map(({ players }) => players[0].wins > 5)).toEqual([false, true]);
});

test("a ladder keeps a choice as it is, though a file has that name", async () => {
  const cwd = scratch({ ...FILES, keen: "" });
  const line = `ladder add ${join(cwd, "ladder")} ./bot.mjs:mood=keen,rate=1e-7 first --games 20 --workers 1`;
  expect((await cliJson(line, { cwd })).standings).toHaveLength(2);
});
