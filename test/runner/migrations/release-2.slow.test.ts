// What 2.0.0 added to the stored formats opens whole. Each expected value is one that was stored with it.
import { expect, test } from "vitest";
import { createView } from "../../../src/index.js";
import { ROOT, readCsv, readJson, readText } from "../../support/cli.js";
import { copyOf, lineOf, resumeLine } from "../../support/fixtures.js";
import { cli, cliJson } from "../../support/in-process.js";

const fixtures = () => copyOf("release-2");

test("a run with places and luck resumes to the figures of an unbroken one", async () => {
  const cwd = fixtures();
  const { games, players } = await cliJson(resumeLine(cwd, "interrupted"), { cwd });
  expect({ games, players }).toMatchObject(readJson(cwd, "interrupted-finished.json"));
});

test("a record with jumps, several cards and knock-outs replays", async () => {
  expect((await cliJson("replay places.jsonl", { cwd: fixtures() })).file).toMatchObject({ games: 3, differing: 0 });
});

test.each(["compare", "tune"])("the finished %s gives its report, and is known again", async (kind) => {
  const cwd = fixtures();
  await cliJson(`report ${kind}`, { cwd });
  expect(readText(cwd, kind, "report.html")).toContain("at a table of 3");
  const { stdout } = await cli(`${lineOf(cwd, kind)} --out ${kind} --resume --workers 1 --json`, { cwd });
  expect(JSON.parse(stdout)).toMatchObject(readJson(cwd, kind, `${kind}.json`));
});

test("a comparison at three seats is played again as its row has it", async () => {
  const cwd = fixtures();
  const turns = Number(readCsv(cwd, "compare", "games.csv")[1].turns);
  expect(await cliJson("replay compare --game 1", { cwd })).toMatchObject({ turns, mismatch: null });
});

test("a tuned file with a choice brings its rules", async () => {
  const { rules, problems } = await cliJson("run tune/tuned.json first --games 2 --seed 1 --workers 1", {
    cwd: fixtures(),
  });
  expect([rules.name, problems]).toEqual(["sesame", []]);
});

test.each(["snapshot", "history"])("a %s that an app kept gives the same moves", (kind) => {
  const { options, legal } = readJson(ROOT, "test/fixtures/release-2/views.json")[kind];
  expect(createView(options).legal.map(String)).toEqual(legal);
});
