// How fast `verify` checks a log, beside JSON.parse on the same lines, and whether its memory grows with the log.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRng, namedRules, Referee } from "../../dist/src/core/index.js";
import { verify } from "../../dist/src/index.js";

const DIFFERENT_GAMES = 5000;
const SIZES = [20_000, 100_000];
const PLAYERS = [2, 3, 4];

const cpuSeconds = (since) => Object.values(process.cpuUsage(since)).reduce((sum, time) => sum + time) / 1e6;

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

/** Each log is checked by a process of its own, so that the peak is that log's. */
async function measure(source, rules) {
  const since = process.cpuUsage();
  const { games, differing } = await verify({ source, rules });
  if (differing > 0) throw new Error("our own games differ");
  console.log(JSON.stringify({ speed: games / cpuSeconds(since), megabytes: process.resourceUsage().maxRSS / 1024 }));
}

function report(name, folder) {
  const lines = Array.from({ length: DIFFERENT_GAMES }, (_, number) => loggedGame(namedRules(name), number));
  const since = process.cpuUsage();
  for (const line of lines) JSON.parse(line);
  const parsing = DIFFERENT_GAMES / cpuSeconds(since);
  const path = join(folder, "games.jsonl");
  const [short, long] = SIZES.map((games) => {
    writeFileSync(path, "");
    for (let written = 0; written < games; written += DIFFERENT_GAMES) appendFileSync(path, `${lines.join("\n")}\n`);
    return JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), path, name]));
  });
  const size = Math.round(statSync(path).size / 1e6);
  console.log(
    `verify, ${name} (${size} MB): ${Math.round(long.speed)} games a CPU-second, ${(long.speed / parsing).toFixed(2)} of JSON.parse alone; ` +
      `peak memory ${Math.round(long.megabytes)} MB, ${(long.megabytes / short.megabytes).toFixed(2)} of that for a fifth of the games`,
  );
}

if (process.argv.length > 2) {
  await measure(...process.argv.slice(2));
} else {
  const folder = mkdtempSync(join(tmpdir(), "uno-arena-bench-"));
  try {
    for (const name of ["simple", "sesame", "classic"]) report(name, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
