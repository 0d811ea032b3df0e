// How fast `verify` checks a log, and whether its memory grows with the log.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, namedRules, Referee } from "../../../dist/src/core/index.js";
import { byRules, RULES, resultOf, SCRATCH } from "../running.mjs";

const DIFFERENT_GAMES = 5000;
const PLAYERS = [2, 3, 4];

function loggedGame(rules, number) {
  const rng = createRng(number);
  const referee = Referee.fromSeed(rules, PLAYERS[number % PLAYERS.length], "bench", number);
  const table = () => ({ hands: referee.hands, top: referee.topText, turn: referee.turn });
  const game = { ...table(), steps: [] };
  while (!referee.isOver) {
    const legal = referee.legalMoves();
    const move = legal[0].card ? rng.pick(legal.filter(({ card }) => card)) : legal[0];
    referee.apply(move);
    game.steps.push({ move, ...table() });
  }
  return JSON.stringify({ ...game, winner: referee.winner < 0 ? null : referee.winner });
}

function check(rules, games) {
  const lines = Array.from({ length: DIFFERENT_GAMES }, (_, number) => loggedGame(namedRules(rules), number));
  const path = join(SCRATCH, "games.jsonl");
  writeFileSync(path, "");
  for (let written = 0; written < games; written += DIFFERENT_GAMES) appendFileSync(path, `${lines.join("\n")}\n`);
  return resultOf(`verify "${path}" --rules ${rules}`, "");
}

export const MEASURES = {
  ...byRules((rules) => [`verify, ${rules}`, () => 100_000 / check(rules, 100_000).seconds]),
  "memory to verify 20,000 games": () => check("sesame", 20_000).maxRSS,
  "memory to verify 100,000 games": () => check("sesame", 100_000).maxRSS,
};

export const ROWS = [
  ...RULES.map((rules) => [
    `\`verify\` of a log under \`${rules}\`: thousands of games a processor second`,
    `verify, ${rules}`,
    1000,
  ]),
  [
    "peak memory of `verify` at 100,000 games, times that at 20,000",
    "memory to verify 100,000 games",
    "memory to verify 20,000 games",
  ],
];
