// What a bot remembers must tell it nothing about a deal. The slow tier has the other commands.
import { expect, test } from "vitest";
import { run } from "../../dist/src/index.js";
import { withFiles } from "../support/play-bots.js";
import { COMMON, cheat, expectNoDealTwice, FILE_SPY, programSpy } from "./spies.js";

test("no copy of a file meets a deal twice, in two of three seats and under two rule sets", () =>
  expectNoDealTwice(FILE_SPY, (spy) =>
    run({ ...COMMON, strategies: [spy, "first", spy], rules: "simple,simple+maxTurns=900" }),
  ));

test("no process of a program meets a deal twice", () =>
  expectNoDealTwice(programSpy(undefined), (spy) => run({ ...COMMON, strategies: [`cmd:node ${spy}`, "first"] })));

test.each(["choose", "end"])("an object that learns a deal in %s gains nothing by it", async (when) => {
  const { players, doubts } = await run({
    ...COMMON,
    games: 60,
    strategies: [cheat(new Set(), when), "first", "random"],
  });
  expect(players[0].wins).toBe(0);
  expect(doubts).toEqual([expect.stringMatching(/^cheat remembers .* each game got a deal of its own/)]);
});

test("without duplicate deals it gains nothing under a second rule set, and the first is dealt as ever", async () => {
  const options = { ...COMMON, duplicate: false, rules: "simple,simple+maxTurns=900" };
  const results = await run({ ...options, strategies: [cheat(new Set(), "choose"), "first"] });
  const [honest] = await run({
    ...options,
    strategies: [{ create: () => ({ choose: (_, legal) => legal.at(-1) }) }, "first"],
    rules: "simple,sesame",
  });
  expect(results.map(({ players }) => players[0].wins)).toEqual([0, 0]);
  expect(results[0].turns).toEqual(honest.turns);
});

test("an object that keeps nothing plays the games of the same bot in a file", async () => {
  const create = ({ rng }) => ({ choose: (_, legal) => rng.pick(legal) });
  const play = withFiles({ "mine.mjs": `export default { create: ${create} };` });
  const asObject = await play([{ name: "mine", create }, "first", "saver"], { games: 120 });
  expect(asObject).toEqual(await play(["@mine.mjs", "first", "saver"], { games: 120 }));
  expect(asObject.reproducible).toBe(true);
});

test("an object plays no game twice where no deal repeats", async () => {
  let created = 0;
  const counting = { create: () => ++created && { choose: (_, legal) => legal[0] } };
  await run({ ...COMMON, strategies: [counting, "first"], duplicate: false, games: 20 });
  expect(created).toBe(20);
});
