import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, tournament } from "../../dist/src/index.js";
import { hashFiles } from "../../src/bots/fingerprint.js";
import { bot, GOOD, program, RARELY } from "../support/bots.js";
import { scratch, start, until } from "../support/cli.js";
import { NO_FAULTS, withFiles } from "../support/play-bots.js";

const RANDOM = "return rng.pick(legal);";
const REMEMBERS = `let games = 0; export default { create() { const isLate = ++games > 50;
  return { choose: (view, legal) => (isLate && legal.findLast((move) => move.card)) || legal[0] }; } };`;

describe("a bot that changes what is global plays as it does alone, and harms no one", () => {
  const shaky = `export default { create({ rng, note }) { if (rng() < 0.1) throw new Error("in create");
    return { choose: (view, legal) => legal[Math.floor(Math.cbrt(rng()) * legal.length)],
      end() { if (rng() < 0.1) throw new Error("in end"); } }; } };`;

  test.each([
    ["a prototype", "Array.prototype.last = function () { return this.at(-1); };", "[legal[0]].last()", {}],
    ["a function that the other uses", "", "(Math.cbrt = () => 99, legal[0])", {}],
    [
      "performance, in a match",
      "",
      "(globalThis.performance = 5, legal[0])",
      { rules: "classic", games: 10, set: { matchTo: 30 } },
    ],
  ])("%s", async (_, before, move, options) => {
    const play = withFiles({
      "odd.mjs": bot(`return ${move};`, before),
      "plain.mjs": bot(GOOD),
      "shaky.mjs": shaky,
    });
    const flags = { games: 12, ...options };
    const { warnings, ...apart } = await play(["mine=@odd.mjs", "@shaky.mjs"], flags);
    const { warnings: none, ...together } = await play(["mine=@plain.mjs", "@shaky.mjs"], flags);
    expect([warnings, none]).toEqual([[expect.stringMatching(/thread of its own/)], []]);
    expect(together.faulted).toBeGreaterThan(0);
    expect(apart).toEqual(together);
  });

  test("first in a folder, it keeps no other from loading", async () => {
    const extends_ = bot(GOOD, "Object.prototype.clone = function () { return { ...this }; };");
    const folder = scratch({ "a.js": extends_, "b.ts": bot(RANDOM), "c.js": bot(GOOD) });
    const warnings = [];
    const options = { rules: "simple", games: 4, seed: 1, workers: 1, onWarning: (text) => warnings.push(text) };
    expect((await tournament({ strategies: [folder], ...options })).problems).toEqual([]);
    expect(warnings.map((text) => text.split(" changes")[0])).toEqual(["a or b", "a or c"]);
  });

  test("as the only copy with a new global it keeps its speed, and check mentions the global", async () => {
    const play = withFiles({ "bot.mjs": bot(`globalThis.order = 1; ${GOOD}`) });
    expect((await play(["@bot.mjs", "first"], { duplicate: false })).warnings).toEqual([]);
    const options = { rules: "simple", games: 20, seed: 1, workers: 1, onWarning: () => {} };
    expect(await check({ strategy: play.pathOf("bot.mjs"), ...options })).toMatchObject({
      passed: true,
      globals: ["order"],
    });
  });
});

test("one file in two seats keeps its two sets of variables apart", async () => {
  const play = withFiles({
    "bot.mjs": `let index; export default { params: { index: { default: 0, min: -1, max: 0 } },
      create({ params }) { index = params.index; return { choose: (view, legal) => legal.at(index) }; } };`,
  });
  expect((await play(["@bot.mjs", "@bot.mjs:index=-1"], { rules: "simple" })).players[0].wins).toBe(40);
});

test("a leak costs the other bot no game", async () => {
  const play = withFiles({
    "leaks.mjs": `const tables = []; export default { create() { tables.push(new Float64Array(1e6).fill(1));
      return { choose: (view, legal) => legal[0] }; } };`,
    "thinks.mjs": bot(`for (let i = 0; i < 8; i++) view.sample(rng).playOut({ choose: (_, all) => all[0] }); ${GOOD}`),
  });
  const { players, warnings } = await play(["@leaks.mjs", "@thinks.mjs"], { games: 200, rules: "simple" });
  expect(players[1].faults).toEqual(NO_FAULTS);
  expect(warnings).toContainEqual(expect.stringMatching(/memory was filling up/));
});

