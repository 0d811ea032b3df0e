import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { train } from "../../../dist/src/index.js";
import { Schedule } from "../../../src/commands/train/schedule.js";
import { ROOT, readCsv, readText, scratch } from "../../support/cli.js";
import { copyOf } from "../../support/fixtures.js";
import { expectRefusal } from "../../support/in-process.js";

const SHORT = { rules: "sesame", games: 600, confirm: 60, seed: 1 };

test("the model is the same for any number of workers, and after an interruption", async () => {
  const folder = scratch();
  const [whole, resumed] = ["whole", "resumed"].map((name) => join(folder, name));
  const result = await train({ ...SHORT, workers: 2, save: `${whole}.json` });

  const control = new AbortController();
  const options = { ...SHORT, workers: 1, out: resumed, save: `${resumed}.json` };
  const onProgress = ({ games }) => games > 300 && control.abort();
  expect(await train({ ...options, signal: control.signal, onProgress })).toMatchObject({
    partial: true,
    confirmation: null,
  });
  expect(existsSync(`${resumed}.json`)).toBe(false);
  const notes = [];
  const finished = await train({ ...options, resume: true, onNote: (text) => notes.push(text) });

  expect(notes).toContain("Going on after 240 games.");
  expect(readText(`${resumed}.json`)).toBe(readText(`${whole}.json`));
  expect({ ...finished, timing: {} }).toEqual({ ...result, timing: {} });
  expect(result).toMatchObject({ games: 660, trainingGames: 600, partial: false });
  expect(readCsv(resumed, "curve.csv")).toHaveLength(result.curve.length);
});

// This also notices any change to how it learns, after which `npm run models` would not give the shipped models.
test("a stored checkpoint of format 1 goes on to the model that an unbroken training gives", async () => {
  const cwd = copyOf("learning");
  const options = { rules: "sesame", games: 256, confirm: 30, seed: 1, workers: 1 };
  const notes = [];
  await train({ ...options, out: join(cwd, "interrupted"), resume: true, onNote: (text) => notes.push(text) });
  await train({ ...options, save: join(cwd, "unbroken.json") });
  expect(notes).toContain("Going on after 128 games.");
  expect(readText(cwd, "interrupted/model.json")).toBe(readText(cwd, "unbroken.json"));
});

test("a stored checkpoint of format 2 does so too, in a match", async () => {
  const cwd = copyOf("model-format-2");
  const options = { rules: "classic+matchTo=100", games: 256, confirm: 6, seed: 1, workers: 1 };
  const notes = [];
  await train({ ...options, out: join(cwd, "interrupted"), resume: true, onNote: (text) => notes.push(text) });
  expect(notes).toContain("Going on after 128 games.");
  expect(readText(cwd, "interrupted/model.json")).toBe(readText(cwd, "model.json"));
});

test("it starts from the model that it is given, and never writes over it", async () => {
  const cwd = copyOf("learning");
  const options = { ...SHORT, games: 128, confirm: 600, against: "first", from: join(cwd, "model.json") };
  expect((await train(options)).confirmation[0].winRate.ci[0]).toBeGreaterThan(0.53);
  await expect(train({ ...options, save: options.from })).rejects.toThrow(/would replace it/);
  await expect(train({ ...options, out: cwd, overwrite: true })).rejects.toThrow(/would replace it/);
});

test("against one opponent it plays nobody else, and finds that one's weak spots", async () => {
  const result = await train({ ...SHORT, against: "random", games: 3000, confirm: 1000 });
  expect(result).toMatchObject({ selfPlay: 0, confirmation: [{ opponent: "random", games: 1000 }] });
  expect(result.confirmation[0].winRate.ci[0]).toBeGreaterThan(0.6);
});

test("it trains with invented cards, in a match, at a larger table", async () => {
  const rules = join(ROOT, "docs/examples/harsh.yaml");
  expect(await train({ rules, set: { matchTo: 50 }, players: 3, games: 60, confirm: 9, seed: 1 })).toMatchObject({
    tableSize: 3,
    games: 69,
    faulted: 0,
  });
});

test.each([1, 127, 1000, 123_457])("a schedule of %i games plays each deal once", (games) => {
  const schedule = new Schedule(games, [0.375, 0.125, 0.001, 0.499]);
  let next = 0;
  for (let round = 0; round < schedule.rounds; round++) {
    for (const { firstDeal, deals } of schedule.dealsInRound(round))
      next = firstDeal === next ? next + deals : Number.NaN;
  }
  expect([next, schedule.firstRoundInStage(schedule.stages)]).toEqual([games, schedule.rounds]);
});

test.each([
  ["--save model.txt", /must end in \.json/],
  ["--save other.json", /other\.json exists, and is not a model/],
  ["--rules simple --players 5", /at most 4|2 to 4/],
  ["--rules simple,sesame", /one rule set/],
  ["--against nobody", /nobody/],
  ["--from other.json", /Say with --rules/],
  ["--rules sesame --from other.json", /other\.json is not a model/],
  ["--games 2e9", /1,000,000,000/],
])("train %s is refused before it plays", (flags, message) =>
  expectRefusal(`train ${flags}`, message, { cwd: scratch({ "other.json": "{}" }) }),
);

test.each(["replay interrupted --game 3", "find interrupted --sort turns"])(
  "%s says that a training keeps no games",
  (line) => expectRefusal(line, /holds a training, whose games are not kept/, { cwd: copyOf("learning") }),
);
