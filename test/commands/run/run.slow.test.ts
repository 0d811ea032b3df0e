import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, printedInTerminal, scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";
import { findTool } from "../../support/tools.js";

test.each([
  "run random saver first --rules simple,sesame --games 6000 --record",
  "tournament random saver first blocker --players 3 --rules classic --games 600",
  "compare saver first --rules sesame",
  "run first random --precision 1% --no-duplicate",
])("one seed gives the same bytes for any number of workers: %s", async (line) => {
  const cwd = scratch();
  for (const workers of [1, 2, 5]) await cli(`${line} --seed 7 --workers ${workers} --out ${workers}`, { cwd });
  expect(Object.keys(filesIn(join(cwd, "1")))).toContain("games.csv");
  expect(filesIn(join(cwd, "2"))).toEqual(filesIn(join(cwd, "1")));
  expect(filesIn(join(cwd, "5"))).toEqual(filesIn(join(cwd, "1")));
});

test.skipIf(!findTool("python3"))("a terminal gets a progress bar with the rate and the time left", () => {
  const stdout = printedInTerminal("run first random --games 1e6");
  expect(stdout).toMatch(/█.* \d+% \| [\d,]+ games \| [\d,]+\/s \| \d+ s left/);
});
