import { expect, test } from "vitest";
import { looksUpTo } from "../../src/commands/shared/plan.js";
import { eloToScore, estimateScore, scoreToElo } from "../../src/stats/elo.js";
import { halfWidth } from "../../src/stats/intervals.js";
import { logLikelihoodRatio, waldBounds } from "../../src/stats/sequential.js";
import { drawFrom, seeded } from "../support/chance.js";
import { effort } from "../support/effort.js";

// The figures in these two tables are from the tests of fastchess.
test.each([
  [[21184, 40708, 21404], 0.5, 2.5, -1.57],
  [[57030, 106593, 57433], 0, 2, -2.59],
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
  [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
])("counts %j between %f and %f Elo give an LLR of %f", (counts, elo0, elo1, llr) => {
  expect(logLikelihoodRatio(counts, elo0, elo1)).toBeCloseTo(llr, 2);
});

test.each([
  [[96, 111, 136], 40.7, 30.43],
  [[34, 54, 63, 64, 75], 55.58, 27.65],
  [[332, 433, 498, 333, 334], -8.64, 10.33],
])("counts %j give %f ± %f Elo", (counts, value, margin) => {
  const elo = scoreToElo(estimateScore(counts), 1000);
  expect([elo.value, halfWidth(elo.ci)]).toEqual([expect.closeTo(value, 2), expect.closeTo(margin, 2)]);
});

test.each([[[0, 0, 0, 0, 50]], [[50, 0, 0, 0, 0]], [[0, 0, 50, 0, 0]]])("counts %j give finite figures", (counts) => {
  const { value, ci } = scoreToElo(estimateScore(counts), 100);
  expect([value, ...ci, logLikelihoodRatio(counts, 0, 5)].every(Number.isFinite)).toBe(true);
});

test.each([
  ["no gain", 0, 0.05, 0.05],
  ["the gain looked for", 30, 0.05, 0.05],
  ["no gain, at other rates", 0, 0.15, 0.02],
])("with %s the test errs about as often as it says", (_, elo, alpha, beta) => {
  const [lower, upper] = waldBounds(alpha, beta);
  const lead = eloToScore(elo) - 0.5;
  const chances = [0.2 - lead, 0, 0.6, 0, 0.2 + lead];
  const rng = seeded(`${elo} ${alpha}`);
  const saysBetter = () => {
    const counts = [0, 0, 0, 0, 0];
    for (const { deals } of looksUpTo(1e9)) {
      for (let deal = 0; deal < deals; deal++) counts[drawFrom(rng, chances)]++;
      const llr = logLikelihoodRatio(counts, 0, 30);
      if (llr <= lower || llr >= upper) return llr >= upper;
    }
  };
  const trials = effort(300, 1500);
  const errors = Array.from({ length: trials }, saysBetter).filter((better) => better !== elo > 0).length / trials;
  const allowed = elo > 0 ? beta : alpha;
  expect(errors).toBeGreaterThan(allowed / 2);
  expect(errors).toBeLessThan(allowed + 2 * Math.sqrt(allowed / trials));
});
