// Whether taking luck out ranks people better than their wins do, and whether estimated advice is near the truth.
import { join } from "node:path";
import { expect, test } from "vitest";
import { following } from "../../../dist/src/commands/analyze/advice/vocabulary.js";
import { standingsIn } from "../../../dist/src/commands/analyze/standings.js";
import { readLogGames } from "../../../dist/src/commands/verify/log/records.js";
import { namedRules, Referee } from "../../../dist/src/core/index.js";
import { luckInGame } from "../../../dist/src/facts/luck.js";
import { analyze, createPlayer, createRng, run, tournament } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";
import { writeLog } from "./games.js";

const CLUB = { Ann: "heuristic", Bo: "first", Cy: "random", Di: "easy" };
const [POOL, LOGS, GAMES] = [2000, 1000, 200];

// Luck is the costly part, so it is measured once in a long log, and the logs of 200 games are drawn from that.
test("from a log of 200 games, the ratings rank four people rightly more often than their wins do", async () => {
  const path = join(scratch(), "club.jsonl");
  writeLog(path, CLUB, { rules: "sesame", games: POOL, seed: "1" });
  const pool = Array.from(
    readLogGames(path, namedRules("sesame"), () => {}),
    (game) => {
      const { rules, record } = game;
      return { game, luck: luckInGame(Referee.fromStart(rules, record), record.moves, record.deal) };
    },
  );
  const strategies = Object.entries(CLUB).map((entry) => entry.join("="));
  const { standings } = await tournament({
    strategies,
    rules: "sesame",
    players: 4,
    games: 40_000,
    seed: 1,
    workers: 1,
  });
  console.log(standings.map(({ strategy, winRate }) => [strategy, winRate]));
  const rng = createRng(1);
  const right = { winRate: 0, rating: 0 };
  for (let log = 0; log < LOGS; log++) {
    const drawn = new Set();
    while (drawn.size < GAMES) drawn.add(rng.pick(pool));
    const found = standingsIn([...drawn]);
    for (const figure of Object.keys(right)) {
      // Ties are broken by chance.
      const values = standings.map(({ strategy }) => found.get(strategy)[figure].value + 1e-9 * rng());
      right[figure] += Number(values.every((value, place) => place === 0 || value < values[place - 1])) / LOGS;
    }
  }
  console.log(right);
  expect(right.rating).toBeGreaterThan(right.winRate + 0.05);
});

test("the advice that is estimated for a person gains about that much when it is followed", async () => {
  const path = join(scratch(), "club.jsonl");
  writeLog(path, { Ann: "random", Bo: "first" }, { rules: "classic", games: 800, seed: "2" });
  const [{ advice }] = (await analyze({ path, player: "Ann", judge: "first", samples: 4, worst: 0, workers: 1 }))
    .players;
  const winRate = async (rules) => {
    const advised = { name: "Ann", create: (context) => following(rules, createPlayer("random", context)) };
    return (await run({ strategies: [advised, "first"], rules: "classic", games: 20_000, seed: 1 })).players[0].winRate;
  };
  const base = await winRate([]);
  expect(advice.length).toBeGreaterThan(1);
  for (const rule of advice) {
    const gain = (await winRate([rule])) - base;
    console.log(rule.prefer, rule.gain.value, ...rule.gain.ci, gain);
    expect(gain).toBeGreaterThan(0);
    expect(Math.abs(gain - rule.gain.value)).toBeLessThan(rule.gain.ci[1] - rule.gain.ci[0]);
  }
});
