// When a built-in strategy's play changes, what it stored still opens, and what needs its old moves is refused.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInHashes } from "../../../src/bots/fingerprint.js";
import { catalog } from "../../../src/catalog.js";
import { readLadder } from "../../../src/commands/ladder/ladder-file.js";
import { namedRules } from "../../../src/core/index.js";
import { VERSION } from "../../../src/io/package.js";
import { migrateBuiltIns } from "../../../src/runner/migrations/built-ins.js";
import { readJson, scratch } from "../../support/cli.js";
import { copyOf, resumeLine } from "../../support/fixtures.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const INSTALL = /install uno-arena 1\.0\.0 as of its git commit 6bd1ff2/;

// If this fails, a strategy's play has changed, and its stored runs cannot be resumed. If that is meant, note the new
// hash here and the break in the changelog. `random` and `first` never change.
test("the built-in strategies play as their stored runs expect", () => {
  expect(Object.fromEntries(builtInHashes(catalog))).toEqual({
    random: "865077907c5988e3",
    first: "0cf82863dcf79a09",
    blocker: "48276212fe7b108a",
    saver: "034614fa3afae8c8",
    heuristic: "3c350713726764cc",
    learned: "6f75241d0ca16597",
    search: "68811d0600fa34e3",
    easy: "7bf8fba734fd2db8",
    medium: "da747181610158a3",
    hard: "43053b3b03c33649",
  });
});

test.each([
  ["format-1-more", "levels"],
  ["format-2-more", "interrupted-retired"],
])("%s/%s gives its report and its rows, but is neither resumed nor played again", async (fixtures, folder) => {
  const cwd = copyOf(fixtures);
  await cliJson(`report ${folder}`, { cwd });
  expect((await cliJson(`find ${folder} --sort turns --limit 1`, { cwd })).games).toHaveLength(1);
  const before = readdirSync(join(cwd, folder));
  for (const line of [resumeLine(cwd, folder), `replay ${folder} --game 0`, `analyze ${folder}`])
    await expectRefusal(line, INSTALL, { cwd });
  await expectRefusal(`find ${folder} --sort max_deficit_0`, INSTALL, { cwd });
  expect(readdirSync(join(cwd, folder))).toEqual(before);
});

test.each(["retired-recorded", "run"])("a recorded game of %s is shown as it was", async (folder) => {
  const { stdout, stderr } = await cli(`replay ${folder} --game 1 --json`, { cwd: copyOf("format-2-more") });
  expect(stderr).toMatch(/plays differently in this version.*as it was recorded/);
  expect(JSON.parse(stdout)).toMatchObject({ game: 1, mismatch: null, checkedAgainst: "games.csv" });
});

test.each([
  "run search@1:iterations=10 first",
  "run old=hard@1 first",
  "run tuned-retired.json first",
  "baseline check retired-baseline.jsonl",
])("%s says which version has that player", (line) => expectRefusal(line, INSTALL, { cwd: copyOf("format-2-more") }));

test.each([
  ["heuristic", "classic+stacking", {}, true],
  ["heuristic", "classic", { bluffBy: "match" }, false],
  ["medium", "classic+stacking", { stackWith: "any" }, false],
  ["search", "classic", {}, true],
  ["hard", "classic+stacking", {}, false],
  ["learned", "classic", {}, true],
  ["learned", "classic", { matchTo: 500 }, false],
  ["search", "simple", {}, true],
  ["hard", "simple", {}, false],
  ["hard", "sesame", {}, true],
  ["first", "classic+stacking", { bluffBy: "match" }, true],
])("whether %s under %s with %o keeps its stored hash is %s", (name, rules, set, isKept) => {
  const job = {
    rules: [{ ...namedRules(rules), ...set }],
    entrants: [{ source: { kind: "builtin", name }, params: {}, hash: "1" }],
  };
  expect(migrateBuiltIns(job, { kind: "compare", flags: {} }).entrants[0].hash === "1").toBe(isKept);
});

test.each([
  ["run", 5, undefined, true],
  ["run", 6, undefined, false],
  ["tournament", 8, undefined, true],
  ["sweep", 2, "2,4,8", false],
])("whether learned in a %s of %i with --players %s keeps its stored hash is %s", (kind, length, players, isKept) => {
  const entrants = Array(length).fill({ source: { kind: "builtin", name: "learned" }, params: {}, hash: "1" });
  const job = migrateBuiltIns({ rules: [namedRules("classic")], entrants }, { kind, flags: { players } });
  expect(job.entrants[0].hash === "1").toBe(isKept);
});

test("on a ladder of version 1.0.0, a strategy whose moves are gone is not taken for today's", () => {
  const folder = copyOf("ladder-format-1");
  const stored = readJson(folder, "ladder.json");
  stored.entrants[0].source.name = "hard";
  const hashUnder = (changes) => {
    writeFileSync(join(folder, "ladder.json"), JSON.stringify({ ...stored, rules: { ...stored.rules, ...changes } }));
    return readLadder(folder).entrants[0].hash;
  };
  expect(hashUnder({})).toBe(stored.entrants[0].hash);
  expect(hashUnder({ openHands: true, voluntaryDraw: true })).not.toBe(stored.entrants[0].hash);
});

test("a run says which version began it, and that version's is not migrated", async () => {
  const cwd = scratch();
  const { version } = await cliJson("run heuristic first --rules classic --set bluffBy=match --games 2 --out out", {
    cwd,
  });
  expect([version, readJson(cwd, "out/job.json").version]).toEqual([VERSION, VERSION]);
  expect(await cli("replay out --game 1", { cwd })).toMatchObject({ code: 0, stderr: "" });
});
