import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, run, sweep, tournament, tune } from "../../../dist/src/index.js";
import { filesIn, readCsv, readJson, scratch } from "../../support/cli.js";
import { cli, expectRefusal } from "../../support/in-process.js";
import { DAWDLER, stopAndHurry } from "./dawdler.js";

test.each([
  ["run", run, { precision: 0.02, games: 3000, record: true }],
  ["tournament", tournament, { strategies: ["first", "saver", "random"], games: 200 }],
  ["compare", compare, { games: 1000 }],
  ["sweep", sweep, { set: { handSize: [3, 5, 7] }, games: 200 }],
  ["tune", tune, { strategy: "easy", games: 20, generations: 2, population: 4 }],
])("an interrupted %s resumes to the bytes of an unbroken one", async (_, experiment, own) => {
  const [whole, out] = [scratch(), scratch()];
  const options = { ...(own.strategy ? {} : { strategies: ["saver", "random"] }), seed: 3, ...own };
  const control = new AbortController();
  const onProgress = ({ games }) => games > 50 && control.abort();
  const stopped = await experiment({ ...options, out, signal: control.signal, onProgress });
  expect([stopped].flat()[0].partial).toBe(true);
  const resumed = await experiment({ ...options, out, resume: true });
  await experiment({ ...options, out: whole });
  expect(filesIn(out)).toEqual(filesIn(whole));
  expect(await experiment({ ...options, out, resume: true })).toEqual(resumed);
});

test("--resume refuses other rules, another seed and other flags, and loses nothing", async () => {
  const cwd = scratch({ "house.yaml": "extends: sesame" });
  const line = "run first random --rules house.yaml --games 10 --out out";
  await cli(`${line} --seed 1`, { cwd });
  const before = filesIn(join(cwd, "out"));
  const refused = (more, message) => expectRefusal(`${line} ${more}`, message, { cwd });
  await refused("--seed 1", /already holds .*--resume.*--overwrite/);
  await refused("--resume --seed 2", /the seed was "1", and is now "2"/);
  await refused(
    "--resume --no-duplicate",
    /--no-duplicate was not given, and is now given\nIt began as: uno-arena run/,
  );
  await refused("--resume --record", /--record/);
  appendFileSync(join(cwd, "house.yaml"), "\nhandSize: 6");
  await refused("--resume", /handSize 5 → 6/);
  expect(filesIn(join(cwd, "out"))).toEqual(before);
});

test("Ctrl-C keeps the finished part, marked as partial, and a picked seed is kept for --resume", async () => {
  const cwd = scratch({ "bot.mjs": DAWDLER });
  const line = "run ./bot.mjs random --games 1000 --workers 1 --json";
  const { code, stdout, stderr } = await stopAndHurry(line, cwd, "SIGINT");
  const partial = JSON.parse(stdout);
  expect([code, partial.partial, readJson(cwd, "broken/run.json").partial]).toEqual([130, true, true]);
  expect(stderr).toMatch(/partial[\s\S]*--resume/);
  expect(readCsv(cwd, "broken/games.csv")).toHaveLength(partial.games);
  expect(readCsv(cwd, "broken/summary.csv")[0]).toMatchObject({ partial: "true", games: String(partial.games) });
  await expectRefusal("replay broken --game 999", /finish it with --resume/, { cwd });

  const { stdout: finished } = await cli(`${line} --out broken --resume`, { cwd });
  expect(JSON.parse(finished)).toMatchObject({ partial: false, games: 1000, seed: partial.seed });
});
