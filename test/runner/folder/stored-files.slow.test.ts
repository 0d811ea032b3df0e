import { expect, test } from "vitest";
import { readJson } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

import { copyOfFixtures, expectSameHoweverSaved } from "./fixtures.js";

test.each(["run", "tournament", "compare", "sweep", "tune", "interrupted"])(
  "a stored %s gives its games",
  async (folder) => {
    expect(await cli(`replay ${folder} --game 1`, { cwd: copyOfFixtures() })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("GAME OVER"),
    });
  },
);

test("a stored checkpoint is resumed, to the figures of an unbroken run", async () => {
  const cwd = copyOfFixtures();
  const line = readJson(cwd, "interrupted/job.json").command.replace("uno-arena ", "");
  const resumed = await cli(`${line} --no-games-csv --out interrupted --resume`, { cwd });
  expect([resumed.code, resumed.stderr]).toEqual([0, expect.stringContaining("Going on after")]);
  // Format 1 did not count the first seat's wins, so the resumed run cannot give them under classic.
  const withoutFirstSeat = (text) => text.replace(/^ +the first seat wins.*$/m, "");
  expect(resumed.stdout).toMatch(/the first seat wins.*not counted/);
  expect(withoutFirstSeat(resumed.stdout)).toContain(withoutFirstSeat((await cli(line, { cwd })).stdout));
});

test.each([
  ["tune/tuned.json", "run tune/tuned.json random --games 20 --seed 1 --json"],
  ["baseline.jsonl", "baseline check baseline.jsonl"],
  ["run/games.csv", "replay run --game 2"],
])("%s reads the same however it was saved", expectSameHoweverSaved);
