import { expect, test } from "vitest";
import { sweep } from "../../../dist/src/index.js";
import { sweepFindings } from "../../../src/commands/sweep/report-findings.js";
import { effort } from "../../support/effort.js";

const VALUES = [...Array(effort(4, 10)).keys()];
const SPEC = { default: 0, min: 0, max: 9 };

/** It plays a card at random. Its parameters choose other random numbers, and change nothing else. */
const strategy = {
  params: { a: SPEC, b: SPEC },
  create: ({ rng, params }) => ({
    choose(_, legal) {
      const plays = legal.filter(({ card }) => card);
      const luck = (rng() * (1 + 10 * params.a + params.b) * 101) % 1;
      return plays[Math.floor(luck * plays.length)] ?? legal.at(-1);
    },
  }),
};

test("a grid in which nothing changes names a difference in at most one run in twenty", async () => {
  const runs = effort(3, 100);
  const strategies = [{ strategy, params: { a: VALUES, b: VALUES } }, "first"];
  const found = { named: 0, uncorrected: 0 };
  for (let seed = 1; seed <= runs; seed++) {
    const options = { strategies, rules: "sesame", games: effort(60, 100), facts: ["max_deficit"], seed };
    const result = await sweep(options);
    const { changes } = result;
    const isNamed = sweepFindings(result, changes).some((finding) => !/nothing clearly/i.test(finding));
    expect(changes.some(({ clear }) => clear)).toBe(isNamed);
    found.named += Number(isNamed);
    found.uncorrected += Number(changes.some(({ ci }) => ci[0] * ci[1] > 0));
  }
  if (effort(false, true)) console.log(runs, found);
  expect(found.named).toBeLessThanOrEqual(runs / 20);
  expect(found.uncorrected).toBeGreaterThan(runs / 4);
});
