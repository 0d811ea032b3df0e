import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addToLadder, removeFromLadder, showLadder } from "../../../dist/src/index.js";
import { readCsv, readText, scratch } from "../../support/cli.js";
import { copyOf } from "../../support/fixtures.js";
import { cli, expectRefusal } from "../../support/in-process.js";

const figures = ({ commands, played, headToHead, ...rest }) => ({
  ...rest,
  headToHead: headToHead.map(({ folder, ...meeting }) => meeting),
  standings: rest.standings.map(({ added, ...standing }) => standing),
});

async function ladderOf(strategies, players = 2) {
  const folder = join(scratch(), "ladder");
  const result = await addToLadder({ folder, strategies, players, rules: "sesame", games: 120, seed: 1, workers: 1 });
  return { folder, result };
}

test.each([
  ["first", 2, ["random", "saver", "blocker"]],
  ["random", 3, ["first", "saver", "blocker"]],
])("without %s, a ladder for %i is one that it never joined", async (name, players, rest) => {
  const { folder } = await ladderOf(["random", "first", "saver", "blocker"], players);
  const other = await ladderOf(rest, players);
  const removed = await removeFromLadder({ folder, entrants: [name] });
  expect(figures(removed)).toEqual(figures(other.result));
  expect(await showLadder({ folder })).toEqual(removed);
  expect(readText(folder, "standings.csv")).toBe(readText(other.folder, "standings.csv"));

  const [again, fresh] = [folder, other.folder].map((path) => addToLadder({ folder: path, strategies: [name] }));
  expect(figures(await again)).toEqual(figures(await fresh));
});

test("it changes only the list and the report, in a ladder of the first format too", async () => {
  const folder = copyOf("ladder-format-1");
  writeFileSync(join(folder, "code/1/notes.txt"), "mine");
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => name !== "ladder.json" && statSync(join(folder, name)).isFile(),
  );
  const before = names.map((name) => readText(folder, name));
  const { stdout, stderr } = await cli(["ladder", "remove", folder, "bot"]);
  expect(stderr).toMatch(/bot is removed. Its code stays in .*code.1/);
  expect(stdout).toContain("bot v2");
  expect(names.map((name) => readText(folder, name))).toEqual(before);
  expect(readCsv(folder, "head-to-head.csv")).toHaveLength(2);

  const { standings } = await addToLadder({ folder, strategies: ["bot=first"], workers: 1 });
  expect(standings.map(({ strategy }) => strategy).sort()).toEqual(["bot v2", "bot v3", "random"]);
  await removeFromLadder({ folder, entrants: ["bot v2", "bot v3"] });
  expect(existsSync(join(folder, "head-to-head.csv"))).toBe(false);
});

test("a removal that is refused or breaks off changes no standing, and can be given again", async () => {
  const { folder, result } = await ladderOf(["random", "first", "saver"]);
  await expectRefusal(["ladder", "remove", folder, "first", "svaer"], /no entrant "svaer". Did you mean "saver"/);
  await expectRefusal(["ladder", "remove", folder, "first", "saver", "random"], /leave the ladder empty/);
  await expectRefusal(["ladder", "remove", join(folder, "none"), "first"], /holds no ladder/);
  expect(existsSync(join(folder, "none"))).toBe(false);

  rmSync(join(folder, "report.html"));
  mkdirSync(join(folder, "report.html"));
  await expectRefusal(["ladder", "remove", folder, "first"], /report.html/);
  expect(await showLadder({ folder })).toEqual({ ...result, played: 0 });
  rmSync(join(folder, "report.html"), { recursive: true });
  expect((await removeFromLadder({ folder, entrants: ["first"] })).standings).toHaveLength(2);
});
