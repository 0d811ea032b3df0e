// The things that are timed. Each is a function that runs a real command once, and gives one number.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../support/ports.mjs";

const BIN = "dist/src/cli/main.js";
const SCRATCH = mkdtempSync(join(tmpdir(), "uno-arena-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));
const OUT = `--out ${join(SCRATCH, "out")} --overwrite`;

// Extra certificates slow every start of Node, which would flatter the start-up ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function execute(program, args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", env, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
const node = (line) => execute(process.execPath, wordsOf(line));
const resultOf = (line) => JSON.parse(node(`${BIN} ${line} --seed bench --json`).stdout);
const usageOf = (line) =>
  JSON.parse(/^usage (.*)$/m.exec(node(`--import ./test/bench/usage.mjs ${BIN} ${line}`).stderr)[1]);
const turnRate = (line) => () => resultOf(line).timing.turnsPerSecond;
const solo = (players, rules, games, more = "") =>
  `run ${players} --rules ${rules} --games ${games} --workers 1 ${more}`;
const has = (program) => spawnSync(program, ["--version"]).status === 0;

function yardstick() {
  const compiler = ["g++", "clang++"].find(has);
  if (!compiler) return "no C++ compiler";
  const program = join(SCRATCH, "yardstick");
  execute(compiler, ["-O3", "-march=native", "-o", program, "test/bench/yardstick.cpp"]);
  return () => JSON.parse(execute(program, ["5000000"]).stdout).turnsPerSecond;
}

/** Under `simple` a turn is one decision, and the players take turns about. */
const pythonDecisions = () => turnRate(solo('"cmd:python3 test/bench/first-legal.py" random', "simple", 3000))() / 2;

/** The coordinator's processor time for one chunk. Each table of a tournament of tiny matches is one chunk. */
async function queueMilliseconds() {
  const port = await freePort();
  const queue = `--queue redis://127.0.0.1:${port}`;
  const redis = spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", ""], { stdio: "ignore" });
  await setTimeout(500);
  const worker = spawn(process.execPath, wordsOf(`${BIN} worker ${queue}`), { stdio: "ignore" });
  try {
    const [few, many] = [10, 90].map((entrants) => {
      const { userCPUTime, systemCPUTime } = usageOf(
        `tournament ${"random ".repeat(entrants)} --rules simple --games 2 ${queue}`,
      );
      return { chunks: (entrants * (entrants - 1)) / 2, milliseconds: (userCPUTime + systemCPUTime) / 1000 };
    });
    return (many.milliseconds - few.milliseconds) / (many.chunks - few.chunks);
  } finally {
    worker.kill();
    redis.kill();
  }
}

const median = (run) => () => Array.from({ length: 5 }, run).sort((a, b) => a - b)[2];

/** A string in place of a function says why that measure is skipped. */
export const MEASURES = {
  yardstick: yardstick(),
  simple: turnRate(solo("random random", "simple", "2m")),
  sesame: turnRate(solo("random random", "sesame", "2m")),
  classic: turnRate(solo("random random", "classic", "1m")),
  unoEngine: () => JSON.parse(node("test/bench/uno-engine.mjs 30000").stdout).turnsPerSecond,
  twoWorkers: turnRate("run random random --games 4m --workers 2"),
  withCsv: turnRate(solo("random random", "simple", "2m", OUT)),
  file: turnRate(solo("./strategies/random.ts ./strategies/random.ts", "simple", "4m")),
  heuristicSimple: turnRate(solo("heuristic random", "simple", "500k")),
  heuristicSesame: turnRate(solo("heuristic random", "sesame", "500k")),
  heuristicClassic: turnRate(solo("heuristic random", "classic", "300k")),
  fortyEntrants: turnRate(`tournament ${"random ".repeat(40)} --rules simple --games 5000 --workers 2`),
  ...Object.fromEntries(
    ["simple", "sesame", "classic"].map((rules) => [
      `search ${rules}`,
      () => resultOf(solo("search random", rules, 100)).timing.gamesPerSecond,
    ]),
  ),
  python: has("python3") ? pythonDecisions : "no python3",
  bareNode: median(() => node("-e 0").seconds),
  help: median(() => node(`${BIN} --help`).seconds),
  smallRun: median(() => node(`${BIN} run random random --games 1000`).seconds),
  memoryMillion: () => usageOf(`run random random --games 1m ${OUT}`).maxRSS,
  memoryTenMillion: () => usageOf(`run random random --games 10m ${OUT}`).maxRSS,
  queue: has("redis-server") ? queueMilliseconds : "no redis-server",
};
