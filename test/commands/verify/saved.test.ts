import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { namedRules } from "../../../src/core/index.js";
import { rulesNamed } from "../../../src/io/rule-files/rule-file.js";
import { ROOT, readText, scratch } from "../../support/cli.js";
import { cli, expectRefusal } from "../../support/in-process.js";
import { game, step } from "./logs.js";
import { loggedGames, logText } from "./own-games.js";

const ONE_CARD = "After a +2, the victim draws 1 card instead of 2.";
const reverse = game(["RR B1 B2 / G3", "R5", 0], step("RR", "B1 B2 / G3", "RR", 1));
const plusTwo = (drawn) => game(["R+2 B1 B2 / G3", "R5", 0], step("R+2", `B1 B2 / G3 ${drawn}`, "R+2", 0));
const SAVE = "verify games.jsonl --save engine.yaml";

async function saved(files = {}, flags = "") {
  const cwd = scratch({ "games.jsonl": logText([reverse, plusTwo("Y1")]), ...files });
  expect((await cli(SAVE + flags, { cwd })).code).toBe(0);
  return cwd;
}

function checked(cwd, games, rules = "engine.yaml") {
  writeFileSync(join(cwd, "new.jsonl"), logText(games));
  return cli(`verify new.jsonl --rules ${rules}`, { cwd });
}

test("a known difference passes, another one in its situation fails, and one that is gone is reported", async () => {
  const cwd = await saved();
  const holding = (text) => expect.stringContaining(text);
  expect(await checked(cwd, [reverse, plusTwo("Y7")])).toMatchObject({
    code: 0,
    stdout: holding(`Known, in 1 game: ${ONE_CARD}`),
  });
  expect(await checked(cwd, [plusTwo("Y1"), plusTwo("Y1 Y2 Y3")])).toMatchObject({
    code: 1,
    stdout: holding("with 1 cause"),
  });
  expect(await checked(cwd, [plusTwo("Y1 Y2")])).toMatchObject({
    code: 0,
    stdout: holding(`have mended it: ${ONE_CARD}`),
  });
});

test("a line that is deleted fails again, and one that is retyped or inherited still holds", async () => {
  const cwd = await saved({ "house.yaml": "extends: engine.yaml\nstacking: true\n" });
  const text = readText(cwd, "engine.yaml");
  expect((await checked(cwd, [plusTwo("Y1")], "house.yaml+sevenZero")).code).toBe(0);
  writeFileSync(join(cwd, "engine.yaml"), text.replace(ONE_CARD, ONE_CARD.toLowerCase().slice(0, -1)));
  expect((await checked(cwd, [plusTwo("Y1")])).code).toBe(0);
  writeFileSync(join(cwd, "engine.yaml"), text.replace(`  - ${ONE_CARD}\n`, ""));
  expect((await checked(cwd, [plusTwo("Y1")])).code).toBe(1);
});

test("the file is a rule file for other commands, and holds the deck that the check began with", async () => {
  const house = "extends: classic\nstacking: true\ncards: {A: {skip: all}}\ndeckChanges: {RA: 2, W: 0}\n";
  const cwd = await saved({ "house.yaml": house }, " --rules house.yaml");
  const [given, found] = ["house.yaml", "engine.yaml"].map((name) => rulesNamed(join(cwd, name)));
  expect(found).toEqual({ ...given, name: "engine", reverseSkips: false });
  expect((await cli("run first random --rules engine.yaml --games 2 --workers 1", { cwd })).code).toBe(0);
});

test("the file has a switch that no game shows, if its other switches cannot do without it", async () => {
  const games = loggedGames(namedRules("classic+opening=number+knockOutAt=8"), 3, { full: true });
  const cwd = await saved({ "games.jsonl": logText(games) });
  expect(readText(cwd, "engine.yaml")).toMatch(/^opening: [\s\S]*^knockOutAt: 8/m);
  expect((await checked(cwd, games)).code).toBe(0);
});

test("saving from a saved file keeps its known differences", async () => {
  const cwd = await saved();
  await checked(cwd, [plusTwo("")]);
  await cli("verify new.jsonl --rules engine.yaml --save new.yaml", { cwd });
  expect((await checked(cwd, [reverse, plusTwo(""), plusTwo("Y1")], "new.yaml")).code).toBe(0);
});

test("it replaces its own file, but one with edits only when told to", async () => {
  const cwd = await saved();
  const text = readText(cwd, "engine.yaml");
  writeFileSync(join(cwd, "engine.yaml"), text.replaceAll("\n", "\r\n"));
  expect((await cli(SAVE, { cwd })).code).toBe(0);
  appendFileSync(join(cwd, "engine.yaml"), "# mine\n");
  await expectRefusal(SAVE, /has been edited.*--overwrite/, { cwd });
  expect(readText(cwd, "engine.yaml")).toBe(`${text}# mine\n`);
  await cli(`${SAVE} --overwrite`, { cwd });
  expect(readText(cwd, "engine.yaml")).toBe(text);
});

test.each([
  ["--save mine.yaml --overwrite", /is not a rule file that uno-arena wrote/],
  ["--rules engine.yaml --save engine.yaml --overwrite", /is read by this command/],
  ["--rules mine.yaml --save engine.yaml", /is read by this command/],
  ["--save games.jsonl", /writes YAML/],
  ["--save scenarios.yaml --out .", /one of the files that verify writes/],
  ["--rules bad.yaml", /bad.yaml, line 2: known must be a list/],
])("%s is refused", async (flags, message) => {
  const cwd = await saved({
    "mine.yaml": "extends: engine.yaml\n",
    "bad.yaml": "extends: classic\nknown: It crashes.\n",
  });
  await expectRefusal(`verify games.jsonl ${flags}`, message, { cwd });
});

test("every sentence of a file of format 1 is still met in its games, and nothing else is", async () => {
  const [source, rules] = ["games.jsonl", "engine.yaml"].map((name) =>
    join(ROOT, "test/fixtures/verify-saved-1", name),
  );
  const { causes, known } = await verify({ source, rules });
  expect({ causes, unmet: known.filter(({ games }) => games === 0) }).toEqual({ causes: [], unmet: [] });
  expect(known.length).toBeGreaterThan(10);
});
