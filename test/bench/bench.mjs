// npm run bench [-- ROUNDS [WORD]]: every measure once a round, side by side, and each ratio taken within its round.
import { cpus } from "node:os";
import { MEASURES } from "./measures.mjs";

const rounds = Number(process.argv[2] ?? 5);
const word = process.argv[3] ?? "";

const RULES = ["simple", "sesame", "classic"];
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** A title, a measure, and what it is divided by: another measure, or a number. */
const ROWS = [
  ["`simple`, one worker: millions of turns a second", "simple", 1e6],
  ["`simple`, of the yardstick", "simple", "yardstick"],
  ["`sesame`, of `simple`", "sesame", "simple"],
  ["`classic`, of `simple`", "classic", "simple"],
  ["`classic`, times uno-engine", "classic", "unoEngine"],
  ["two workers, times one", "twoWorkers", "simple"],
  ["with games.csv, of the rate without", "withCsv", "simple"],
  ["`random` as a file under the watchdog, of the built-in one", "file", "simple"],
  ["a tournament of 40, of one long run", "fortyEntrants", "twoWorkers"],
  ...RULES.map((rules) => [
    `\`heuristic\` against \`random\` under \`${rules}\`, of \`random\` alone`,
    `heuristic${capital(rules)}`,
    rules,
  ]),
  ...RULES.map((rules) => [`\`search\` under \`${rules}\`: games a second on one core`, `search ${rules}`, 1]),
  ["a trivial Python bot: thousands of decisions a second", "python", 1000],
  ["`--help`, times the start of a bare `node`", "help", "bareNode"],
  ["a run of 1,000 games, times the start of a bare `node`", "smallRun", "bareNode"],
  ["peak memory at 10 million games, times that at 1 million, CSV on", "memoryTenMillion", "memoryMillion"],
  ["queue: milliseconds of the coordinator's processor for a chunk", "queue", 1],
].filter(([title]) => title.includes(word));

const needed = Object.keys(MEASURES).filter((name) => ROWS.some((row) => row.includes(name)));
const taken = [];
for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  const values = {};
  for (const name of needed) if (typeof MEASURES[name] === "function") values[name] = await MEASURES[name]();
  taken.push(values);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${rounds} rounds\n`);
console.log("| | median | range |\n|---|---|---|");
for (const [title, top, bottom] of ROWS) {
  const skipped = [top, bottom].map((name) => MEASURES[name]).find((measure) => typeof measure === "string");
  const ratios = taken.map((values) => values[top] / (values[bottom] ?? bottom)).sort((a, b) => a - b);
  const [low, middle, high] = [ratios[0], ratios[ratios.length >> 1], ratios.at(-1)].map((ratio) =>
    ratio.toPrecision(3),
  );
  console.log(skipped ? `| ${title} | skipped: ${skipped} | |` : `| ${title} | ${middle} | ${low} to ${high} |`);
}
