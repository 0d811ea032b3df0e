// node test/bench/bots.mjs [WORD]: what batches and --concurrency gain, and what files and isolation cost. All on one worker.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../../dist/src/index.js";

const folder = mkdtempSync(join(tmpdir(), "uno-arena-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function file(name, choose, before = "") {
  writeFileSync(join(folder, name), `${before}\nexport default { create: () => ({ choose: ${choose} }) };`);
  return join(folder, name);
}

const FIRST = "(view, legal) => legal[0]";
const waits = file("waits.mjs", "(view, legal) => new Promise((resolve) => setTimeout(resolve, 20, legal[0]))");
const atOnce = file("at-once.mjs", FIRST);
const isolated = file("isolated.mjs", FIRST, "Array.prototype.last = function () { return this.at(-1); };");
const python = "cmd:python3 test/bench/first-legal.py";
const batched = "cmd:python3 test/bench/first-legal-batched.py";
const asFile = "./strategies/random.ts";

const rates = new Map();

/** Turns a second. Under `simple` a turn is one decision. */
async function rateOf(strategies, games, concurrency = 1) {
  const options = { strategies, games, concurrency, workers: 1, seed: "bench", onWarning() {} };
  const key = JSON.stringify(options);
  if (!rates.has(key)) {
    const { faulted, timing } = await run(options);
    if (faulted > 0) throw new Error(`${strategies} had faults`);
    rates.set(key, timing.turnsPerSecond);
  }
  return rates.get(key);
}

const PROTOCOL_1 = [[python, "random"], 4000];

/** A title, a run, and the run that it is divided by. */
const ROWS = [
  ["a trivial Python bot in batches, times protocol 1", [[batched, "random"], 100_000, 256], PROTOCOL_1],
  ["the same in batches with `view` and `events`", [[`${batched} view events`, "random"], 20_000, 256], PROTOCOL_1],
  [
    "a bot that waits 20 ms a move, at `--concurrency 100`, times 1",
    [[waits, "random"], 10_000, 100],
    [[waits, "random"], 40],
  ],
  [
    "a file that answers at once, at `--concurrency 100`, of its rate at 1",
    [[atOnce, "random"], 2e6, 100],
    [[atOnce, "random"], 2e6],
  ],
  ["`random` as a file, of the built-in one", [[asFile, asFile], 4e6], [["random", "random"], 4e6]],
  ["a file in a thread of its own, of one that shares", [[isolated, "random"], 4000], [[atOnce, "random"], 2e6]],
];

for (const [title, top, bottom] of ROWS.filter(([title]) => title.includes(process.argv[2] ?? "")))
  console.log(`| ${title} | ${((await rateOf(...top)) / (await rateOf(...bottom))).toPrecision(3)} |`);
