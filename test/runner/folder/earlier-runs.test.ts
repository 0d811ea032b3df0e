import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fingerprintsOf } from "../../../src/bots/editions.js";
import { catalog } from "../../../src/catalog.js";
import { readText } from "../../support/cli.js";
import { copyOf, resumeLine } from "../../support/fixtures.js";
import { cliJson, expectRefusal } from "../../support/in-process.js";

const RELEASED = {
  random: "865077907c5988e3",
  first: "0cf82863dcf79a09",
  blocker: "48276212fe7b108a",
  saver: "034614fa3afae8c8",
  heuristic: "3c350713726764cc",
  search: "dfb19b25fafb44b2",
  easy: "bb943fb87387fcba",
  medium: "44025aada494d688",
  hard: "48c9f884b5ee4069",
};

// If this fails, the strategy's play has changed. Undo that, or keep its old code under `retired` in strategies/index.ts.
test.each(Object.entries(RELEASED))("%s can still be played as the first release played it", (name, hash) => {
  const fingerprints = fingerprintsOf(catalog);
  expect(fingerprints.get(`${name}@1`) ?? fingerprints.get(name)).toBe(hash);
});

test("no two built-in strategies have one hash", () => {
  expect(new Set(fingerprintsOf(catalog).values()).size).toBe(Object.keys(catalog.strategies).length);
});

test("a baseline with a long seed still holds", async () => {
  const cwd = copyOf("format-1-more");
  expect(await cliJson("baseline check long-seed-baseline.jsonl", { cwd })).toMatchObject({ changed: false });
});

test("a standalone rule file gets the default of every newer switch", async () => {
  const cwd = copyOf("format-1-more");
  const play = (rules) => cliJson(`run first heuristic --rules ${rules} --games 100 --seed 1`, { cwd });
  const [stored, named] = [await play("standalone-rules.json"), await play("classic+stacking")];
  expect({ ...stored.rules, name: "", changes: [] }).toEqual({ ...named.rules, name: "", changes: [] });
  expect(stored.players).toEqual(named.players);
});

test("a run is known by what it plays, and not by how its command was typed", async () => {
  const cwd = copyOf("format-1");
  const typedOtherwise = "run ./bot.mjs ./bot.mjs:whim=0 --rules ./rules.yaml --games 4 --record --out run --resume";
  expect(await cliJson(typedOtherwise, { cwd })).toMatchObject({ games: 4 });
  await expectRefusal(typedOtherwise.replace("--games 4", "--games 6"), /--games was 4, and is now 6/, { cwd });
  await expectRefusal(typedOtherwise.replace("run", "compare"), /the command was run/, { cwd });
});

test("a run is never resumed with a built-in strategy that plays otherwise", async () => {
  const cwd = copyOf("format-1-more");
  writeFileSync(
    join(cwd, "levels/job.json"),
    readText(cwd, "levels/job.json").replace(RELEASED.easy, "0123456789abcdef"),
  );
  await expectRefusal(resumeLine(cwd, "levels"), /easy/, { cwd });
});

test("saved counts are never handed to an experiment that now asks for other games", async () => {
  const cwd = copyOf("format-1-more");
  const path = join(cwd, "levels/batches.jsonl");
  writeFileSync(path, readText(path).replace('"deals":25', '"deals":24'));
  const before = readdirSync(join(cwd, "levels"));
  await expectRefusal(resumeLine(cwd, "levels"), /chose other games to play/, { cwd });
  expect(readdirSync(join(cwd, "levels"))).toEqual(before);
});
