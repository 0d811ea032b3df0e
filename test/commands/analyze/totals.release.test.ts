// Whether the figures of an analysis are true: each is held against what `run` or a new deal measures.
import { join } from "node:path";
import { expect, test } from "vitest";
import { following } from "../../../dist/src/commands/analyze/advice/vocabulary.js";
import { analyze, createPlayer, run } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";

const ONE = { workers: 1 };
const covers = ({ ci }, truth) => ci[0] <= truth && truth <= ci[1];
const percent = ({ value, ci }) => [value, ...ci].map((part) => (100 * part).toFixed(1)).join(" ");

/** `games` count seats at the table, so that every table costs about as much. */
async function resultOf(strategy, { rules, opponent, players = 2 }, games, more = {}) {
  const strategies = [typeof strategy === "string" ? `it=${strategy}` : strategy, opponent];
  return run({ ...ONE, strategies, rules, players, games, seed: "truth", ...more });
}
const winRate = async (...args) => (await resultOf(...args)).players[0].winRate;

async function analysisOf(table, games, seed, more) {
  const out = join(scratch(), "run");
  await resultOf(table.player, table, games, { seed, out, record: true });
  return (await analyze({ ...ONE, path: out, player: "it", games, worst: 0, seed, ...more })).players[0];
}

/** Gives how many of the analyses cover the gap. Their mean must agree with it too, which is the sharper test. */
async function check(table, { repeats, games, truthGames, ...more }) {
  const gap =
    (await winRate(more.judge ?? "learned", table, truthGames)) - (await winRate(table.player, table, truthGames));
  const losses = [];
  for (let seed = 0; seed < repeats; seed++) losses.push((await analysisOf(table, games, seed, more)).lossPerGame);
  const mean = (figure) => losses.reduce((sum, loss) => sum + figure(loss), 0) / repeats;
  const [value, margin] = [mean(({ value }) => value), mean(({ ci }) => (ci[1] - ci[0]) / 2) / Math.sqrt(repeats)];
  const covered = losses.filter((loss) => covers(loss, gap)).length;
  console.log(
    Object.values(table).join(" "),
    `gap ${(100 * gap).toFixed(1)}, loss`,
    percent({ value, ci: [value - margin, value + margin] }),
    `${covered}/${repeats}`,
  );
  expect(Math.abs(value - gap)).toBeLessThan(1.5 * Math.hypot(margin, 1.4 / Math.sqrt(truthGames)));
  return covered;
}

const TABLES = [
  ["simple", "random", "first", 2],
  ["simple", "first", "heuristic", 2],
  ["simple", "random", "first", 4],
  ["simple", "saver", "blocker", 4],
  ["sesame", "random", "learned", 2],
  ["sesame", "easy", "medium", 2],
  ["sesame", "first", "heuristic", 4],
  ["sesame", "blocker", "random", 4],
  ["classic", "saver", "heuristic", 2],
  ["classic", "heuristic", "learned", 2],
  ["classic", "random", "saver", 4],
  ["classic", "medium", "first", 4],
].map(([rules, player, opponent, players]) => ({ rules, player, opponent, players }));

test("at a dozen tables, the total's interval covers the gap to the judge about 95% of the time", async () => {
  let covered = 0;
  for (const table of TABLES) covered += await check(table, { repeats: 6, games: 60, truthGames: 6000, samples: 2 });
  expect(covered).toBeGreaterThanOrEqual(0.88 * 6 * TABLES.length);
});

test("in the long games of heuristic against learned under simple, the total is clear", async () => {
  const table = { rules: "simple", player: "heuristic", opponent: "learned" };
  const { lossPerGame, kinds } = await analysisOf(table, 30, 1, { samples: 1 });
  const gap = 0.5 - (await winRate("heuristic", table, 1000));
  console.log(`gap ${(100 * gap).toFixed(1)}, loss`, percent(lossPerGame));
  expect([covers(lossPerGame, gap), lossPerGame.ci[0] > 0.2]).toEqual([true, true]);
  expect(kinds.reduce((sum, { loss }) => sum + loss, 0)).toBeCloseTo(lossPerGame.value);
});

