import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { BIN, ROOT, readText, scratch, until } from "../../support/cli.js";
import { isRunning } from "../../support/processes.js";
import { findTool } from "../../support/tools.js";

const COMPILER = findTool("g++", "clang++");
const folder = scratch();
const program = join(folder, "uno");

async function causesOf(command, options = {}) {
  const seeded = `cmd:RUNS_FILE=${join(scratch(), "runs")} ${command}`;
  return (await verify({ console: seeded, seed: "console", ...options }))[0].causes;
}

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
    "enter words",
    "buffered",
    "buffered enter",
    "buffered bare",
    "buffered reworded ignores-eof",
  ])("that is correct gets no finding: %s", async (manner) =>
    expect(await causesOf(`${program} ${manner}`)).toEqual([]),
  );

  test("that is correct gets no finding if its prompts go elsewhere, if it waits without saying so, or if it is slow", async () => {
    expect(await causesOf(`${program} prompts-to-stderr`, { games: 3 })).toEqual([]);
    expect(await causesOf(`${program} wordless-enter`, { games: 3 })).toEqual([]);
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
    const causes = await causesOf(`${program} ${fault}`, { games: 4 });
    expect(causes).toMatchObject([{ what: expect.stringMatching(what), transcript: expect.stringMatching(/«|Up: /) }]);
  });

  test("that hangs in one check is put through the others, and each finding has its dialogue", async () => {
    const causes = await causesOf(`${program} hangs-on-misfit not-held five-players`, { games: 3, moveTimeout: 3000 });
    const transcripts = Object.fromEntries(causes.map(({ what, transcript }) => [what, transcript]));
    const typedCard = /^Up: .*\nJR: .*\nCG: .*\nAction \(D or P\): «P»\nColor: «[BGRY]»\nValue: «\d»/;
    expect(transcripts).toEqual({
      "It hangs.": expect.stringMatching(typedCard),
      "It allows a card that is not in the hand.": expect.stringMatching(typedCard),
      "It does not ask again for a number of players outside 2 to 4.": expect.stringContaining("«5»"),
    });
  });

  test("is built for each student in a copy of their folder, and a failed build is a finding", async () => {
    const source = readText(ROOT, "test/commands/verify/programs/uno.cpp");
    const all = scratch({
      "ann/uno.cpp": source,
      "bob lee/main.cpp": "int main() { oops; }",
      "cy.cpp": "int main() {}",
    });
    const results = await verify({ console: all, build: `"${COMPILER}" -std=c++17 *.cpp`, games: 1 });
    expect(results.map(({ causes }) => causes)).toMatchObject([
      [],
      [{ what: "It does not build.", transcript: expect.stringContaining("oops") }],
      [{ what: "It shows no table that can be read." }],
    ]);
    expect(readdirSync(all, { recursive: true })).toHaveLength(5);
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
