import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bot, GOOD } from "../../support/bots.js";
import { BIN, cli, expectRefusal, filesIn, scratch } from "../../support/cli.js";
import { DAWDLER, startSlowly, stopAndHurry } from "./dawdler.js";

test.each([
  ["SIGINT", "run ./bot.mjs random --rules simple,sesame --games 3000 --record"],
  ["SIGKILL", "run ./bot.mjs random --rules simple,sesame --games 3000 --record"],
  ["SIGKILL", "run ./bot.mjs random --precision 1%"],
  ["SIGINT", "tournament ./bot.mjs random first --games 1000"],
  ["SIGKILL", "compare ./bot.mjs ./bot.mjs:care=0.96 --elo1 8"],
  ["SIGINT", "sweep ./bot.mjs random --set handSize=3,5,7 --games 2000"],
  ["SIGKILL", "tune ./bot.mjs --against random --games 200 --generations 6 --population 8"],
])("after %s, --resume ends with the bytes of an unbroken run: %s", async (signal, command) => {
  const cwd = scratch({ "bot.mjs": DAWDLER });
  const line = `${command} --seed 3`;
  const whole = await cli(`${line} --out whole --workers 1`, { cwd });
  await stopAndHurry(line, cwd, signal);
  const resumed = await cli(`${line} --out broken --resume --workers 3`, { cwd });
  expect(resumed.stderr).toMatch(/Going on after [1-9]/);
  expect(resumed.code).toBe(whole.code);
  expect(filesIn(join(cwd, "broken"))).toEqual(filesIn(join(cwd, "whole")));

  const again = await cli(`${line} --out broken --resume`, { cwd });
  expect([again.code, again.stdout]).toEqual([resumed.code, resumed.stdout]);
});

test("a disk that fills up gives a clear error, and the run can be resumed", async () => {
  const cwd = scratch();
  const line = "run first random --games 200k --seed 1";
  const limited = `trap '' XFSZ; ulimit -f 4000; exec "$0" "$1" ${line} --out broken`;
  const { status, stderr } = spawnSync("sh", ["-c", limited, process.execPath, BIN], { cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: cannot write broken: .*--resume/)]);
  await cli(`${line} --out broken --resume`, { cwd });
  await cli(`${line} --out whole`, { cwd });
  expect(filesIn(join(cwd, "broken"))).toEqual(filesIn(join(cwd, "whole")));
});

test("--resume refuses a strategy whose imports have changed, and loses nothing", async () => {
  const cwd = scratch({
    "bot.mjs": bot(GOOD, 'import "./helper.mjs";'),
    "helper.mjs": "",
    "house.yaml": "extends: sesame",
  });
  const line = "run ./bot.mjs random --rules house.yaml --games 100 --out out";
  await cli(`${line} --seed 1`, { cwd });
  const before = filesIn(join(cwd, "out"));
  const refused = (more, message) => expectRefusal(`${line} ${more}`, message, { cwd });
  appendFileSync(join(cwd, "helper.mjs"), "// changed");
  await refused("--resume", /strategy bot have changed/);
  expect(filesIn(join(cwd, "out"))).toEqual(before);
});

test("two runs cannot write one folder at once", async () => {
  const cwd = scratch({ "bot.mjs": DAWDLER });
  const line = "run ./bot.mjs random --games 1e6 --seed 1";
  const { child, done } = await startSlowly(line, cwd);
  for (const flag of ["--resume", "--overwrite"])
    await expectRefusal(`${line} --out broken ${flag}`, /another run .* is writing/, { cwd });
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
});