test.each([
  ["classic+jumpIn", 4],
  ["classic+playSeveral", 2],
  ["classic+drawToMatch+knockOutAt=15", 3],
  ["sesame+playOn", 4],
  ["classic+jumpIn+playSeveral+playOn+knockOutAt=12+stacking+sevenZero+unoCaught=50", 4],
])("under %s the total is the gap", async (rules, players) => {
  const table = { rules, player: "easy", opponent: "first", players };
  await check(table, { repeats: 1, games: 400, truthGames: 20_000, samples: 4, judge: "heuristic" });
});

test("in a match, the losses are the gaps in hands and in matches", async () => {
  const table = { rules: "classic+matchTo=300", player: "random", opponent: "first" };
  const measure = async (strategy) => {
    const { players, facts } = await resultOf(strategy, table, 2000, { facts: "hands_won,hands" });
    const mean = (name) => facts.find(({ fact, strategy }) => fact === name && (strategy ?? "it") === "it").mean;
    return [mean("hands_won") / mean("hands"), players[0].winRate];
  };
  const [judge, own] = [await measure("learned"), await measure("random")];
  const { lossPerHand, lossPerGame } = await analysisOf(table, 60, 1, { samples: 4 });
  console.log(judge[0] - own[0], percent(lossPerHand), judge[1] - own[1], percent(lossPerGame));
  expect([covers(lossPerHand, judge[0] - own[0]), covers(lossPerGame, judge[1] - own[1])]).toEqual([true, true]);
  expect(Math.min(lossPerHand.ci[0], lossPerGame.ci[0])).toBeGreaterThan(0.1);
});

test.each(["first", "heuristic"])(
  "the advice for random closes 40% of its gap to the judge, against %s",
  async (opponent) => {
    const table = { rules: "classic", player: "random", opponent };
    const { advice, adviceTogether } = await analysisOf(table, 100, 1, {});
    const advised = { name: "it", create: (context) => following(advice, createPlayer("random", context)) };
    const [own, judge] = [await winRate("random", table, 40_000), await winRate("learned", table, 8000)];
    const gain = (await winRate(advised, table, 40_000)) - own;
    console.log(
      advice.map(({ when, prefer, gain }) => `${when}: ${prefer} ${percent(gain)}`),
      percent(adviceTogether),
      gain,
      judge - own,
    );
    expect(gain / (judge - own)).toBeGreaterThan(0.4);
    expect(Math.abs(adviceTogether.value - gain)).toBeLessThan(0.02);
  },
);

test("the chances of a game's chart come true against the players that they assume", async () => {
  const out = join(scratch(), "run");
  const table = { rules: "classic", opponent: "first" };
  await resultOf("heuristic", table, 150, { out, record: true, duplicate: false });
  const bins = [0, 1, 2].map(() => []);
  for (let game = 0; game < 150; game++) {
    const options = { ...ONE, path: join(out, "games.jsonl"), player: "it", judge: "heuristic", samples: 30, worst: 0 };
    const { moves, winner } = await analyze({ ...options, game });
    const mean = (figures) => figures.reduce((sum, figure) => sum + figure) / figures.length;
    for (const [index, bin] of bins.entries()) {
      const errors = moves
        .filter(({ chance }) => Math.min(2, Math.floor(3 * chance.value)) === index)
        .map(({ chance }) => Number(winner === "it") - chance.value);
      if (errors.length > 0) bin.push([errors.length, mean(errors) * errors.length]);
    }
  }
  for (const bin of bins) {
    const [count, total] = [0, 1].map((part) => bin.reduce((sum, game) => sum + game[part], 0));
    const error = Math.hypot(...bin.map(([moves, sum]) => sum - (moves * total) / count)) / count;
    console.log(count, total / count, error);
    expect(Math.abs(total / count)).toBeLessThan(3 * error);
  }
});
