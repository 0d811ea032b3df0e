import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sealedLine } from "../../src/runner/records/sealed-file.js";
import { readCsv, readText, scratch } from "../support/cli.js";
import { cli, cliJson, expectRefusal } from "../support/in-process.js";

const SCENARIO = "name: a <b> & c\nrules: sesame\nhands: [[R+1, B1, B3], [G4]]\ntop: R5\npile: [Y2]\nmoves: [R+1]\n";

describe("scenario", () => {
  test("runs our own folder", async () => {
    expect(await cli("scenario test/scenarios")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Scenarios: \d{3} passed, 0 failed/),
    });
  });

  test("shows the table, the move, and expected beside actual, and writes JUnit", async () => {
    const cwd = scratch({
      "all/house.yaml": "extends: sesame",
      "all/a.yaml": `${SCENARIO}expect: {turn: 1}`,
      "all/deep/b.yml": `${SCENARIO}expect: {turn: 0}`,
    });
    const { code, stdout } = await cli("scenario all --junit out/junit.xml", { cwd });
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /a.yaml, line 7: a <b> & c\n.*move 1, R\+1:\n +Up: R5\n +P0: \* B1 B3 R\+1[\s\S]*expected +actual\n +turn +1 +0[\s\S]*1 passed, 1 failed/,
    );
    expect(readText(cwd, "out/junit.xml")).toMatch(
      /<testsuites tests="2" failures="1" errors="0" time="0">\s+<testsuite [^>]* errors="0"[\s\S]*name="a &lt;b&gt; &amp; c" time="0"><failure /,
    );
  });

  test("takes in YAML's merge key, and gives namesakes JUnit cases of their own", async () => {
    const base = "- &base { name: same, hands: [[R1, B3], [G4]], top: R5, moves: [R1], expect: { turn: 1 } }";
    const cwd = scratch({ "a.yaml": `${base}\n- { expect: { turn: 0 }, <<: *base }\n- <<: [{ top: R7 }, *base]` });
    const { scenarios } = JSON.parse((await cli("scenario a.yaml --junit junit.xml --json", { cwd })).stdout);
    expect(scenarios.map(({ failure }) => failure?.move.tableBefore[0])).toEqual([undefined, "Up: R5", undefined]);
    const names = readText(cwd, "junit.xml").match(/(?<=<testcase .* name=")[^"]*/g);
    expect(names).toEqual(["same", "same (2)", "same (3)"]);
  });

  test.each([
    [`${SCENARIO}<<: simple`, /line 7: << takes in "key: value" pairs/],
    [SCENARIO, /line 1: this scenario expects nothing/],
    [`${SCENARIO}expect: {trun: 1}`, /line 7: unknown key "trun".*"turn"/],
    [`${SCENARIO}expect: {top: Q9}`, /line 7: "Q9" is not a card/],
    [`${SCENARIO}expect: {turn: [`, /line 7: this is not valid YAML/],
    [`format: 2\n${SCENARIO}`, /Upgrade uno-arena/],
    ["", /line 1: the file is empty/],
    ["extends: classic", /this is a rule file/],
  ])("refuses bad file %#", (text, message) =>
    expectRefusal("scenario a.yaml", message, { cwd: scratch({ "a.yaml": text }) }),
  );
});

describe("baseline", () => {
  async function saved() {
    const cwd = scratch({ "project/house.yaml": "extends: classic\n" });
    await cli("baseline save guards/games.jsonl bot=first random --rules house.yaml,simple --games 100 --seed 1", {
      cwd: join(cwd, "project"),
    });
    return { cwd, check: (more = "") => cli(`baseline check project/guards/games.jsonl${more}`, { cwd }) };
  }

  test.each(["two-players", "four-players"])("the project's own, of %s, holds", async (name) => {
    const { changed, checks } = await cliJson(`baseline check test/baselines/${name}.jsonl`);
    expect([changed, checks.length >= 3]).toEqual([false, true]);
  });

  test("finds a changed rule at its move, with the table, old beside new, and the figures", async () => {
    const { cwd, check } = await saved();
    writeFileSync(join(cwd, "project/house.yaml"), "extends: classic\nvoluntaryDraw: false\n");
    const { code, stdout } = await check(" --junit junit.xml");
    expect(code).toBe(1);
    expect(stdout).toMatch(/^house: 100 of 100 games differ.\n {2}A rule changed: voluntaryDraw true → false/);
    expect(stdout).toMatch(
      /game 0, at move \d+.*\n +Up: [\s\S]*old +new\n +legal +(.+), draw +\1\n[\s\S]*win rate of bot[\s\S]*turns a game[\s\S]*simple: no change/,
    );
    expect(stdout).not.toContain("A strategy changed");
    expect(readText(cwd, "junit.xml")).toContain('<testsuites tests="2" failures="1" ');
  });

  test("finds a rule file that written-out rules extend, from a baseline in another folder", async () => {
    const cwd = scratch({ "house.yaml": "extends: sesame", "guards/house.yaml": "extends: classic" });
    await cli('baseline save guards/b.jsonl first random --rules {"extends":"house.yaml"} --games 4 --seed 1', { cwd });
    expect(await cliJson("baseline check guards/b.jsonl", { cwd })).toMatchObject({ changed: false });
  });

  test("blames the engine when a game goes otherwise under the same switches", async () => {
    const { cwd, check } = await saved();
    const lines = readText(cwd, "project/guards/games.jsonl").split("\n");
    const { format: _, checksum: __, type, steps, ...game } = JSON.parse(lines[5]);
    lines[5] = sealedLine(type, { ...game, steps: steps.replace(/for \d+/, "for 9999") }).trim();
    writeFileSync(join(cwd, "project/guards/games.jsonl"), lines.join("\n"));
    expect((await check()).stdout).toMatch(
      /1 of 100 games differ.\n.*so it is the engine[\s\S]*game 3, at move[\s\S]*for 9999 points/,
    );
  });

  test.each([
    ["handSize=6", /at the deal[\s\S]*hand sizes +7, 7 +6, 6/],
    ["stacking=true", /stacking false → true[\s\S]*simple: no change/],
  ])("--set %s says what that would change", async (setting, words) => {
    expect(await (await saved()).check(` --set ${setting}`)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(words),
    });
  });
});

