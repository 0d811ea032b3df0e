import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlayer, run, startGame } from "../../dist/src/index.js";
import { parseHello } from "../../src/bots/protocol.js";
import { bot, GOOD } from "../support/bots.js";
import { scratch } from "../support/cli.js";

const create = () => ({ choose: (_, legal) => legal[0] });
const RANGE = { default: 1, min: 0, max: 2 };
const play = (strategy) => run({ strategies: [strategy, "first"], games: 2, seed: 1, workers: 1 });

test.each([
  [{ params: { a: { ...RANGE, typ: "integer" } } }, /params.a has the unknown key "typ". Did you mean "type"/],
  [{ params: { a: { ...RANGE, log: true } } }, /params.a is on a log scale, .* min is above 0/],
  [{ params: { a: { default: true, log: true } } }, /must be a number/],
  [{ params: { a: { ...RANGE, min: 1, log: "yes" } } }, /true or false for log/],
  [{ params: { a: { default: "c", choices: ["a", "b"] } } }, /needs its default, "c", among its choices/],
  [{ params: { a: { default: "a", choices: ["a", "a"] } } }, /the same choice twice/],
  [{ params: { a: { default: "a", choices: "a,b" } } }, /needs texts as its choices/],
  [{ params: { a: { default: 1, choices: [1, 2] } } }, /needs texts as its choices/],
  [{ params: { a: { ...RANGE, type: "int" } } }, /Did you mean "integer"/],
  [{ params: { a: { ...RANGE, default: 3 } } }, /min <= default <= max/],
  [{ params: { a: { ...RANGE, default: 0.5, type: "integer" } } }, /must be whole/],
  [{ params: { a: { default: true, max: 1 } } }, /must be like/],
  [{ params: { a: 1 } }, /must be like/],
  [{ parms: {} }, /the strategy has the unknown key "parms". Did you mean "params"/],
  [{ skipsForcedMoves: "yes" }, /skipsForcedMoves must be true or false/],
  [{ end() {} }, /unknown key "end"/],
])("a strategy with %j is refused", async (declared, message) => {
  expect(() => createPlayer({ create, ...declared }, { rules: "simple" })).toThrow(message);
  await expect(play({ create, ...declared })).rejects.toThrow(message);
});

test("a strategy that skips forced moves plays the same games, and is asked only where it has a choice", async () => {
  const fewestWith = async (skipsForcedMoves) => {
    const asked = [];
    const choose = (_, legal) => asked.push(legal.length) && legal[0];
    const strategy = { skipsForcedMoves, create: () => ({ choose }) };
    const { turns } = await play(strategy);
    startGame({ seed: 1 }).playOut(createPlayer(strategy, { rules: "simple" }));
    return [Math.min(...asked), turns];
  };
  const [fewest, turns] = await fewestWith(false);
  expect([fewest, await fewestWith(true)]).toEqual([1, [2, turns]]);
});

test("a strategy may have keys that it uses, and a class any", () => {
  const uses = {
    names: [],
    create() {
      return this.names && create();
    },
  };
  class Bot {
    games = 0;
    create = create;
  }
  for (const strategy of [uses, new Bot()])
    expect(createPlayer(strategy, { rules: "simple" })).toHaveProperty("choose");
});

test("createPlayer refuses parameters among its options", () => {
  expect(() => createPlayer("heuristic", { rules: "simple", params: { bluff: 1 } })).toThrow(/{ strategy, params }/);
});

test("a file, a tuned file and a program are refused too, and a module may export more", async () => {
  const folder = scratch({
    "typo.cjs": `module.exports = { create: ${create}, params: { a: { default: 1, min: 0, max: 2, fixd: true } } };`,
    "defaults.mjs": bot(GOOD, "", "params: { wary: { default: true } }, defaultsFor: () => ({ wery: false }),"),
    "named.mjs": `export const create = ${create}; export const helper = 1;`,
    "tuned.json": JSON.stringify({ format: 1, strategy: "first", params: {}, foldr: "." }),
  });
  await expect(play(join(folder, "typo.cjs"))).rejects.toThrow(/typo.cjs: params.a .* Did you mean "fixed"/);
  await expect(play(join(folder, "defaults.mjs"))).rejects.toThrow(/Did you mean "wary"/);
  await expect(play(join(folder, "tuned.json"))).rejects.toThrow(/Did you mean "folder"/);
  await expect(play({ strategy: `cmd:echo '{"param": {}}'`, params: { a: 1 } })).rejects.toThrow(/mean "params"/);
  expect(parseHello('{"protocol": 2, "feilds": []}').message).toMatch(/Did you mean "fields"/);
  expect((await play(join(folder, "named.mjs"))).problems).toEqual([]);
});
