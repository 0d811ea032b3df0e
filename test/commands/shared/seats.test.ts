import { expect, test } from "vitest";
import { cliJson, expectRefusal } from "../../support/in-process.js";

test.each([
  ["saver first --players 4", "saver first first first"],
  ["saver first random --players 5", "saver first random first random"],
  ["random random --players 3", "random random random"],
  ["random --players 10", Array(10).fill("random").join(" ")],
  ["saver first --players 3 --set matchTo=100", "saver first first --set matchTo=100"],
])("run %s is run %s", async (short, long) => {
  const play = (line) => cliJson(`run ${line} --rules classic --games 60 --seed 1`);
  const { command, timing, ...result } = await play(short);
  expect(await play(long)).toMatchObject(result);
  expect(command).toMatch(/--players \d/);
});

test.each([
  ["run saver first random --players 2", /3 strategies do not fit 2 seats/],
  ["run saver first --players 11", /--players must be a whole number from 2 to 10/],
  ["compare saver first --players 10 --rules classic --set handSize=20", /10 hands of 20/],
  ["compare saver first --against medium medium medium", /names medium 3 times.* --players 4 /],
  ["compare saver first --against saver random saver --players 3", /names saver 2 times/],
  ["tune heuristic --against first first", /names first 2 times.* --players 3 /],
])("%s is refused", (line, message) => expectRefusal(line, message));
