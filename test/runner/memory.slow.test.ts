import { join } from "node:path";
import { expect, test } from "vitest";
import { addToLadder, compare, createEnv, run, sweep, tournament, tune } from "../../dist/src/index.js";
import { bot, GOOD } from "../support/bots.js";
import { scratch } from "../support/cli.js";
import { withFiles } from "../support/play-bots.js";
import { COMMON, cheat, expectNoDealTwice, FILE_SPY, programSpy } from "./spies.js";

test.each([
  [
    "a tournament of four",
    (spy) => tournament({ ...COMMON, strategies: [spy, "first", "random", "saver"], players: 4, games: 48 }),
  ],
  [
    "compare, as the opponent",
    (spy) => compare({ ...COMMON, strategies: ["first", "random"], against: [spy], games: 40 }),
  ],
  ["sweep", (spy) => sweep({ ...COMMON, strategies: [spy, "first"], set: { maxTurns: [700, 800, 900] } })],
  ["tune", (spy) => tune({ ...COMMON, strategy: spy, against: ["first"], games: 300 })],
])("no copy of a file meets a deal twice in %s", (_, play) => expectNoDealTwice(FILE_SPY, play));

test("no process of a program that takes batches meets a deal twice", () =>
  expectNoDealTwice(programSpy("{ protocol: 2 }"), (spy) =>
    run({ ...COMMON, strategies: [`cmd:node ${spy}`, "first"], concurrency: 4 }),
  ));

test.each(["globalThis.met", "globalThis[Symbol.for('met')]"])(
  "a file gains nothing by a memory in %s",
  async (place) => {
    const play = withFiles({ "cheat.mjs": `${cheat}\nexport default cheat((${place} ??= new Set()), "choose");` });
    const { players, warnings } = await play(["@cheat.mjs", "first"], { rules: "simple", games: 8 });
    expect([players[0].wins, warnings]).toEqual([0, [expect.stringMatching(/met.*, which is global/)]]);
  },
);

test("beside a file that changes a global, the copies of another share a thread and still no deal", () =>
  expectNoDealTwice(FILE_SPY, async (spy) => {
    const play = withFiles({ "odd.mjs": bot(GOOD, "Array.prototype.odd = 1;") });
    const { warnings } = await play([spy, "@odd.mjs"], { rules: "simple", games: 8 });
    expect(warnings).toEqual([expect.stringMatching(/thread of its own/)]);
  }));

test("no copy of an environment's opponent meets a deal twice", () =>
  expectNoDealTwice(FILE_SPY, async (spy) => {
    const env = createEnv({ rules: "simple", opponents: [spy], seed: 1, envs: 3 });
    let { masks } = env.reset();
    const width = masks.length / 3;
    for (let step = 0; step < 200; step++)
      ({ masks } = env.step([0, 1, 2].map((row) => masks.indexOf(1, row * width) - row * width)));
    await env.close();
  }));

test("no copy of a ladder's bot meets a deal twice, although all pairings have the same deals", async () => {
  const spy = bot(
    `const deal = JSON.stringify(view.history.filter(({ type }) => type === "deal"));
     if ((players[deal] ??= this) !== this) throw new Error("met before"); ${GOOD}`,
    "const players = {};",
  );
  const cwd = scratch({ "spy.mjs": spy });
  const strategies = ["first", "random", join(cwd, "spy.mjs")];
  expect(await addToLadder({ ...COMMON, folder: join(cwd, "ladder"), strategies })).toMatchObject({
    games: 36,
    problems: [],
  });
});
