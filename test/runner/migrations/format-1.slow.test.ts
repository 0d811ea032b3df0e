import { expect, test } from "vitest";
import { readJson } from "../../support/cli.js";
import { copyOf, lineOf, resumeLine } from "../../support/fixtures.js";
import { cli, cliJson } from "../../support/in-process.js";

/** What was counted. How intervals are worked out from the counts may improve. */
const countsOf = ({ games, turns, players, standings }) => ({
  games,
  turns: [turns.mean.value, turns.histogram],
  players: (players ?? standings).map(({ strategy, wins, winRate, played }) => ({ strategy, wins, winRate, played })),
});

test.each(["built-in", "long-seed"])("the %s run of format 1 resumes to its figures", async (folder) => {
  const cwd = copyOf("format-1-more");
  const resumed = await cliJson(resumeLine(cwd, folder), { cwd });
  expect(countsOf(resumed)).toEqual(countsOf(readJson(cwd, `${folder}-finished.json`)));
});

test.each([
  ["format-1-more", "long-seed-games"],
  ["format-2", "interrupted"],
])("%s/%s gives its report, and its games as they were played", async (fixtures, folder) => {
  const cwd = copyOf(fixtures);
  expect((await cli(`report ${folder}`, { cwd })).code).toBe(0);
  for (const game of [0, 1, 2, 3]) {
    const { stdout, stderr } = await cli(`replay ${folder} --game ${game} --json`, { cwd });
    expect([stderr, JSON.parse(stdout)]).toMatchObject(["", { game, mismatch: null, checkedAgainst: "games.csv" }]);
  }
});

test("a run of format 2 resumes to the figures of an unbroken one", async () => {
  const cwd = copyOf("format-2");
  const { timing: _, ...whole } = await cliJson(lineOf(cwd, "interrupted"), { cwd });
  expect(await cliJson(resumeLine(cwd, "interrupted"), { cwd })).toMatchObject(whole);
});

test.each(["compare", "tournament", "sweep", "tune"])("a %s of format 1 is known again", async (folder) => {
  const cwd = copyOf("format-1");
  expect(await cli(`${resumeLine(cwd, folder)} --json`, { cwd })).toMatchObject({
    stdout: expect.stringContaining(`"kind": "${folder}"`),
  });
});

test("a run whose long seed was not hashed gives a command that repeats it", async () => {
  const cwd = copyOf("format-1-more");
  const resumed = await cliJson(resumeLine(cwd, "long-seed"), { cwd });
  expect(countsOf(await cliJson(resumed.command.replace("uno-arena ", ""), { cwd }))).toEqual(countsOf(resumed));
});
