// The evidence that tune's defaults find the best parameters, and set a level for a person.
import { describe, expect, test } from "vitest";
import { run, tune } from "../../../dist/src/index.js";
import { SHAPES } from "./shapes.mjs";
import { rateOn, simulateTuning } from "./simulation.js";

const SEEDS = [...Array(200).keys()];

/** Plays its first legal move, but slips into the last one more often the further it is from the best parameters. */
const botOf = ({ params, miss }) => ({
  params,
  create({ params: values, rng }) {
    const slip = 0.15 * Math.min(1, miss(values));
    return { choose: (_, legal) => (rng() < slip ? legal.at(-1) : legal[0]) };
  },
});

describe.each(Object.entries(SHAPES))("%s", (name, shape) => {
  test("is solved to within half a point in 99 simulated tunings of 100", async () => {
    let solved = 0;
    for (const seed of SEEDS)
      solved += Number(rateOn(shape)((await simulateTuning(shape.params, rateOn(shape), seed)).params) > 0.495);
    expect(solved / SEEDS.length).toBeGreaterThanOrEqual(0.99);
  });

  test("is solved to within half a point on real games", async () => {
    const strategy = botOf(shape);
    const { params, start, against, games } = await tune({ strategy, seed: "shapes" });
    const winRateWith = async (values) => {
      let sum = 0;
      for (const opponent of against) {
        const strategies = [{ strategy, params: values }, opponent];
        sum += (await run({ strategies, games: 50_000, seed: "fresh" })).players[0].winRate;
      }
      return sum / against.length;
    };
    const [before, after, best] = [await winRateWith(start), await winRateWith(params), await winRateWith(shape.best)];
    console.log(name, { before, after, best, games });
    expect(best - before).toBeGreaterThan(0.03);
    expect(best - after).toBeLessThan(0.005);
  });
});

test("a level that is tuned for a person's 40% at four seats gives 40% ± 1 on fresh deals", async () => {
  const table = { rules: "sesame", players: 4 };
  const { params, verdict } = await tune({ strategy: "medium", human: "first", target: 0.4, ...table, seed: "level" });
  const strategies = ["first", { strategy: "medium", params }];
  const [{ winRate, ci }] = (await run({ strategies, ...table, games: 200_000, seed: "fresh" })).players;
  console.log({ params, winRate, ci });
  expect(verdict).toBe("on-target");
  expect(ci[0]).toBeGreaterThan(0.39);
  expect(ci[1]).toBeLessThan(0.41);
});
