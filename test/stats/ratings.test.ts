import { expect, test } from "vitest";
import { Optimiser } from "../../src/stats/cma.js";
import { squareMatrix } from "../../src/stats/matrix.js";
import { fitRatings } from "../../src/stats/ratings.js";
import { drawFrom, seeded } from "../support/chance.js";

const PLANTED = [0, 60, -150, 300, 70];
const subsets = (size) =>
  Array.from({ length: 32 }, (_, bits) => [...PLANTED.keys()].filter((player) => bits & (1 << player))).filter(
    ({ length }) => length === size,
  );

/** Each deal's two games go to the same player, so counting games as independent would give intervals too narrow. */
function playTable(rng, players, deals) {
  const strengths = players.map((player) => 10 ** (PLANTED[player] / 400));
  const chances = strengths.map((strength) => strength / strengths.reduce((sum, other) => sum + other));
  const wins = players.map(() => 0);
  for (let deal = 0; deal < deals; deal++) wins[drawFrom(rng, chances)] += 2;
  const covariance = squareMatrix(
    players.length,
    (row, column) => 2 * wins[row] * Number(row === column) - (wins[row] * wins[column]) / deals,
  );
  return { players, wins, covariance, deals };
}

test.each([2, 3, 4])(
  "ratings from tables of %i recover planted strengths, 93-97% of the time within their intervals",
  (size) => {
    const rng = seeded(size);
    const fits = Array.from(
      { length: 400 },
      () =>
        fitRatings(
          subsets(size).map((players) => playTable(rng, players, 300)),
          5,
          0,
        ).elo,
    );
    const covered = fits.flatMap((elo) =>
      elo.slice(1).filter(({ ci }, index) => ci[0] <= PLANTED[index + 1] && PLANTED[index + 1] <= ci[1]),
    );
    expect(covered.length / 1600).toBeGreaterThan(0.93);
    expect(covered.length / 1600).toBeLessThan(0.97);
    for (const [player, planted] of PLANTED.entries()) {
      expect(Math.abs(fits.reduce((sum, elo) => sum + elo[player].value, 0) / fits.length - planted)).toBeLessThan(4);
    }
  },
);

test("close neighbours are not separated, and distant ones are", () => {
  const rng = seeded("neighbours");
  const { separates } = fitRatings(
    subsets(2).map((players) => playTable(rng, players, 200)),
    5,
  );
  expect([separates(4, 1), separates(3, 4), separates(0, 2)]).toEqual([false, true, true]);
});

test("winning or losing everything gives finite ratings in the right order", () => {
  const swept = (players) => ({ players, wins: [1e12, 0], covariance: squareMatrix(2), deals: 5e11 });
  const { elo } = fitRatings(
    [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(swept),
    3,
  );
  expect(elo.flatMap(({ value, ci }) => [value, ...ci]).every(Number.isFinite)).toBe(true);
  expect(elo[0].value > elo[1].value && elo[1].value > elo[2].value).toBe(true);
});

test("the optimiser climbs a noisy ridge, and onto a bound", () => {
  const rng = seeded("ridge");
  const optimiser = new Optimiser([0.5, 0.5, 0.5], 0.2, 20, rng);
  const height = ([x, y, z]) => -((x + y - 0.9) ** 2) - 20 * (x - y - 0.5) ** 2 - z + 0.002 * rng();
  for (let generation = 0; generation < 40; generation++) optimiser.learn(optimiser.sample().map(height));
  expect(optimiser.centre).toEqual([expect.closeTo(0.7, 1), expect.closeTo(0.2, 1), 0]);
});

test("the optimiser goes on where its samples have closed in on a line", () => {
  const optimiser = new Optimiser([0.3, 0.3, 0.3], 0.2, 100, seeded("line"));
  for (let generation = 0; generation < 150; generation++)
    optimiser.learn(optimiser.sample().map(([x, y]) => -Math.abs(x - y)));
  const [x, y] = optimiser.centre;
  expect(x).toBeCloseTo(y, 3);
});
