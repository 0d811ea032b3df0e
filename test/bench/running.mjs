// Runs the commands that are measured.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** The benchmark sets these for each measure: the checkout to measure, a folder for files, and the clock to use. */
export const { BENCH_ROOT: ROOT = ".", BENCH_SCRATCH: SCRATCH = ".", BENCH_CLOCK: CLOCK } = process.env;
export const BIN = join(ROOT, "dist/src/cli/main.js");
export const OUT = `--out "${join(SCRATCH, "out")}" --overwrite`;
export const RULES = ["simple", "sesame", "classic"];

// Extra certificates slow every start of Node, which would flatter the start-up ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export function execute(program, args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", env, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

export const has = (program, args = ["--version"]) => spawnSync(program, args).status === 0;
export const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
export const node = (line) => execute(process.execPath, wordsOf(line));
export const byRules = (entryFor) => Object.fromEntries(RULES.map(entryFor));

/** A command's result, with the processor seconds and the peak memory of its process. */
export function resultOf(line, seed = "--seed bench") {
  const { stdout, stderr } = node(`--import ./test/bench/usage.mjs "${BIN}" ${line} ${seed} --json`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^usage (.*)$/m.exec(stderr)[1]);
  const result = JSON.parse(stdout);
  if (result.faulted > 0) throw new Error(`${line} had faults`);
  return { ...result, seconds: (userCPUTime + systemCPUTime) / 1e6, maxRSS };
}

export const solo = (players, rules, games, more = "") =>
  `run ${players} --rules ${rules} --games ${games} --workers 1 ${more}`;

/** Turns a second by the clock on the wall, with the threads' start-up. */
export const turnRate = (line) => () => resultOf(line).timing.turnsPerSecond;

/** A command's turns and processor seconds. The shell's `times` counts the process that runs users' files too. */
function effortOf(line) {
  const words = wordsOf(`"${BIN}" ${line} --seed bench --json`);
  const { stdout, stderr } = execute("sh", ["-c", '"$@" && times >&2', "sh", process.execPath, ...words]);
  const { games, timing, faulted } = JSON.parse(stdout);
  if (faulted > 0) throw new Error(`${line} had faults`);
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { turns: (games * timing.turnsPerSecond) / timing.gamesPerSecond, seconds };
}

/** The same on one worker. Under --cpu it is the processor time that more games add. */
export function soloRate(players, rules, games, more) {
  if (CLOCK !== "cpu") return turnRate(solo(players, rules, games, more));
  return () => {
    const [few, many] = [games / 10, games].map((count) => effortOf(solo(players, rules, count, more)));
    return (many.turns - few.turns) / (many.seconds - few.seconds);
  };
}

export async function processorSecondsOf(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export const library = () => import(new URL(join(ROOT, "dist/src/index.js"), `file://${process.cwd()}/`));
