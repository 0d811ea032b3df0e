import { expect, test } from "vitest";
import { retell } from "../../src/commands/play/retell.js";
import { namedRules } from "../../src/core/index.js";
import { makeChunk, NO_OUTPUTS } from "../../src/runner/job.js";
import { parseGameLine } from "../../src/runner/records/record.js";
import { findReplayMismatch } from "../../src/runner/records/replay.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { strategies } from "../../strategies/index.js";
import { jobOf } from "../support/jobs.js";

const job = jobOf(["mine", "random"], "classic");

async function play(create, outputs = {}) {
  const batch = { rules: 0, players: [0, 1], firstDeal: 0, deals: 3 };
  const chunk = makeChunk(job, batch, 0, { ...NO_OUTPUTS, record: "moves", ...outputs });
  const { record } = await inlineExecutor({ ...strategies, mine: { create } }).play(
    chunk,
    new AbortController().signal,
  );
  return record
    .trim()
    .split("\n")
    .map((line) => parseGameLine(line, namedRules("classic")));
}

const choose = (_view, legal) => legal[0];

test.each([false, true])("a player hears how each game ended (timeMoves: %s)", async (timeMoves) => {
  const heard = [];
  const records = await play(() => ({ choose, end: (result) => heard.push(result) }), { timeMoves });
  expect(heard).toEqual(records.map(({ winner, score }) => ({ winner, score })));
  expect(heard[0].score).toBeGreaterThan(0);
});

test("a throw in end is that player's fault, and the record still replays", async () => {
  const end = () => {
    throw new Error("too late");
  };
  const [record] = await play(() => ({ choose, end }));
  expect(record).toMatchObject({ outcome: "fault", winner: null, fault: { seat: 0, kind: "crash" } });
  expect(findReplayMismatch(job.rules[0], record)).toBeUndefined();
});

test("a note is kept with its move and shown beside it, and is not even worded unless it is asked for", async () => {
  let worded = 0;
  const create = ({ note }) => ({
    choose(_view, legal) {
      note(() => `${legal[0]} is\nmy choice ${++worded}`);
      return legal[0];
    },
  });
  const plain = await play(create);
  expect([worded, plain[1].notes]).toEqual([0, undefined]);

  const [, record] = await play(create, { notes: true });
  expect(record.moves).toEqual(plain[1].moves);
  for (const { move, seat, text } of record.notes)
    expect([seat, text.replace(/ \d+$/, "")]).toEqual([1, `${record.moves[move]} is my choice`]);
  const shown = [...retell(job.rules[0], record)].filter((line) => line.includes(" notes: "));
  expect(shown).toEqual(record.notes.map(({ text }) => `mine0 notes: ${text}`));
});

test("heuristic notes by how much its move outscores the others, and plays the same either way", async () => {
  const create = (context) =>
    strategies.heuristic.create({ ...context, params: strategies.heuristic.defaultsFor(context.rules) });
  const [[plain], [noted]] = [await play(create), await play(create, { notes: true })];
  expect(noted.moves).toEqual(plain.moves);
  expect(noted.notes.length).toBeGreaterThan(2);
  for (const { move, text } of noted.notes) {
    expect(text.split(" outscores ")[0]).toBe(String(noted.moves[move]));
    expect(text).toMatch(/ by (far|\d+\.\d)$/);
  }
});
