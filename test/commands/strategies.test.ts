import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, compare, defineStrategy, run, saveBaseline, sweep, tournament, tune } from "../../dist/src/index.js";
import { parseStrategyText, strategyText } from "../../src/bots/strategy-text.js";
import { bot } from "../support/bots.js";
import { readJson, scratch } from "../support/cli.js";

const SMALL = { games: 20, seed: 1 };
const names = ({ players }) => players.map(({ strategy }) => strategy);

/** Plays its first legal move with the chance `care`, and otherwise draws, unless its hand is large. */
const careful = defineStrategy({
  name: "careful",
  params: { care: { default: 0.3, min: 0, max: 1 }, mood: { default: "calm" } },
  create: ({ rng, params }) => ({
    choose(view, legal) {
      if (params.mood === "rude") return "challenge";
      return rng() < params.care || view.hand.length > 8 ? legal[0] : legal.at(-1);
    },
  }),
});
const withParams = (params, label) => ({ strategy: careful, params, label });

const isKnown = (text) => ["search", "./a:b=c/x.js", "a=b.js", "llm.py"].includes(text);

test.each([
  ["search:iterations=5,10, wide = true", undefined, "search", { iterations: ["5", "10"], wide: ["true"] }],
  ["deep = search:iterations=5", "deep", "search", { iterations: ["5"] }],
  [
    "search:model=C:\\nets\\v7.json,url=http://h:1/?a=b",
    undefined,
    "search",
    { model: ["C:\\nets\\v7.json"], url: ["http://h:1/?a=b"] },
  ],
  ['"a:b=c"=search:say="x, y=z"', "a:b=c", "search", { say: ["x, y=z"] }],
  ["./a:b=c/x.js", undefined, "./a:b=c/x.js", {}],
  ["./a:b=c/x.js:greed=1", undefined, "./a:b=c/x.js", { greed: ["1"] }],
  ["a=b.js", undefined, "a=b.js", {}],
  ["mine=a=b.js:greed=1", "mine", "a=b.js", { greed: ["1"] }],
  ["cmd:DEPTH=2 python3 bot.py", undefined, "cmd:DEPTH=2 python3 bot.py", {}],
  ["cmd:./bot --at h:port=1:2", undefined, "cmd:./bot --at h:port=1:2", {}],
  ["py=cmd:python3 llm.py:model=llama:8b", "py", "cmd:python3 llm.py", { model: ["llama:8b"] }],
])("%s is read", (text, label, base, params) => {
  expect(parseStrategyText(text, isKnown)).toEqual({ label, base, lists: new Map(Object.entries(params)) });
});

test("any label and any value come back as they were written", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab ,:="\\/\n'), maxLength: 8 });
  fc.assert(
    fc.property(
      text.filter((label) => label.trim() !== ""),
      fc.array(text, { minLength: 1, maxLength: 3 }),
      text,
      (label, values, last) => {
        const lists = new Map([
          ["a", values],
          ["b", [last]],
        ]);
        expect(parseStrategyText(strategyText("search", lists, label), isKnown)).toEqual({
          label,
          base: "search",
          lists,
        });
      },
    ),
    { numRuns: 2000 },
  );
});

test("a label names an entrant, and changes no game", async () => {
  const plain = await run({ strategies: ["heuristic:bluff=-10", "first", "first"], ...SMALL });
  const labelled = await run({ strategies: ["new=heuristic:bluff=-10", "old=first", "old=first"], ...SMALL });
  expect(names(labelled)).toEqual(["new", "old", "old#2"]);
  expect(labelled.players.map(({ wins }) => wins)).toEqual(plain.players.map(({ wins }) => wins));
  await expect(run({ strategies: ["=first", "first"] })).rejects.toThrow(/needs a label and a strategy/);
});

test("objects are kept apart, take parameters, and have their faults counted", async () => {
  const result = await run({
    strategies: [
      { ...careful, name: "first" },
      withParams({ mood: "rude" }),
      withParams({}, "a=b: c"),
      { strategy: "heuristic:bluff=1", params: { bluff: -10 } },
    ],
    ...SMALL,
  });
  expect(names(result)).toEqual(["first#2", "careful:mood=rude", "a=b: c", "heuristic:bluff=-10"]);
  expect(result.players.map(({ faults }) => faults.illegal)).toEqual([0, 20, 0, 0]);
});

test.each([
  [withParams({ cares: 1 }), /no parameter "cares". Did you mean "care"/],
  [withParams({ care: 2 }), /must be a number from 0 to 1/],
  [withParams({ care: {} }), /a number, a boolean or a text/],
  [{ strategy: careful, param: {} }, /Did you mean "params"/],
  [null, /a strategy must be a name/],
])("a bad strategy is refused: %#", async (strategy, message) => {
  await expect(run({ strategies: [strategy, "first"] })).rejects.toThrow(message);
});

test("every experiment takes objects", async () => {
  const options = { rules: "classic", set: { maxTurns: 200 }, ...SMALL };
  const [good, bad] = [withParams({ care: 1 }, "good"), withParams({ care: 0.1 }, "bad")];
  expect(await compare({ strategies: [good, bad], ...options, games: 400, confirm: 2, elo1: 100 })).toMatchObject({
    verdict: "better",
    new: "good",
  });
  expect((await tournament({ strategies: [bad, good, "first"], ...options })).standings.at(-1).strategy).toBe("bad");
  const { axes, cells } = await sweep({
    strategies: [withParams({ care: [0.1, 1], mood: "a, b" }, "me"), "first"],
    ...options,
  });
  expect(axes).toEqual([{ name: "me:care", values: ["0.1", "1"] }]);
  expect(cells.map(({ players }) => players[0].strategy)).toEqual(["me:care=0.1", "me:care=1"]);
  expect(cells[1].players[0].winRate).toBeGreaterThan(cells[0].players[0].winRate);
  const tuned = await tune({
    strategy: careful,
    against: good,
    ...options,
    games: 200,
    generations: 4,
    population: 6,
    confirm: 60,
  });
  expect([Object.keys(tuned.tuned), tuned.found.mood, tuned.against]).toEqual([["care"], "calm", ["good"]]);
  expect(tuned.found.care).toBeGreaterThan(0.3);
  const { findings } = await check({ strategy: withParams({ mood: "rude" }), rules: "simple", ...SMALL });
  expect(findings.map(({ kind }) => kind)).toEqual(["illegal"]);
});

test("an object is refused wherever it would have to be found again", async () => {
  const folder = scratch();
  const strategies = [careful, "first"];
  await expect(saveBaseline({ file: join(folder, "b.jsonl"), strategies })).rejects.toThrow(/Put the object in a file/);
  await expect(tune({ strategy: careful, save: join(folder, "t.json") })).rejects.toThrow(/needs a strategy in a file/);
  await expect(tune({ strategy: careful, only: "mood" })).rejects.toThrow(/mood is a text, which cannot be tuned/);
});

test("a text parameter reaches a file in an odd folder, and stays in its tuned file", async () => {
  const declared = 'params: { model: { default: "none" }, greed: { default: 0, min: 0, max: 1 } },';
  const folder = scratch({
    "a:b=c/x.js": bot('return params.model === "v7.json" ? legal[0] : "challenge";', "", declared),
  });
  const save = join(folder, "tuned.json");
  const search = { generations: 1, population: 4, confirm: 2, workers: 1 };
  const result = await tune({ strategy: `${folder}/a:b=c/x.js:model=v7.json`, save, ...search, ...SMALL });
  expect(result).toMatchObject({ strategy: "x:model=v7.json", faulted: 0 });
  expect(readJson(save).params.model).toBe("v7.json");
});
