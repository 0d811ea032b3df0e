// node test/bench/analyze.mjs: what an analysis of 100 games costs, with every default. Times are of the processor.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyze, run } from "../../dist/src/index.js";

const YARDSTICK_GAMES = 50_000;

async function secondsOf(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const folder = mkdtempSync(join(tmpdir(), "uno-arena-"));
console.log("| rules | processor seconds | as many games of `heuristic first` |\n|---|---|---|");
for (const rules of process.argv.length > 2 ? process.argv.slice(2) : ["simple", "sesame", "classic"]) {
  const table = { strategies: ["heuristic", "first"], rules, seed: "bench", workers: 1 };
  const out = join(folder, rules);
  await run({ ...table, games: 100, out });
  const seconds = await secondsOf(() => analyze({ path: out, workers: 1 }));
  const perGame = (await secondsOf(() => run({ ...table, games: YARDSTICK_GAMES }))) / YARDSTICK_GAMES;
  console.log(`| \`${rules}\` | ${seconds.toFixed(1)} | ${Number((seconds / perGame).toPrecision(2))} |`);
}
rmSync(folder, { recursive: true });
