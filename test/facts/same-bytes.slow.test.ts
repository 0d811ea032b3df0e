// Facts, built in and from a file, give the same files on any number of workers, on the queue and after a resume.
import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { cli, expectRefusal, filesIn, scratch, start, until } from "../support/cli.js";
import { freePort } from "../support/ports.mjs";
import { REDIS, startRedis } from "../support/redis.js";
import { MY_FACTS } from "./my-facts.js";

/** It dawdles while the file "slow" exists, so that a run is sure to be under way when it is stopped. */
const DAWDLER = `
import { existsSync } from "node:fs";
const dawdle = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
export default { game: { third: (game) => (existsSync("slow") && dawdle(), game.turns / 3) } };`;
const FILES = { "my-facts.ts": MY_FACTS, "helper.ts": "export const SHORT = 20;", "dawdler.mjs": DAWDLER };
const OWN = "./my-facts.ts,./dawdler.mjs";
const LINE = `tournament first random saver --rules classic --games 1000 --seed 1 --facts all,${OWN} --by wilds,ending,max_deficit`;

const cwd = scratch(FILES);
let expected;
beforeAll(async () => {
  expect((await cli(`${LINE} --workers 1 --out one`, { cwd })).code).toBe(0);
  expected = filesIn(join(cwd, "one"));
  expect(expected["by.csv"]).toContain("=starter, first");
}, 120_000);

test("on three workers, after a kill and a resume", async () => {
  writeFileSync(join(cwd, "slow"), "");
  const { child, done } = start(`${LINE} --workers 1 --out resumed`, { cwd });
  await until(() => existsSync(join(cwd, "resumed/checkpoint.json")));
  child.kill("SIGKILL");
  await done;
  rmSync(join(cwd, "slow"));
  const { stderr } = await cli(`${LINE} --workers 3 --out resumed --resume`, { cwd });
  expect(stderr).toMatch(/Going on after [1-9]/);
  expect(filesIn(join(cwd, "resumed"))).toEqual(expected);
});

test.skipIf(!REDIS)("on the queue, where a worker runs only the files that it was started with", async () => {
  const port = await freePort();
  onTestFinished(await startRedis(port, "word"));
  const queue = `--queue redis://:word@127.0.0.1:${port}`;
  const elsewhere = scratch(FILES);
  const worker = start(`worker --facts ${OWN} --workers 1 ${queue}`, { cwd: elsewhere });
  onTestFinished(() => worker.child.kill("SIGKILL"));
  await until(() => worker.seen.stderr.includes("Waiting for chunks"));
  expect((await cli(`${LINE} ${queue} --out queued`, { cwd })).code).toBe(0);
  expect(filesIn(join(cwd, "queued"))).toEqual(expected);

  appendFileSync(join(cwd, "helper.ts"), "// edited");
  await expectRefusal(`${LINE} ${queue}`, /does not have this version of the fact is_short/, { cwd });
});
