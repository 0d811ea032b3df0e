// What files and isolation cost, and what batches and --concurrency gain. Under `simple` a turn is one decision.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { has, ROOT, SCRATCH, solo, turnRate } from "../running.mjs";

const FIRST = "(view, legal) => legal[0]";
const WAITS = "(view, legal) => new Promise((resolve) => setTimeout(resolve, 20, legal[0]))";
const CHANGES_A_CLASS = "Array.prototype.last = function () { return this.at(-1); };";

const againstRandom = (bot, games, concurrency) =>
  turnRate(solo(`"${bot}" random`, "simple", games, concurrency ? `--concurrency ${concurrency}` : ""))();

const file =
  (choose, games, concurrency, before = "") =>
  () => {
    const path = join(SCRATCH, "bot.mjs");
    writeFileSync(path, `${before}\nexport default { create: () => ({ choose: ${choose} }) };`);
    return againstRandom(path, games, concurrency);
  };

const python = (words, games, concurrency) => () =>
  has("python3") ? againstRandom(`cmd:python3 test/bench/programs/${words}`, games, concurrency) : "no python3";

const randomFile = `"${join(ROOT, "strategies/random.ts")}"`;

export const MEASURES = {
  "random as a file": turnRate(solo(`${randomFile} ${randomFile}`, "simple", 2e6)),
  "a plain file": file(FIRST, 1e6),
  "a plain file, 100 at once": file(FIRST, 1e6, 100),
  "an isolated file": file(FIRST, 4000, undefined, CHANGES_A_CLASS),
  "a waiting file": file(WAITS, 12),
  "a waiting file, 100 at once": file(WAITS, 3000, 100),
  "a Python bot": python("first-legal.py", 3000),
  "a Python bot in batches": python("first-legal-batched.py", 1e5, 256),
  "a Python bot in full batches": python("first-legal-batched.py view events", 2e4, 256),
};

export const ROWS = [
  ["`random` as a file, of the built-in one", "random as a file", "simple"],
  ["a file in a thread of its own, of one that shares", "an isolated file", "a plain file"],
  [
    "a file that answers at once, at `--concurrency 100`, of its rate at 1",
    "a plain file, 100 at once",
    "a plain file",
  ],
  ["a bot that waits 20 ms a move, at `--concurrency 100`, times 1", "a waiting file, 100 at once", "a waiting file"],
  ["a trivial Python bot: thousands of decisions a second", "a Python bot", 2000],
  ["the same in batches, times that", "a Python bot in batches", "a Python bot"],
  ["the same in batches with `view` and `events`, times that", "a Python bot in full batches", "a Python bot"],
];
