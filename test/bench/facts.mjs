// node test/bench/facts.mjs [ROUNDS] [OTHER_BUILD]: what facts cost. Each ratio is of processor time, within one round.
// OTHER_BUILD is the main.js of a build without facts, to show that those not asked for cost nothing.
import { spawnSync } from "node:child_process";

const BIN = "dist/src/cli/main.js";
const [rounds = 3, otherBuild] = process.argv.slice(2);

function usageOf(line, bin = BIN) {
  const words = ["--import", "./test/bench/usage.mjs", bin, ...`${line} --seed bench --workers 1`.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${line} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^usage (.*)$/m.exec(stderr)[1]);
  return { time: userCPUTime + systemCPUTime, maxRSS };
}

const ALL = "--facts all --by opening_wilds,max_deficit";

function measure() {
  const ratios = {};
  for (const [rules, games] of [
    ["simple", "1m"],
    ["sesame", "1m"],
    ["classic", "500k"],
  ]) {
    const line = (count, more = "") => `run random random --rules ${rules} --games ${count} ${more}`.trim();
    // A short run of the same command has the same start-up and warm-up, which are no part of the speed.
    const timeOf = (more, bin) => usageOf(line(games, more), bin).time - usageOf(line("40k", more), bin).time;
    const plain = timeOf();
    ratios[`\`${rules}\` with \`--facts all\`, of the speed without`] = plain / timeOf("--facts all");
    if (otherBuild) ratios[`\`${rules}\` without facts, of the other build`] = timeOf("", otherBuild) / plain;
  }
  const memoryAt = (games) => usageOf(`run random random --rules sesame --games ${games} ${ALL}`).maxRSS;
  ratios["peak memory with all facts at 5 million games, times that at 1 million"] = memoryAt("5m") / memoryAt("1m");
  return ratios;
}

const taken = Array.from({ length: Number(rounds) }, measure);
console.log("| | median | range |\n|---|---|---|");
for (const title of Object.keys(taken[0])) {
  const ratios = taken.map((round) => round[title].toPrecision(3)).sort((a, b) => a - b);
  console.log(`| ${title} | ${ratios[ratios.length >> 1]} | ${ratios[0]} to ${ratios.at(-1)} |`);
}
