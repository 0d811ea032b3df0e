import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bot, GOOD, RARELY } from "../support/bots.js";
import { BIN, cli, expectRefusal, filesIn, readCsv, readJson, scratch, start, until } from "../support/cli.js";

/** It dawdles while the file "slow" exists, so that a run is sure to be under way when it is stopped. */
const DAWDLER = bot(
  `if (view.turns < 2 && existsSync("slow")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
   if (${RARELY}) throw new Error("oops");
   return rng() < params.care ? legal[0] : rng.pick(legal);`,
  'import { existsSync } from "node:fs";',
  "params: { care: { default: 0.97, min: 0, max: 1 } },",
);

async function startSlowly(line, cwd) {
  writeFileSync(join(cwd, "slow"), "");
  const running = start(`${line} --out broken`, { cwd });
  await until(() => existsSync(join(cwd, "broken/checkpoint.json")));
  return running;
}

async function stopAndHurry(line, cwd, signal) {
  const { child, done } = await startSlowly(line, cwd);
  child.kill(signal);
  const stopped = await done;
  spawnSync("rm", ["slow"], { cwd });
  return stopped;
}

test.each([
  ["SIGINT", "run ./bot.mjs random --rules simple,sesame --games 3000 --record"],
  ["SIGKILL", "run ./bot.mjs random --rules simple,sesame --games 3000 --record"],
  ["SIGKILL", "run ./bot.mjs random --precision 1%"],
  ["SIGINT", "tournament ./bot.mjs random first --games 1000"],
  ["SIGKILL", "compare ./bot.mjs ./bot.mjs:care=0.96 --elo1 8"],
  ["SIGINT", "sweep ./bot.mjs random --set handSize=3,5,7 --games 2000"],
  ["SIGKILL", "tune ./bot.mjs --games 200 --generations 6"],
])("after %s, --resume ends with the bytes of an unbroken run: %s", async (signal, command) => {
  const cwd = scratch({ "bot.mjs": DAWDLER });
  const line = `${command} --seed 3`;
  const whole = await cli(`${line} --out whole`, { cwd });
  await stopAndHurry(line, cwd, signal);
  const resumed = await cli(`${line} --out broken --resume --workers 3`, { cwd });
  expect(resumed.stderr).toMatch(/Going on after [1-9]/);
  expect(resumed.code).toBe(whole.code);
  expect(filesIn(join(cwd, "broken"))).toEqual(filesIn(join(cwd, "whole")));

  const again = await cli(`${line} --out broken --resume`, { cwd });
  expect([again.code, again.stdout]).toEqual([resumed.code, resumed.stdout]);
});

test("Ctrl-C keeps the finished part, marked as partial, and a picked seed is kept for --resume", async () => {
  const cwd = scratch({ "bot.mjs": DAWDLER });
  const line = "run ./bot.mjs random --games 5000 --json";
  const { code, stdout, stderr } = await stopAndHurry(line, cwd, "SIGINT");
  const partial = JSON.parse(stdout);
  expect([code, partial.partial, readJson(cwd, "broken/run.json").partial]).toEqual([130, true, true]);
  expect(stderr).toMatch(/partial[\s\S]*--resume/);
  expect(readCsv(cwd, "broken/games.csv")).toHaveLength(partial.games);
  expect(readCsv(cwd, "broken/summary.csv")[0]).toMatchObject({ partial: "true", games: String(partial.games) });
  await expectRefusal("replay broken --game 4999", /finish it with --resume/, { cwd });

  const { stdout: finished } = await cli(`${line} --out broken --resume`, { cwd });
  expect(JSON.parse(finished)).toMatchObject({ partial: false, games: 5000, seed: partial.seed });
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

test("--resume refuses a run that has changed, names the difference, and loses nothing", async () => {
  const cwd = scratch({
    "bot.mjs": bot(GOOD, 'import "./helper.mjs";'),
    "helper.mjs": "",
    "house.yaml": "extends: sesame",
  });
  const line = "run ./bot.mjs random --rules house.yaml --games 100 --out out";
  await cli(`${line} --seed 1`, { cwd });
  const before = filesIn(join(cwd, "out"));
  const refused = (more, message) => expectRefusal(`${line} ${more}`, message, { cwd });
  await refused("--seed 1", /already holds .*--resume.*--overwrite/);
  await refused("--resume --seed 2", /the seed was "1", and is now "2"/);
  await refused("--resume --no-duplicate", /the command was: uno-arena run/);
  await refused("--resume --record", /--record/);
  appendFileSync(join(cwd, "helper.mjs"), "// changed");
  await refused("--resume", /strategy bot have changed/);
  appendFileSync(join(cwd, "house.yaml"), "\nhandSize: 6");
  await refused("--resume", /handSize 5 → 6/);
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
