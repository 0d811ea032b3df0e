// The sequential test on deals that are drawn again and again from a pool of real ones, whose true gain is thus known.
import { describe, expect, test } from "vitest";
import { run } from "../../../dist/src/index.js";
import { againstField, headToHead } from "../../../src/commands/compare/contest.js";
import { looksUpTo } from "../../../src/commands/shared/plan.js";
import { BLOCKS, WHOLE_SHARE } from "../../../src/runner/tally/tally.js";
import { waldBounds } from "../../../src/stats/sequential.js";
import { seeded } from "../../support/chance.js";
import { effort } from "../../support/effort.js";

const DEALS = effort(200, 1500);
const TRIALS = effort(60, 600);
const [LOWER, UPPER] = waldBounds(0.05, 0.05);
const ENTRANTS = ["new", "old", "opponent"].map((label) => ({ label }));

/** For each deal, the games that the first strategy wins at a table full of the second. */
async function realDeals(strategies, players) {
  const wins = Array(DEALS).fill(0);
  const onGame = ({ deal, winner }) => (wins[deal] += Number(winner === "own"));
  await run({ strategies, players, rules: "classic", games: DEALS * players, seed: 1, workers: 1, onGame });
  return wins;
}

function eloOf(wins, players) {
  const rate = wins.reduce((sum, won) => sum + won) / (DEALS * players);
  return 400 * Math.log10(((players - 1) * rate) / (1 - rate));
}

function saysBetter(contest, pools, players, [elo0, elo1], rng) {
  const parts = players * (players - 1);
  const tallies = pools.map(() => ({ scores: Array(parts * players + 1).fill(0), blocks: [] }));
  for (const { firstDeal, deals } of looksUpTo(1e9)) {
    for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
      const drawn = Math.floor(rng() * DEALS);
      for (const [table, { scores, blocks }] of tallies.entries()) {
        scores[parts * pools[table][drawn]]++;
        blocks[deal % BLOCKS] ??= { games: 0, share: 0, finished: 0, turns: 0 };
        blocks[deal % BLOCKS].games += players;
        blocks[deal % BLOCKS].share += WHOLE_SHARE * pools[table][drawn];
      }
    }
    const llr = contest.evidenceIn(tallies, elo0, elo1);
    if (llr <= LOWER || llr >= UPPER) return llr >= UPPER;
  }
}

describe.each(effort([4], [2, 3, 4, 10]))("at %i seats", (players) => {
  test.each([
    ["head to head", headToHead, ["own=saver"], "first"],
    ["against a field", againstField, ["own=saver", "own=first"], "random"],
  ])("%s, either verdict is wrong about one time in twenty", async (name, makeContest, own, others) => {
    const pools = [];
    for (const strategy of own) pools.push(await realDeals([strategy, others], players));
    const gain = eloOf(pools[0], players) - (pools[1] ? eloOf(pools[1], players) : 0);
    const contest = makeContest(ENTRANTS, players);
    const rng = seeded(`${name} ${players}`);
    const share = (bounds, verdict) =>
      Array.from({ length: TRIALS }, () => saysBetter(contest, pools, players, bounds, rng)).filter(
        (said) => said === verdict,
      ).length / TRIALS;
    for (const gap of effort([60], [30, 100])) {
      const errors = [share([gain, gain + gap], true), share([gain - gap, gain], false)];
      if (effort(false, true)) console.log(players, name, gap, ...errors);
      expect(Math.max(...errors)).toBeLessThan(0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / TRIALS));
    }
  });
});
