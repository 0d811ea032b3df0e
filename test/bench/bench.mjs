// npm run bench [-- ROUNDS [WORD]] [--against COMMIT] [--cpu]
// Takes every measure once a round, side by side, and each ratio within its round.
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { MEASURES, ROWS } from "./topics.mjs";

const options = { against: { type: "string" }, cpu: { type: "boolean" } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [rounds = 5, word = ""] = positionals;
const scratch = mkdtempSync(join(tmpdir(), "uno-arena-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

function build(commit) {
  const cwd = mkdtempSync(join(scratch, "build-"));
  const { status, stdout, stderr } = spawnSync("git", ["archive", "--end-of-options", commit], { maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`git has no commit ${commit}: ${stderr}`);
  execSync("tar -x", { cwd, input: stdout });
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build", {
    cwd,
    stdio: ["ignore", 2, 2],
  });
  return cwd;
}

function take(name, root) {
  const env = { ...process.env, BENCH_ROOT: root, BENCH_SCRATCH: scratch, BENCH_CLOCK: flags.cpu ? "cpu" : "wall" };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["test/bench/measure.mjs", name], {
    env,
    encoding: "utf8",
  });
  if (status === 0) return JSON.parse(stdout);
  if (root === process.cwd()) throw new Error(`${name} failed: ${stderr}`);
  return "it does not run there";
}

function cellsOf(pairs) {
  const reason = pairs.flat().find((value) => typeof value === "string");
  if (reason) return `skipped: ${reason} |`;
  const ratios = pairs.map(([top, bottom]) => top / bottom).sort((a, b) => a - b);
  const [low, middle, high] = [0, ratios.length >> 1, -1].map((index) => ratios.at(index).toPrecision(3));
  return `${middle} | ${low} to ${high}`;
}

const rows = ROWS.filter(({ topic, title }) => word.split(",").some((part) => topic === part || title.includes(part)));
const needed = Object.keys(MEASURES).filter((name) => rows.some(({ top, bottom }) => name === top || name === bottom));
const compared = flags.against ? needed.filter((name) => rows.some(({ top }) => name === top)) : [];
const earlier = flags.against && build(flags.against);
const taken = [];
while (taken.length < Number(rounds)) {
  console.error(`Round ${taken.length + 1} of ${rounds}`);
  const [now, then] = [{}, {}];
  for (const name of needed) {
    now[name] = take(name, process.cwd());
    if (compared.includes(name)) then[name] = take(name, earlier);
  }
  taken.push({ now, then });
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${rounds} rounds\n`);
console.log("| | median | range |\n|---|---|---|");
for (const { title, top, bottom } of rows)
  console.log(`| ${title} | ${cellsOf(taken.map(({ now }) => [now[top], now[bottom] ?? bottom]))} |`);
if (earlier)
  console.log(`\n| times ${flags.against}: a speed, unless it names a cost | median | range |\n|---|---|---|`);
for (const name of compared)
  console.log(`| ${name} | ${cellsOf(taken.map(({ now, then }) => [now[name], then[name]]))} |`);
