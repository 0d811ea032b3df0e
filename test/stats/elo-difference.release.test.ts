// The test behind `compare --against`, on made-up deals whose true gain is known.
import { expect, test } from "vitest";
import { looksUpTo } from "../../src/commands/shared/plan.js";
import { BLOCKS } from "../../src/runner/tally/tally.js";
import { ELO_PER_LOG_ODDS, eloToScore } from "../../src/stats/elo.js";
import { pairedEloDifference } from "../../src/stats/elo-difference.js";
import { normalLogLikelihoodRatio, waldBounds } from "../../src/stats/sequential.js";
import { seeded } from "../support/chance.js";

/** Gives a function that plays more deals of two games. `alike` is the share of games in which both have one luck. */
function contest(rng, oldRate, elo, alike) {
  const rates = [eloToScore(ELO_PER_LOG_ODDS * Math.log(oldRate / (1 - oldRate)) + elo), oldRate];
  const sides = [[], []];
  let played = 0;
  return (deals) => {
    for (let game = 0; game < 2 * deals; game++, played++) {
      const [luck, isAlike] = [rng(), rng() < alike];
      for (const [side, blocks] of sides.entries()) {
        const index = (played >> 1) % BLOCKS;
        blocks[index] ??= [0, 0];
        blocks[index][0]++;
        if ((isAlike ? luck : rng()) < rates[side]) blocks[index][1]++;
      }
    }
    return pairedEloDifference(...sides);
  };
}

test.each([
  ["no gain", 0.5, 0, 0.3],
  ["the gain looked for, against a weak field", 0.85, 40, 0.3],
  ["the gain looked for, from a change that seldom matters", 0.6, 40, 1],
])("with %s the verdict is wrong no more often than it says", (name, oldRate, elo, alike) => {
  const [lower, upper] = waldBounds(0.05, 0.05);
  const rng = seeded(name);
  const saysBetter = () => {
    const play = contest(rng, oldRate, elo, alike);
    for (const { deals } of looksUpTo(1e9)) {
      const llr = normalLogLikelihoodRatio(play(deals), 0, 40);
      if (llr <= lower || llr >= upper) return llr >= upper;
    }
  };
  const trials = 300;
  const errors = Array.from({ length: trials }, saysBetter).filter((better) => better !== elo > 0).length / trials;
  expect(errors).toBeLessThan(0.05 + 2 * Math.sqrt(0.05 / trials));
});

test("the interval of the gain covers the truth", () => {
  const rng = seeded("cover");
  const intervals = Array.from({ length: 1000 }, () => contest(rng, 0.7, 30, 0.5)(250).ci);
  const covered = intervals.filter(([low, high]) => low <= 30 && 30 <= high).length / intervals.length;
  expect(Math.abs(covered - 0.95)).toBeLessThan(0.02);
});
