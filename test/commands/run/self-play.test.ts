import { expect, test } from "vitest";
import { cli } from "../../support/in-process.js";

test.each([
  ["run first first --rules classic --games 200", /200 games tell no more than 100\..*--no-duplicate/],
  ["run saver saver saver --games 90", /90 games tell no more than 30\./],
  ["sweep first --set handSize=3,4 --games 40", /80 games tell no more than 40\./],
])("%s says that its games are repeats", async (line, warning) => {
  expect((await cli(`${line} --seed 1`)).stderr).toMatch(warning);
});

test.each(["run first first --no-duplicate", "run random random", "run first saver", "run first first random"])(
  "%s does not",
  async (line) => {
    expect(await cli(`${line} --games 120 --seed 1`)).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining("--no-duplicate"),
    });
  },
);