test("an endless loop beside another file is charged to its own", async () => {
  const play = withFiles({ "a.mjs": bot(GOOD), "b.mjs": bot(`if (${RARELY}) for (;;); ${GOOD}`) });
  const { players } = await play(["@a.mjs", "@b.mjs"], { games: 60, rules: "simple", moveTimeout: 2000 });
  expect(players[0].faults).toEqual(NO_FAULTS);
  expect(players[1].faults.timeout).toBeGreaterThan(0);
});

describe("a result is not called reproducible", () => {
  test.each([
    ["Math.random", bot("return legal[Math.floor(Math.random() * legal.length)];")],
    ["a memory of earlier games", REMEMBERS],
  ])("with %s", async (_, code) => {
    const result = await withFiles({ "bot.mjs": code })(["@bot.mjs", "random"], { games: 300, rules: "classic" });
    expect(result).toMatchObject({ reproducible: false, doubts: [expect.stringMatching(/played again: bot uses/)] });
  });

  test("with a program that prints a line before some answers", async () => {
    const chatty = program('console.log((view.turns >= 4 ? "hm\\n" : "") + legal[0]);');
    const { reproducible, faulted } = await withFiles({ "bot.mjs": chatty })(["cmd:node @bot.mjs", "first"], {
      games: 6,
    });
    expect([reproducible, faulted > 0]).toEqual([false, true]);
  });

  test("with a program that dies of old age", async () => {
    const old = program(`if (++moves === 100) process.exit(1); console.log(legal[0]);`, "let moves = 0;");
    const { doubts } = await withFiles({ "bot.mjs": old })(["old=cmd:node @bot.mjs", "first"], { games: 20 });
    expect(doubts).toEqual([expect.stringMatching(/fault of old in game \d+ did not come again/)]);
  });

  test("and check finds a memory that shows late", async () => {
    const strategy = join(scratch({ "bot.mjs": REMEMBERS }), "bot.mjs");
    const { findings } = await check({ strategy, rules: "classic", seed: 1, workers: 1 });
    expect(findings.map(({ kind }) => kind)).toEqual(["state"]);
  });
});

describe("a bot that changes", () => {
  const READ =
    'import { readFileSync } from "node:fs"; const read = () => JSON.parse(readFileSync(new URL("weights.json", import.meta.url)));';

  test("before a worker loads it stops the run, and after that is reported", async () => {
    const play = withFiles({ "bot.mjs": bot(GOOD) });
    const editAt =
      (wanted, code) =>
      ({ games }) =>
        games >= wanted && writeFileSync(play.pathOf("bot.mjs"), code);
    const late = await play(["@bot.mjs", "first"], { onProgress: editAt(20, bot(RANDOM)) });
    expect(late).toMatchObject({ reproducible: false, doubts: [expect.stringMatching(/bot.mjs.* changed during/)] });
    const early = play(["@bot.mjs", "@bot.mjs"], { onProgress: editAt(0, bot(GOOD)) });
    await expect(early).rejects.toThrow(/bot.mjs.* has changed since the start/);
  });

  test.each([
    [
      "as it loads",
      bot("return legal.at(index);", `${READ} const index = read();`),
      /weights.json, which .* has changed/,
    ],
    ["as it plays", bot("return legal.at(read());", READ), /no longer plays the finished games/],
  ])("in a file that it reads %s is not resumed until that is put back", async (_, code, message) => {
    const play = withFiles({ "bot.mjs": code, "weights.json": "0" });
    const [names, out] = [["@bot.mjs", "random"], play.pathOf("out")];
    const control = new AbortController();
    const onProgress = ({ games }) => games > 0 && control.abort();
    expect((await play(names, { out, signal: control.signal, onProgress })).partial).toBe(true);
    writeFileSync(play.pathOf("weights.json"), "-1");
    await expect(play(names, { out, resume: true })).rejects.toThrow(message);
    writeFileSync(play.pathOf("weights.json"), "0");
    expect(await play(names, { out, resume: true })).toMatchObject({ games: 40, reproducible: true });
  });

  test("in a large file has another hash, although its size is the same", () => {
    const path = join(scratch(), "model.bin");
    const [before, after] = ["a", "b"].map((first) => {
      writeFileSync(path, first);
      truncateSync(path, 65 * 2 ** 20);
      return hashFiles([path]);
    });
    expect(after).not.toBe(before);
  });
});

test.each([1, 2])("Ctrl-C ends a traced run of a file on four workers (try %i)", async () => {
  const cwd = scratch({ "bot.mjs": bot(GOOD) });
  const { child, done } = start("run bot.mjs random --games 1e8 --trace --workers 4 --out out", { cwd });
  await until(() => existsSync(join(cwd, "out/checkpoint.json")));
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
});
