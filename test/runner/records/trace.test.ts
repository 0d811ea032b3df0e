import { join } from "node:path";
import { expect, test } from "vitest";
import { readLines } from "../../../src/io/text-file.js";
import { gameLine } from "../../../src/runner/records/record.js";
import { readRecords } from "../../../src/runner/records/record-file.js";
import { appendTraced, skipTrace, tracedGameLine } from "../../../src/runner/records/trace.js";
import { scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

const cwd = scratch();
await cli("run first random --rules classic --set matchTo=200 --games 2 --seed 1 --record --out out", { cwd });
const [{ rules, record }] = readRecords(join(cwd, "out/games.jsonl"));
const traced = tracedGameLine(rules, record, Number.POSITIVE_INFINITY);

test("a trace that a worker has no room for is the same when the journal adds it", async () => {
  expect(tracedGameLine(rules, record, 1000)).toBeUndefined();
  let written = "";
  await appendTraced((text) => (written += text), traced + gameLine(record), rules, new AbortController().signal);
  expect(written).toBe(traced + traced);
});

test("a trace that is too long to keep is read past, and a change in it is still seen", () => {
  const read = (text) => [...readLines(join(scratch({ file: text }), "file"), 20_000, skipTrace)];
  const text = gameLine(record).trim();
  expect(traced.length).toBeGreaterThan(2 ** 16);
  expect(read(`${traced.trim()}\r\n${traced.trim()}`)).toEqual([1, 2].map((number) => ({ text, number })));
  expect(read(traced.replace('"turns":3,', '"turns":4,'))[0].text).not.toBe(text);
});

test("in a match, each seat is told of each hand from its start", () => {
  const openings = JSON.parse(traced).trace.filter(({ events }) => events.some(({ type }) => type === "deal"));
  expect(openings.length).toBeGreaterThanOrEqual(4);
});
