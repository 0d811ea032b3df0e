// The evidence for --adjust-luck, on real games.
import { describe, expect, test } from "vitest";
import { againstField, headToHead } from "../../dist/src/commands/compare/contest.js";
import { looksUpTo } from "../../dist/src/commands/shared/plan.js";
import { BLOCKS, WHOLE_SHARE } from "../../dist/src/runner/tally/tally.js";
import { withoutLuck } from "../../dist/src/stats/luck.js";
import { waldBounds } from "../../dist/src/stats/sequential.js";
import { seeded } from "../support/chance.js";
import { luckyDeals } from "./lucky-games.js";

const [WINS, LUCK] = [1, 2];
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const part = (blocks, index) => blocks.map((block) => block[index]);

function variance(values) {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}

/** Checks that luck has a mean of zero, and gives the share of the variance that is left without it. */
function varianceLeft(title, blocks) {
  const luck = part(blocks, LUCK).map((sum) => sum / blocks[0][0]);
  const error = Math.sqrt(variance(luck) / luck.length);
  const left = variance(part(withoutLuck([blocks])[0], WINS)) / variance(part(blocks, WINS));
  console.log(title, { winRate: mean(part(blocks, WINS)) / blocks[0][0], luck: mean(luck), error, left });
  expect(Math.abs(mean(luck))).toBeLessThan(3 * error);
  return left;
}

test.each([
  ["sesame", "heuristic learned", 500],
  ["sesame", "saver first", 500],
  ["sesame", "heuristic first first first", 150],
  ["classic", "heuristic learned", 500],
  ["classic", "saver first", 400],
])("under %s, %s are left with at most 0.65 of the variance of duplicate deals", async (rules, names, deals) => {
  expect(varianceLeft(`${rules} ${names}`, await luckyDeals(names.split(" "), rules, deals))).toBeLessThan(0.65);
});

test.each([
  ["simple", "heuristic first", {}],
  ["sesame", "heuristic:forgetUno=0.5 random random", { handSize: 3, unoCaught: 50, playOn: true }],
  ["classic", "heuristic random", { handSize: 2, matchTo: 40, stacking: true, sevenZero: true }],
])("under %s, the luck of %s with %j has a mean of zero, and does no harm", async (rules, names, set) => {
  expect(varianceLeft(`${rules} ${names}`, await luckyDeals(names.split(" "), rules, 120, set))).toBeLessThan(1.05);
});

// Deals are drawn again and again from a pool of real ones, whose true gain is thus known.
describe.each([2, 4])("compare at %i seats", (seats) => {
  const TRIALS = 300;
  const GAP = 30;
  const [LOWER, UPPER] = waldBounds(0.05, 0.05);
  const ENTRANTS = ["new", "old", "opponent"].map((label) => ({ label }));

  async function poolOf(own, other) {
    const blocks = await luckyDeals([own, ...Array(seats - 1).fill(other)], "sesame", 400 / seats);
    const centre = mean(part(blocks, LUCK));
    return blocks.map(([, wins, luck]) => [wins, luck - centre].map((amount) => amount * WHOLE_SHARE));
  }

  function saysBetter(contest, pools, [elo0, elo1], rng) {
    const tallies = pools.map(() => ({ luck: [] }));
    for (const { firstDeal, deals } of looksUpTo(1e9)) {
      for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
        const drawn = Math.floor(rng() * pools[0].length);
        for (const [table, { luck: blocks }] of tallies.entries()) {
          blocks[deal % BLOCKS] ??= { games: 0, shares: [0], luck: [0] };
          blocks[deal % BLOCKS].games += seats;
          blocks[deal % BLOCKS].shares[0] += pools[table][drawn][0];
          blocks[deal % BLOCKS].luck[0] += pools[table][drawn][1];
        }
      }
      const llr = contest.evidenceIn(tallies, elo0, elo1);
      if (llr <= LOWER || llr >= UPPER) return llr >= UPPER;
    }
  }

  test.each([
    ["head to head", headToHead, ["heuristic"], "first"],
    ["against a field", againstField, ["heuristic", "first"], "random"],
  ])("%s, either verdict is wrong about one time in twenty", async (name, makeContest, own, other) => {
    const pools = await Promise.all(own.map((strategy) => poolOf(strategy, other)));
    const [elo, oldElo = 0] = pools.map((pool) => {
      const rate = mean(part(pool, 0)) / WHOLE_SHARE / seats;
      return 400 * Math.log10(((seats - 1) * rate) / (1 - rate));
    });
    const [gain, contest, rng] = [elo - oldElo, makeContest(ENTRANTS, seats), seeded(`${name} ${seats}`)];
    const share = (bounds, verdict) =>
      mean(Array.from({ length: TRIALS }, () => saysBetter(contest, pools, bounds, rng) === verdict));
    const errors = [share([gain, gain + GAP], true), share([gain - GAP, gain], false)];
    console.log(seats, name, ...errors);
    expect(Math.max(...errors)).toBeLessThan(0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / TRIALS));
  });
});
