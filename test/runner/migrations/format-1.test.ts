import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../support/cli.js";
import { copyOf, resumeLine } from "../../support/fixtures.js";
import { cliJson, expectRefusal } from "../../support/in-process.js";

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

test("saved counts are never handed to an experiment that now asks for other games", async () => {
  const cwd = copyOf("format-1-more");
  const path = join(cwd, "long-seed/batches.jsonl");
  writeFileSync(path, readText(path).replace('"deals":', '"deals":1'));
  const before = readdirSync(join(cwd, "long-seed"));
  await expectRefusal(resumeLine(cwd, "long-seed"), /chose other games to play/, { cwd });
  expect(readdirSync(join(cwd, "long-seed"))).toEqual(before);
});
