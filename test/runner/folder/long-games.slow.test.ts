// Two bots that always draw hold thousands of cards, so a game's trace or retelling is hundreds of megabytes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../../src/io/limits.js";
import { bot } from "../../support/bots.js";
import { BIN, cli, cliJson, expectRefusal, readText, scratch, start, until } from "../../support/cli.js";

const FILES = { "draws.mjs": bot("return legal.at(-1);") };
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=128" };
const runOf = (turns) => `run draws.mjs draws.mjs --set maxTurns=${turns} --games 1 --no-duplicate --seed 1 --out out`;

test("a trace that is longer than any line may be is written, read again, and checked", async () => {
  const cwd = scratch(FILES);
  expect(await cliJson(`${runOf(4500)} --trace`, { cwd, env: SMALL_HEAP })).toMatchObject({
    faulted: 0,
    unfinished: 1,
  });
  const path = join(cwd, "out/games.jsonl");
  expect(statSync(path).size).toBeGreaterThan(LIMITS.lineLength);
  expect(await cliJson("replay out/games.jsonl", { cwd })).toMatchObject({ turns: 4500, mismatch: null });

  const file = openSync(path, "r+");
  writeSync(file, "?", LIMITS.lineLength + 1e5);
  closeSync(file);
  await expectRefusal("replay out/games.jsonl --json", /line 2 has been edited/, { cwd });
});

test("Ctrl-C stops a trace of many gigabytes, and leaves no part of it", async () => {
  const cwd = scratch(FILES);
  const { child, done } = start(`${runOf(40_000)} --trace`, { cwd });
  const growing = join(cwd, "out/games.jsonl.part");
  await until(() => existsSync(growing) && statSync(growing).size > 1e6);
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
  expect(readText(cwd, "out/games.jsonl")).toMatch(/^\{"format":1,"type":"end","games":0,[^\n]*\n$/);
});

test("a game of 10,000 turns is retold in little memory", async () => {
  const cwd = scratch(FILES);
  await cli(runOf(10_000), { cwd });
  const child = spawn(process.execPath, [BIN, "replay", "out", "--game", "0"], { cwd, env: SMALL_HEAP });
  let last = Buffer.of();
  child.stdout.on("data", (piece) => (last = Buffer.concat([last.subarray(-200), piece])));
  expect((await once(child, "close"))[0]).toBe(0);
  expect(String(last)).toMatch(/unfinished after 10,000 turns.*This agrees/s);
});
