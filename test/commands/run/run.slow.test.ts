import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, filesIn, scratch } from "../../support/cli.js";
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

/** Runs a command in a terminal, and presses Ctrl-C once the bar has a time left. */
const WATCH_BAR = `import os, pty, re, sys
seen = b""
def read(terminal):
    global seen
    text = os.read(terminal, 1024)
    if not re.search(rb"\\w left", seen) and re.search(rb"\\w left", seen + text): os.write(terminal, b"\\x03")
    seen += text
    return text
pty.spawn(sys.argv[1:], read)`;

test.skipIf(!findTool("python3"))("a terminal gets a progress bar with the rate and the time left", () => {
  const command = [process.execPath, BIN, ..."run first random --games 1e11 --workers 1 --seed 1".split(" ")];
  const { stdout } = spawnSync("python3", ["-c", WATCH_BAR, ...command], { encoding: "utf8", timeout: 90_000 });
  expect(stdout).toMatch(/░ 0% \| [\d,]+ games \| [\d,]+\/s \| [\d.]+ (min|h|days) left/);
});
