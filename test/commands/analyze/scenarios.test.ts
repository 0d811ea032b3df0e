import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, run, runScenarios } from "../../../dist/src/index.js";
import { ROOT, scratch } from "../../support/cli.js";
import { savedPosition } from "./games.js";

const TABLE = { rules: "classic", hands: ["R1 W", "B2 B3"], top: "R5", pile: "G1 G2 G3" };

async function resultOf(scenario, strategy) {
  const paths = join(scratch({ "one.json": JSON.stringify({ ...TABLE, ...scenario }) }), "one.json");
  return runScenarios({ paths, strategy });
}

const playing = (text) => ({ create: () => ({ choose: () => text }) });

test.each([
  [{ chooses: ["R1"] }, "R1", true],
  [{ chooses: ["R1"] }, "draw", false],
  [{ chooses: ["R1"] }, "R1 no-uno", false],
  [{ chooses: ["draw", "W"] }, "W green", true],
  [{ chooses: ["W red"] }, "W green", false],
  [{ avoids: ["W"] }, "W green", false],
  [{ avoids: ["W"] }, "W green no-uno", false],
  [{ avoids: ["W red"] }, "W green", true],
  [{ avoids: ["R1 no-uno"] }, "R1", true],
  [{ avoids: ["R1 no-uno"] }, "R1 no-uno", false],
  [{ avoids: ["W"] }, "challenge", false],
])("%j, for a bot that plays %s, passes: %s", async (expected, move, passes) => {
  expect((await resultOf({ expect: expected }, playing(move))).passed).toBe(Number(passes));
});

test("a scenario names its own strategy, and one that only sometimes chooses well fails", async () => {
  const passed = async (strategy) => (await resultOf({ strategy, expect: { chooses: ["R1", "W"] } })).passed;
  expect([await passed("first"), await passed("heuristic:forgetUno=0.4")]).toEqual([1, 0]);
});

test.each([
  [{ expect: { chooses: ["R1"] } }, /names no strategy/],
  [{ strategy: "first", expect: { turn: 0 } }, /nothing is expected of this strategy/],
  [{ strategy: "first", expect: { avoids: ["R2"] } }, /R2 is not legal here, so it tests nothing/],
  [{ strategy: "first", expect: { avoids: [] } }, /avoids is empty/],
  [{ strategy: "./gone.js", expect: { avoids: ["W"] } }, /one.json, line 1: there is no strategy file/],
])("%j is refused", (scenario, message) => expect(resultOf(scenario)).rejects.toThrow(message));

const QUICK = { workers: 1, samples: 10, worst: 0, judge: "first", playout: "first", game: 0 };

/** What a strategy sees in the scenario that was saved from this move. */
async function seenIn(path, step) {
  const scenarios = join(scratch(), "saved.yaml");
  const seen = {};
  const spy = (name) => ({
    create: () => ({
      choose(view, legal) {
        seen[name] = JSON.parse(JSON.stringify({ ...view.toJSON(), scores: view.scores, legal }));
        return legal[0];
      },
    }),
  });
  await analyze({ ...QUICK, path, step, scenarios, judge: spy("game"), onWarning() {} });
  await runScenarios({ paths: scenarios, strategy: spy("scenario") });
  return seen;
}

test.each([
  ["a match with invented cards", { extends: join(ROOT, "docs/examples/harsh.yaml"), matchTo: 300 }],
  ["a game whose starter is drawn for", "sesame"],
])("a position from %s is saved with all its history", async (_, rules) => {
  const out = join(scratch(), "run");
  await run({ strategies: ["random", "first", "saver"], rules, games: 1, seed: 3, out });
  const { moves } = await analyze({ ...QUICK, path: out, judge: "random", player: "first" });
  const { game, scenario } = await seenIn(out, moves.findLast(({ kind }) => kind).step);
  expect(game.history.length).toBeGreaterThan(10);
  expect(scenario).toEqual(game);
});

test("a position from a table that was laid by hand is saved from the start of its turn", async () => {
  const path = savedPosition("classic", ["R1 B7 G7", "B2 B3"], "R5", ["R1", "draw", "pass"], { pile: "R2 G2 G3" });
  const { game, scenario } = await seenIn(path, 3);
  expect(game.legal).toEqual(["R2", "pass"]);
  expect({ ...scenario, history: [], turns: 0 }).toEqual({ ...game, history: [], turns: 0 });
});
