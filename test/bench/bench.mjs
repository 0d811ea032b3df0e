// npm run bench [-- ROUNDS [WORD]] [--against COMMIT_OR_FOLDER] [--cpu]
// Takes every measure once a round, side by side, and each ratio within its round.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { MEASURES, ROWS } from "./topics.mjs";

/** Measures of other programs, which are the same in any checkout. */
const REFERENCES = ["yardstick", "uno-engine", "seconds for a bare node"];
/** Any other measure is a speed. */
const IS_COST = /^(seconds|milliseconds|memory) /;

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

/** Each checkout has a folder of its own for files, since one may refuse to replace what the other wrote. */
const checkoutAt = (root) => ({ root, files: mkdtempSync(join(scratch, "files-")) });
const ours = checkoutAt(process.cwd());

function take(name, checkout) {
  const settings = {
    BENCH_ROOT: checkout.root,
    BENCH_SCRATCH: checkout.files,
    BENCH_CLOCK: flags.cpu ? "cpu" : "wall",
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["test/bench/measure.mjs", name], {
    env: { ...process.env, ...settings },
    encoding: "utf8",
  });
  if (status === 0) return JSON.parse(stdout);
  console.error(`${name} failed in ${checkout.root}: ${stderr}`);
  if (checkout === ours) process.exitCode = 1;
  return checkout === ours ? "it failed" : "it does not run there";
}

function ratioCells(pairs) {
  const reason = pairs.flat().find((value) => typeof value === "string");
  if (reason) return `skipped: ${reason} |`;
  const ratios = pairs.map(([top, bottom]) => top / bottom).sort((a, b) => a - b);
  const [low, middle, high] = [0, ratios.length >> 1, -1].map((index) => ratios.at(index).toPrecision(3));
  return `${middle} | ${low} to ${high}`;
}

const rows = ROWS.filter(({ topic, title }) => word.split(",").some((part) => topic === part || title.includes(part)));
const needed = Object.keys(MEASURES).filter((name) => rows.some(({ top, bottom }) => name === top || name === bottom));
if (rows.length === 0) throw new Error(`no topic or row has the word ${word}`);
const isFolder = flags.against && existsSync(join(flags.against, "package.json"));
const theirs = flags.against && checkoutAt(isFolder ? resolve(flags.against) : build(flags.against));
const compared = theirs ? needed.filter((name) => !REFERENCES.includes(name)) : [];
const taken = [];
while (taken.length < Number(rounds)) {
  console.error(`Round ${taken.length + 1} of ${rounds}`);
  const [now, then] = [{}, {}];
  for (const name of needed) {
    const turns = [[now, ours], ...(compared.includes(name) ? [[then, theirs]] : [])];
    // Whichever goes second finds warm caches, so they take turns.
    for (const [values, checkout] of taken.length % 2 ? turns.reverse() : turns) values[name] = take(name, checkout);
  }
  taken.push({ now, then });
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${rounds} rounds\n`);
console.log("| | median | range |\n|---|---|---|");
for (const { title, top, bottom } of rows)
  console.log(`| ${title} | ${ratioCells(taken.map(({ now }) => [now[top], now[bottom] ?? bottom]))} |`);
if (theirs) console.log(`\n| times ${flags.against}; above 1 is better | median | range |\n|---|---|---|`);
for (const name of compared) {
  const pairs = taken.map(({ now, then }) => (IS_COST.test(name) ? [then[name], now[name]] : [now[name], then[name]]));
  console.log(`| ${name}${IS_COST.test(name) ? ", inverted" : ""} | ${ratioCells(pairs)} |`);
}
