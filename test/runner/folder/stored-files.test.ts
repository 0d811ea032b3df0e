import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../support/cli.js";
import { cli, cliJson } from "../../support/in-process.js";
import { copyOfFixtures, expectSameHoweverSaved } from "./fixtures.js";

test.each(["run", "tournament", "compare", "sweep", "tune", "interrupted"])(
  "a stored %s gives its report",
  async (folder) => {
    const cwd = copyOfFixtures();
    expect((await cli(`report ${folder}`, { cwd })).code).toBe(0);
    const page = readText(cwd, folder, "report.html");
    expect([/<svg[\s\S]*<code>fixture/.test(page), page.includes("undefined")]).toEqual([true, false]);
  },
);

test.each(["replay run --game 2", "baseline check baseline.jsonl", "run tune/tuned.json random --games 2"])(
  "the stored strategy plays in %s",
  async (line) => expect((await cli(line, { cwd: copyOfFixtures() })).code).toBe(0),
);

test.each([
  ["rules.yaml", "run first random --rules rules.yaml --games 20 --seed 1 --json"],
  ["scenario.yaml", "scenario scenario.yaml"],
  ["run/games.jsonl", "replay run/games.jsonl"],
  ["played.jsonl", "replay played.jsonl"],
  ["run/run.json", "report run"],
])("%s opens, and reads the same however it was saved", expectSameHoweverSaved);

test("the rules in a result are a rule file that gives the same games", async () => {
  const cwd = copyOfFixtures();
  const play = (rules) => cliJson(`run first random --rules ${rules} --games 200 --seed 1`, { cwd });
  const first = await play("rules.yaml+sevenZero");
  for (const name of readdirSync(cwd)) rmSync(join(cwd, name), { recursive: true });
  writeFileSync(join(cwd, "again.json"), JSON.stringify(first.rules));
  expect(first.rules).toMatchObject({ stacking: true, sevenZero: true, deck: { W: 2, B0: 1 } });
  expect((await play("again.json")).players).toEqual(first.players);
});
