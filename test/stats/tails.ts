// How often each end of an interval misses. Real deals are played once, and stand as the population: its figures are
// the truth, and runs are drawn from it with replacement.

import { makeChunk, NO_OUTPUTS } from "../../src/runner/job.js";
import { mergeBlocks, perFinishedGame, perGame, winSums, winsAgainst } from "../../src/runner/tally/measures.js";
import { addCounts, BLOCKS, WHOLE_SHARE } from "../../src/runner/tally/tally.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { pairedDifference } from "../../src/stats/difference.js";
import { estimateScore } from "../../src/stats/elo.js";
import { estimateMean, estimateRate } from "../../src/stats/intervals.js";
import { squareMatrix } from "../../src/stats/matrix.js";
import { fitRatings } from "../../src/stats/ratings.js";
import { strategies } from "../../strategies/index.js";
import { seeded } from "../support/chance.js";
import { jobOf } from "../support/jobs.js";

function times(length, make) {
  const items = [];
  while (items.length < length) items.push(make());
  return items;
}

const ratioOf = (deals) => deals.reduce((sum, [, y]) => sum + y, 0) / deals.reduce((sum, [x]) => sum + x, 0);

export function sumsOf(deals, unit = undefined) {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  for (const deal of deals) {
    x += deal[0];
    y += deal[1];
    xx += deal[0] * deal[0];
    xy += deal[0] * deal[1];
    yy += deal[1] * deal[1];
  }
  return { n: BigInt(deals.length), x: BigInt(x), y: BigInt(y), xx: BigInt(xx), xy: BigInt(xy), yy: BigInt(yy), unit };
}

/** A tally for each deal. */
export async function playDeals(names, rules, deals, duplicate = true) {
  const [job, executor] = [{ ...jobOf(names, rules), duplicate }, inlineExecutor(strategies)];
  const tallies = [];
  for (let firstDeal = 0; firstDeal < deals; firstDeal++) {
    const chunk = makeChunk(job, { rules: 0, players: [...names.keys()], firstDeal, deals: 1 }, 0, NO_OUTPUTS);
    tallies.push(addCounts(undefined, (await executor.play(chunk, new AbortController().signal)).counts));
  }
  return tallies;
}

/** The shares of runs whose interval lay above the truth, and below it. A run without an interval claims nothing. */
function missesOf(truth, intervalOf, runs) {
  const rng = seeded("tails");
  const intervals = times(runs, () => intervalOf(rng)).filter(Boolean);
  return {
    above: intervals.filter(([low]) => low > truth).length / runs,
    below: intervals.filter(([, high]) => high < truth).length / runs,
  };
}

const FIGURES = {
  "win rate": [estimateRate, (tally) => winSums(tally, 0)],
  "head to head": [estimateRate, (tally) => winsAgainst(tally, 0, 1)],
  "the starter's wins": [estimateRate, (tally) => perFinishedGame(tally, tally.places[0])],
  "unfinished games": [estimateRate, (tally) => perGame(tally, tally.unfinished)],
  turns: [estimateMean, (tally) => perFinishedGame(tally, tally.turns)],
  "cards drawn": [estimateMean, (tally) => perGame(tally, tally.players[0].drawn)],
  points: [estimateMean, (tally) => perGame(tally, tally.players[0].points)],
};

const pairOf = ({ x, y }) => [Number(x), Number(y)];

/** By figure of one table. */
export function tableMisses(tallies, deals, runs) {
  return Object.entries(FIGURES).map(([figure, [estimate, measure]]) => {
    const [population, { unit }] = [tallies.map(measure).map(pairOf), measure(tallies[0])];
    const intervalOf = (rng) => {
      const sums = sumsOf(
        times(deals, () => rng.pick(population)),
        unit,
      );
      return sums.x > 0n && estimate(sums).ci;
    };
    return { figure, ...missesOf(ratioOf(population), intervalOf, runs) };
  });
}

/** Between two tables that played the same deals. */
export function differenceMisses(tallies, baseTallies, deals, runs) {
  const asBlock = (tally) =>
    mergeBlocks({
      blocks: [
        { games: tally.games, share: tally.players[0].share, finished: tally.finished.sum, turns: tally.turns.sum },
      ],
    });
  return ["wins", "turns"].map((figure) => {
    const sides = [tallies, baseTallies].map((side) => side.map((tally) => asBlock(tally)[figure][0]));
    const intervalOf = (rng) => {
      const blocks = sides.map(() => times(Math.min(deals, BLOCKS), () => [0, 0]));
      for (let deal = 0; deal < deals; deal++) {
        const drawn = rng.int(tallies.length);
        for (let side = 0; side < 2; side++) {
          blocks[side][deal % BLOCKS][0] += sides[side][drawn][0];
          blocks[side][deal % BLOCKS][1] += sides[side][drawn][1];
        }
      }
      return pairedDifference(...blocks)?.ci;
    };
    return { figure: `change in ${figure}`, ...missesOf(ratioOf(sides[0]) - ratioOf(sides[1]), intervalOf, runs) };
  });
}

/** Of `compare`, whose deals have these five scores with these weights. */
export function scoreMisses(weights, deals, runs) {
  const population = weights.flatMap((weight, score) => Array(weight).fill(score));
  const intervalOf = (rng) => {
    const counts = weights.map(() => 0);
    for (let deal = 0; deal < deals; deal++) counts[rng.pick(population)]++;
    return estimateScore(counts).ci;
  };
  return [{ figure: "score", ...missesOf(ratioOf(population.map((score) => [4, score])), intervalOf, runs) }];
}

/** `shares` has a row of the players' wins for each deal. */
function ratedTable(players, shares) {
  const deals = shares.length;
  const wins = players.map((_, seat) => shares.reduce((sum, row) => sum + row[seat], 0));
  const scatter = (a, b) => deals * shares.reduce((sum, row) => sum + row[a] * row[b], 0) - wins[a] * wins[b];
  return {
    players,
    wins,
    deals,
    covariance: squareMatrix(players.length, (a, b) => scatter(a, b) / Math.max(1, deals - 1)),
  };
}

export const sharesOf = (tallies) =>
  tallies.map(({ players }) => players.map(({ share }) => Number(share) / WHOLE_SHARE));

/** Of the first player's rating, against the last and against the mean. `tables` are `{players, shares}`. */
export function ratingMisses(tables, count, deals, runs) {
  return [count - 1, undefined].map((anchor) => {
    const rate = (played) => fitRatings(played, count, anchor).elo[0];
    const endless = tables
      .map(({ players, shares }) => ratedTable(players, shares))
      .map((table) => ({ ...table, wins: table.wins.map((won) => (won * 1e9) / table.deals) }));
    const intervalOf = (rng) =>
      rate(
        tables.map(({ players, shares }) =>
          ratedTable(
            players,
            times(deals, () => rng.pick(shares)),
          ),
        ),
      ).ci;
    const figure = anchor === undefined ? "rating against the mean" : "rating against a player";
    return { figure, ...missesOf(rate(endless).value, intervalOf, runs) };
  });
}

/** The figures that miss more than 2.5% of the time on one side, by more than three standard errors of the simulation. */
export function tooOften(misses, runs) {
  const most = 0.025 + 3 * Math.sqrt((0.025 * 0.975) / runs);
  return misses.filter(({ above, below }) => Math.max(above, below) > most);
}
