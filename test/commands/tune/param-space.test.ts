import { expect, test } from "vitest";
import { otherValues, paramsAt, toPoint, zeroParams } from "../../../src/commands/tune/param-space.js";

const SPECS = {
  rate: { default: 0.1, min: 1e-6, max: 1, log: true },
  style: { default: "b", choices: ["a", "b", "c"] },
  depth: { default: 10, min: 1, max: 999, type: "integer", log: true },
  on: { default: false },
};

test("a log scale gives each power of ten the same stretch, and the highest choice is taken", () => {
  expect(paramsAt(SPECS, [0.5, 0.2, 0.1, 0.3, 0.5, 1])).toEqual({ rate: 0.001, style: "c", depth: 31, on: true });
});

test.each([
  { rate: 1e-6, style: "a", depth: 1, on: false },
  { rate: 0.000123, style: "b", depth: 2, on: true },
  { rate: 1, style: "c", depth: 999, on: true },
])("%j comes back from its point", (params) => {
  expect(paramsAt(SPECS, toPoint(SPECS, params))).toEqual(params);
});

test("the other values cover the whole range", () => {
  expect(otherValues({ default: 0, min: 0, max: 10 }, 2.5)).toEqual([
    0, 0.5, 1.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10,
  ]);
  expect([otherValues(SPECS.style, "b"), otherValues(SPECS.on, true)]).toEqual([["a", "c"], [false]]);
});

test("starting from zero leaves a choice alone", () => {
  expect(zeroParams(SPECS)).toEqual({ rate: 1e-6, depth: 1, on: false });
});
