// Simulated tunings. search.release.test.ts repeats them many times, and on real games.
import { describe, expect, test } from "vitest";
import { SHAPES } from "./shapes.mjs";
import { rateOn, simulateTuning } from "./simulation.js";

const UNIT = { default: 0.5, min: 0, max: 1 };
/** To within a point. */
const near = (rate) => expect.closeTo(rate, 1.7);
const tuneShape = (name, options) => simulateTuning(SHAPES[name].params, rateOn(SHAPES[name]), 1, options);

test.each(Object.keys(SHAPES))("with the defaults, %s ends within half a point of the best", async (name) => {
  const { params, ending } = await tuneShape(name);
  expect(rateOn(SHAPES[name])(params)).toBeGreaterThan(0.495);
  expect(ending.state).toBe("finished");
});

test("the effects single out the parameters that matter, and hold their true sizes", async () => {
  const shape = SHAPES["three that matter among sixteen"];
  const { effects, found } = await tuneShape("three that matter among sixteen", { confirm: 400_000 });
  expect(Object.keys(effects).filter((name) => effects[name].isClear)).toEqual(["a", "b", "c"]);
  const truth = rateOn(shape)(found) - rateOn(shape)({ ...found, a: shape.params.a.default });
  expect(effects.a.ci[0]).toBeLessThan(truth);
  expect(effects.a.ci[1]).toBeGreaterThan(truth);
});

test("a search that is cut short says so, and one that goes on from its values gets further", async () => {
  const rate = rateOn(SHAPES["a ridge"]);
  const short = await tuneShape("a ridge", { generations: 4 });
  expect(short.ending.state).toBe("improving");
  const longer = await tuneShape("a ridge", { generations: 4, start: short.params });
  expect(rate(longer.params)).toBeGreaterThan(rate(short.params) + 0.01);
});

test("too few games never count as having finished", async () => {
  const { ending } = await simulateTuning({ x: UNIT }, () => 0.5, 1, { games: 40 });
  expect(ending.state).toBe("unclear");
});

test("a better value that the search never came near is found and taken", async () => {
  const rate = ({ x }) => (x > 0.85 ? 0.524 : 0.5 - 0.2 * x);
  const { params, history, confirmation } = await simulateTuning({ x: { ...UNIT, default: 0 } }, rate, 1);
  expect(history.at(-1).params.x).toBeLessThan(0.2);
  expect([rate(params), confirmation.after.value]).toEqual([0.524, expect.closeTo(0.524, 2)]);
});

describe("a target", () => {
  const slope = ({ x, y }) => 0.2 + 0.2 * x + 0.1 * y;
  const aim = (target, options) => simulateTuning({ x: UNIT, y: UNIT }, slope, 1, { target, ...options });

  test.each([0.1, 0.6])("of %f is out of reach, and both ends of the range are given", async (target) => {
    const { verdict, reach } = await aim(target);
    expect([verdict, reach.lowest.value, reach.highest.value]).toEqual(["out-of-reach", near(0.2), near(0.5)]);
  });

  test("that a short search falls short of is still reached", async () => {
    const { verdict, params, reach } = await aim(0.49, { generations: 1, population: 4 });
    expect([verdict, slope(params), reach]).toEqual(["on-target", expect.closeTo(0.49, 2), undefined]);
  });

  test("between two steps has the range around it", async () => {
    const step = ({ on }) => (on ? 0.6 : 0.3);
    expect(await simulateTuning({ on: { default: false } }, step, 1, { target: 0.4 })).toMatchObject({
      verdict: "out-of-reach",
      params: { on: false },
      reach: { lowest: { value: expect.closeTo(0.3, 2) }, highest: { value: expect.closeTo(0.6, 2) } },
    });
  });
});