describe("replay", () => {
  test.each([
    ["run first random --rules simple,classic --games 600", 1199],
    ["run first random saver --rules sesame --games 50 --no-duplicate", 31],
    ["tournament first random saver blocker --players 3 --games 60", 407],
    ["compare saver random --rules sesame --games 2000", 900],
  ])("shows any game of %s, and checks it against its row", async (line, game) => {
    const cwd = scratch();
    await cli(`${line} --seed 1 --out out`, { cwd });
    const row = readCsv(cwd, "out/games.csv")[game];
    const { code, stdout } = await cli(`replay out --game ${game}`, { cwd });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      new RegExp(`^Game ${game}, deal ${row.deal}, under ${row.rules}\n[\\s\\S]*\nUp: .*\n${row.seat_0}: `),
    );
    expect(stdout).toContain(`***GAME OVER***\n${row.winner} Wins!\nThe game took ${row.turns} turns.`);
    expect(stdout).toMatch(/agrees with the game's row/);
    await expectRefusal("replay out --game 1e9", /has no game 1,000,000,000/, { cwd });
  });

  test("plays a record without its strategies, and a trace holds each decision as its seat saw it", async () => {
    const cwd = scratch();
    await cli(
      "run heuristic:forgetUno=1 random first --rules classic+stacking+sevenZero,sesame --games 30 --seed 1 --trace --out out",
      {
        cwd,
      },
    );
    const elsewhere = scratch();
    cpSync(join(cwd, "out/games.jsonl"), join(elsewhere, "games.jsonl"));
    expect(await cli("replay games.jsonl", { cwd: elsewhere })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("60 games, none differ"),
    });
    expect((await cli("replay games.jsonl --game 45", { cwd: elsewhere })).stdout).toMatch(
      /^Game 45, deal 5, under sesame/,
    );
    const { trace, moves } = JSON.parse(readText(cwd, "out/games.jsonl").split("\n")[1]);
    expect(trace.map(({ move }) => move)).toEqual(moves);
    for (const { seat, view, legal, move } of trace) {
      expect(legal).toContain(move.replace(" no-uno", ""));
      expect(view.hands.map((hand) => hand !== null)).toEqual([0, 1, 2].map((other) => other === seat));
    }
  });

  test("notices a record that today's rules would not allow", async () => {
    const cwd = scratch();
    await cli("run first random --games 2 --seed 1 --record --out out", { cwd });
    const lines = readText(cwd, "out/games.jsonl").split("\n");
    const { format: _, checksum: __, type, ...game } = JSON.parse(lines[2]);
    lines[2] = sealedLine(type, { ...game, moves: ["pass", ...game.moves] }).trim();
    writeFileSync(join(cwd, "games.jsonl"), lines.join("\n"));
    expect(await cli("replay games.jsonl", { cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/line 3: move 1, pass, is now refused/),
    });
  });
});

describe.each([
  [
    "replay",
    "run first random --games 4 --seed 1 --record --out out",
    "out/games.jsonl",
    "test/baselines/two-players.jsonl",
  ],
  [
    "baseline check",
    "baseline save out/saved.jsonl first random --games 4 --seed 1",
    "out/saved.jsonl",
    "test/fixtures/format-1/run/games.jsonl",
  ],
])("%s refuses, with the file and line,", (command, making, made, otherKind) => {
  test("a file that is cut, edited, empty, newer or of another kind", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, "out"));
    await cli(making, { cwd });
    const text = readText(cwd, made);
    const lines = text.trim().split("\n");
    for (const [damaged, message] of [
      [text.slice(0, -200), /line \d.*cut short/],
      [lines.slice(0, -1).join("\n"), /line \d: the file is cut short/],
      [lines.toSpliced(3, 1).join("\n"), /line \d/],
      [text.replace('"first":', '"first":1'), /line \d (has been edited|is not)/],
      ["", /line 1: the file is empty/],
      [text.replace('"format":1', '"format":2'), /line 1 has format 2.*Upgrade/],
      [readText(otherKind), /line 1 is a "\w+" line/],
      ["game,deal\n0,0\n", /line 1 is not/],
    ]) {
      writeFileSync(join(cwd, "bad.jsonl"), damaged);
      await expectRefusal(`${command} bad.jsonl`, new RegExp(`bad.jsonl, ${message.source}`), { cwd });
    }
  });
});
