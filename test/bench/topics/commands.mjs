// What threads, files, the queue and starting up cost.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../../support/ports.mjs";
import { BIN, has, node, OUT, ROOT, resultOf, soloRate, turnRate, wordsOf } from "../running.mjs";

/** The coordinator's processor time for one chunk. Each table of a tournament of two-game pairings is one chunk. */
async function queueMilliseconds() {
  if (!has("redis-server")) return "no redis-server";
  const port = await freePort();
  const queue = `--queue redis://127.0.0.1:${port}`;
  const redis = spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", ""], { stdio: "ignore" });
  await setTimeout(500);
  const worker = spawn(process.execPath, wordsOf(`"${BIN}" worker ${queue}`), { stdio: "ignore" });
  try {
    const [few, many] = [10, 90].map((entrants) => ({
      chunks: (entrants * (entrants - 1)) / 2,
      seconds: resultOf(`tournament ${"random ".repeat(entrants)} --rules simple --games 2 ${queue}`).seconds,
    }));
    return (1000 * (many.seconds - few.seconds)) / (many.chunks - few.chunks);
  } finally {
    worker.kill();
    redis.kill();
  }
}

const medianSeconds = (line) => () => Array.from({ length: 9 }, () => node(line).seconds).sort((a, b) => a - b)[4];

export const MEASURES = {
  "two workers": turnRate("run random random --games 4m --workers 2"),
  "games.csv": soloRate("random random", "simple", 2e6, OUT),
  "a tournament of 40": turnRate(`tournament ${"random ".repeat(40)} --rules simple --games 5000 --workers 2`),
  "seconds for a bare node": medianSeconds("-e 0"),
  "seconds for --help": medianSeconds(`"${BIN}" --help`),
  "seconds for 1,000 games": medianSeconds(`"${BIN}" run random random --games 1000`),
  "seconds for 1,000 games of a file": medianSeconds(
    `"${BIN}" run "${join(ROOT, "strategies/examples/greedy.ts")}" random --games 1000`,
  ),
  "memory for 1 million games": () => resultOf(`run random random --games 1m ${OUT}`).maxRSS,
  "memory for 10 million games": () => resultOf(`run random random --games 10m ${OUT}`).maxRSS,
  "milliseconds for a chunk on the queue": queueMilliseconds,
};

export const ROWS = [
  ["two workers, times one", "two workers", "simple"],
  ["with games.csv, of the rate without", "games.csv", "simple"],
  ["a tournament of 40, of one long run", "a tournament of 40", "two workers"],
  ["`--help`, times the start of a bare `node`", "seconds for --help", "seconds for a bare node"],
  ["a run of 1,000 games, times the start of a bare `node`", "seconds for 1,000 games", "seconds for a bare node"],
  [
    "a run of 1,000 games with a TypeScript file, times a bare `node`",
    "seconds for 1,000 games of a file",
    "seconds for a bare node",
  ],
  [
    "peak memory at 10 million games, times that at 1 million, CSV on",
    "memory for 10 million games",
    "memory for 1 million games",
  ],
  ["queue: milliseconds of the coordinator's processor for a chunk", "milliseconds for a chunk on the queue", 1],
];
