// What users stored in format 2 opens whole. Each expected value is one that was stored with it.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readCsv, readJson, readText } from "../../support/cli.js";
import { copyOf, lineOf, resumeLine } from "../../support/fixtures.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const fixtures = () => copyOf("format-2-more");
const winsIn = ({ games, players }) => [games, players.map(({ strategy, wins }) => [strategy, wins])];

test.each(["run", "traced", "match", "compare", "tournament", "sweep", "tune", "train", "retired", "levels"])(
  "the folder %s gives its report",
  async (folder) => {
    const cwd = fixtures();
    rmSync(join(cwd, folder, "report.html"), { force: true });
    await cliJson(`report ${folder}`, { cwd });
    expect(readText(cwd, folder, "report.html")).toMatch(/<svg[\s\S]*fixture/);
  },
);

test.each(["traced", "match", "compare", "tournament", "model-run", "levels"])(
  "a game of %s is played again as its row has it",
  async (folder) => {
    const cwd = fixtures();
    const { stdout, stderr } = await cli(`replay ${folder} --game 1 --json`, { cwd });
    const turns = Number(readCsv(cwd, folder, "games.csv")[1].turns);
    expect([stderr, JSON.parse(stdout)]).toMatchObject(["", { turns, mismatch: null, checkedAgainst: "games.csv" }]);
  },
);

test.each([
  ["run/games.jsonl", 6],
  ["traced/games.jsonl", 2],
  ["match/games.jsonl", 2],
  ["retired-recorded/games.jsonl", 2],
  ["played.jsonl", 1],
])("every game of the record %s replays", async (path, games) => {
  expect((await cliJson(`replay ${path}`, { cwd: fixtures() })).file).toMatchObject({ games, differing: 0 });
});

test.each(["run", "retired"])("find reads the rows of %s", async (folder) => {
  const cwd = fixtures();
  const [longest] = readCsv(cwd, folder, "games.csv").sort((a, b) => b.turns - a.turns);
  const { games } = await cliJson(`find ${folder} --sort turns --limit 1`, { cwd });
  expect(games).toMatchObject([{ game: Number(longest.game) }]);
});

test.each(["run", "match", "retired-recorded", "played.jsonl"])("a move of %s is analysed", async (path) => {
  const line = `analyze ${path} --game 0 --step 1 --samples 10 --judge first --playout first --workers 1`;
  expect(await cliJson(line, { cwd: fixtures() })).toMatchObject({ games: 1, moves: [{ step: 1 }] });
});

test.each(["compare", "tournament", "sweep", "tune", "train"])("the finished %s is known again", async (kind) => {
  const cwd = fixtures();
  const { stdout, stderr } = await cli(`${lineOf(cwd, kind)} --out ${kind} --resume --workers 1 --json`, { cwd });
  expect(stderr).not.toContain("error");
  // Its rules gain the switches that it did not know.
  expect(JSON.parse(stdout)).toMatchObject(readJson(cwd, kind, `${kind}.json`));
});

test.each(["interrupted-bot", "interrupted-tuned"])("%s resumes to the figures of an unbroken run", async (folder) => {
  const cwd = fixtures();
  const resumed = await cliJson(resumeLine(cwd, folder), { cwd });
  expect(winsIn(resumed)).toEqual(winsIn(readJson(cwd, `${folder}-finished.json`)));
});

test("a run is not resumed once a file that its bot imports has changed", async () => {
  const cwd = fixtures();
  writeFileSync(join(cwd, "bots/lib/weights.json"), '{ "second": 0.1 }');
  await expectRefusal(resumeLine(cwd, "interrupted-bot"), /cannot resume.*changed/, { cwd });
});

test.each(["baseline.jsonl", "long-seed-baseline.jsonl"])("%s still holds", async (path) => {
  const { changed, checks } = await cliJson(`baseline check ${path} --workers 1`, { cwd: fixtures() });
  expect([changed, checks[0].changedStrategies]).toEqual([false, []]);
});

test.each(["position.yaml", "verify/scenarios.yaml"])("the saved scenario %s passes", async (path) => {
  expect(await cli(`scenario ${path}`, { cwd: fixtures() })).toMatchObject({ code: 0, stderr: "" });
});
