import { expect, test } from "vitest";
import { cli } from "../../support/in-process.js";

// Under sesame, saver is about 36 Elo better than first.
test.each([
  ["first first --elo0=-5 --elo1 0", 0, "first is no more than 5 Elo worse than first#2", "above -5"],
  ["saver first --elo0 0 --elo1 50", 0, "saver is better than first", "above 0"],
  ["saver first --elo0 5 --elo1 50", 0, "saver is more than 5 Elo better than first", "above 5"],
  ["saver first --elo0 50 --elo1 100", 1, "saver is not as much as 100 Elo better than first", "below 100"],
  ["first saver --elo0=-50 --elo1 0", 1, "first is worse than saver", "below 0"],
  ["first saver --elo0=-50 --elo1=-5", 1, "first is more than 5 Elo worse than saver", "below -5"],
])("compare %s says what was tested", async (line, exitCode, claim, gain) => {
  const { code, stdout } = await cli(`compare ${line} --rules sesame --confirm 20 --seed 1 --workers 1`);
  expect([code, stdout.split(" at a table of 2 under sesame.")[0]]).toEqual([exitCode, claim]);
  expect(stdout).toMatch(new RegExp(`the gain is +${gain} Elo`));
});

test("an undecided test names the question that it asked", async () => {
  const { stdout } = await cli("compare first random --elo0=-5 --elo1 0 --games 20 --seed 1");
  expect(stdout).toMatch(/^It is undecided after 20 games whether first is no more than 5 Elo worse than random/);
});
