import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { BIN, ROOT, readText, scratch, until } from "../../support/cli.js";
import { isRunning } from "../../support/processes.js";
import { findTool } from "../../support/tools.js";

const COMPILER = findTool("g++", "clang++");
const folder = scratch();
const program = join(folder, "uno");
const causesOf = async (command, options = {}) => (await verify({ console: `cmd:${command}`, ...options }))[0].causes;

test("our own console game gets no finding, and meets every situation", async () => {
  const [{ causes, coverage }] = await verify({ console: `cmd:node ${BIN} play`, games: 9 });
  expect({ causes, never: coverage.never }).toEqual({ causes: [], never: [] });
});

describe.skipIf(!COMPILER)("a C++ program", () => {
  beforeAll(() =>
    execFileSync(COMPILER, ["-std=c++17", "-o", program, join(ROOT, "test/commands/verify/programs/uno.cpp")]),
  );

  test.each([
    "",
    "bare",
    "reworded ignores-eof",
    "clock",
    "buffered",
    "buffered bare",
    "buffered reworded ignores-eof",
  ])("that is correct gets no finding: %s", async (manner) =>
    expect(await causesOf(`${program} ${manner}`)).toEqual([]),
  );

  test("that is correct gets no finding if its prompts go elsewhere, or if it is slow", async () => {
    expect(await causesOf(`${program} prompts-to-stderr`, { games: 3 })).toEqual([]);
    expect(await causesOf(`${program} slow`, { games: 1 })).toEqual([]);
  });

  test.each([
    ["six-cards", /deals 6 cards instead of 5/],
    ["no-nines", /never dealt/],
    ["first-starts", /same player always starts/],
    ["unsorted", /out of order/],
    ["no-star", /one star/],
    ["five-players", /number of players outside 2 to 4/],
    ["long-initials", /initials/],
    ["asks-once", /initials/],
    ["any-action", /action other than D or P/],
    ["not-held", /allows a card that is not in the hand/],
    ["silent", /says nothing/],
    ["colour-only", /refuses a card of the same number/],
    ["any-card", /allows a card that does not match/],
    ["loses-turn", /costs the player the turn/],
    ["both-copies", /both copies/],
    ["stale-up", /wrong card is on top/],
    ["draws-two", /draws 2 cards instead of 1/],
    ["draw-keeps-turn", /goes on although the turn is over/],
    ["backwards", /wrong direction/],
    ["early-win", /nobody has gone out/],
    ["wrong-winner", /wrong winner/],
    ["crashes", /crashes/],
    ["floods", /without end/],
    ["buffered both-copies", /both copies/],
    ["buffered bare colour-only", /refuses a card of the same number/],
  ])("with the fault %s is told so", async (fault, what) => {
    const [cause] = await causesOf(`${program} ${fault}`, { games: 9 });
    expect(cause.what).toMatch(what);
  });

  test("that forks and hangs is a finding, and leaves no process behind", async () => {
    const pids = join(folder, "pids");
    const causes = await causesOf(`PID_FILE=${pids} ${program} hangs`, { moveTimeout: 3000 });
    expect(causes).toMatchObject([{ what: "It hangs." }]);
    const started = readText(pids).trim().split("\n");
    expect(started.length).toBeGreaterThan(1);
    await until(() => !started.some(isRunning));
  });
});
