import { expect, test } from "vitest";
import { namedRules } from "../../src/core/rules/settings.js";
import first from "../../strategies/first.js";
import random from "../../strategies/random.js";
import { dealt, rngFor } from "./random-games.js";

const GAMES = 40_000;
const STRATEGIES = { first, random };

/** Within 3.5 standard errors, ours and the reference's together. Its `margin` is half a 95% interval. */
function expectNear(values, [reference, margin]) {
  const mean = values.reduce((sum, value) => sum + value, 0) / GAMES;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (GAMES - 1);
  expect(Math.abs(mean - reference)).toBeLessThan(3.5 * Math.sqrt(variance / GAMES + (margin / 1.96) ** 2));
}

// Two players, the second of them `random`. The figures are from a separate implementation of the same rules.
test.each([
  ["simple", "random", [41.26, 0.07], [0.524, 0.001], [0.5, 0]],
  ["simple", "first", [40.62, 0.06], [0.526, 0.001], [0.519, 0.001]],
  ["sesame", "random", [23.49, 0.03], [0.523, 0.001], [0.5, 0]],
  ["sesame", "first", [19.7, 0.02], [0.525, 0.001], [0.583, 0.001]],
  ["classic", "random", [48.78, 0.1], [0.514, 0.0014], [0.5, 0]],
  ["classic", "first", [38.03, 0.07], [0.515, 0.0014], [0.588, 0.0014]],
  ["classic+opening=number+wildFour=honest", "random", [46.59, 0.09], [0.512, 0.0014], [0.5, 0]],
])("%s with %s gives the reference's turns, starter's wins and wins", (name, strategy, ...reference) => {
  const rules = namedRules(name);
  const state = dealt(rules, 2, 0);
  const views = [0, 1].map((seat) => state.view(seat));
  const players = [STRATEGIES[strategy], random].map(({ create }, seat) => create({ rng: rngFor(seat), rules }));
  const games = Array.from({ length: GAMES }, (_, seed) => {
    dealt(rules, 2, seed, state);
    for (let legal = state.legalMoves(); legal.length > 0; legal = state.legalMoves()) {
      state.apply(players[state.turn].choose(views[state.turn], legal));
    }
    return [state.turns, Number(state.winner === state.starter), Number(state.winner === 0), state.winner];
  });
  expect(games.filter((game) => game[3] < 0)).toEqual([]);
  for (const [column, figure] of reference.entries()) {
    expectNear(
      games.map((game) => game[column]),
      figure,
    );
  }
});
