import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/index.js";
import { scratch } from "../support/cli.js";

const PLUS_FIVE = `extends: classic
opening: number
cards: { "+5": { draw: 5 } }
deckChanges: { B+5: 2, G+5: 2, R+5: 2, Y+5: 2 }`;

/** Within 3.5 standard errors, ours and the reference's together. Its `margin` is half a 95% interval. */
function expectNear(value, [low, high], [reference, margin]) {
  expect(Math.abs(value - reference)).toBeLessThan((3.5 / 1.96) * Math.hypot((high - low) / 2, margin));
}

// The figures are from a separate implementation of the same rules.
test.each([
  ["classic+matchTo=500", "first random", 20_000, [580.9, 2.6], [0.503, 0.007], [0.717, 0.006], [0, 0]],
  ["classic+stacking+stackWith=up", "random random random", 200_000, [46.83, 0.11], [0.347, 0.002], [1 / 3, 0], [0, 0]],
  ["sesame+reshuffle=false", "random random", 200_000, [20.67, 0.05], [0.523, 0.002], [0.5, 0], [0.063, 0.001]],
  ["plus-five.yaml", "random random", 200_000, [82.3, 0.3], [0.511, 0.002], [0.5, 0], [0, 0]],
])("%s with %s gives the reference's figures", async (name, players, games, length, starts, wins, stuck) => {
  const rules = name.endsWith(".yaml") ? join(scratch({ [name]: PLUS_FIVE }), name) : name;
  const result = await run({ strategies: players.split(" "), rules, games, seed: "reference" });
  expectNear(result.turns.mean, result.turns.ci, length);
  expectNear(result.starter.winRate, result.starter.ci, starts);
  expectNear(result.players[0].winRate, result.players[0].ci, wins);
  expectNear(result.unfinishedRate.value, result.unfinishedRate.ci, stuck);
});

test.each([
  ["classic+reverseSkips=false+drawSkips=false", 2, [51.28, 0.22], [0.507, 0.003]],
  ["classic+jumpIn", 4, [50.25, 0.14], [0.269, 0.003]],
  ["classic+playSeveral", 2, [35.68, 0.16], [0.518, 0.003]],
  ["classic+drawToMatch+knockOutAt=20", 3, [88.3, 0.5], [0.346, 0.003]],
  ["classic+playOn", 4, [112.3, 0.3], [0.271, 0.003]],
])("%s with %i random players gives the reference's figures", async (rules, players, length, starts) => {
  const result = await run({ strategies: Array(players).fill("random"), rules, games: 240_000, seed: "reference" });
  expectNear(result.turns.mean, result.turns.ci, length);
  expectNear(result.starter.winRate, result.starter.ci, starts);
  expect(result.unfinishedRate.value).toBe(0);
});
