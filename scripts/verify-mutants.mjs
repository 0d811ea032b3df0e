// Breaks one rule at a time in a copy of the engine, has the copy write logs, and prints what `verify` says of them.
// Every mutant plays the same rule sets, drawn at random, until there is a finding. Run `npm run build` first.
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { build } from "rolldown";
import { verify } from "../dist/src/index.js";
import { MUTANTS } from "./mutant-list.mjs";

const TABLES = 1000;
const GAMES = 20;
/** A log has no places, and no move that its players never try. */
const UNSEEN = ["a knocked-out player takes the highest place", "a card may be aimed at an empty seat"];
const VISIBLE = MUTANTS.filter(([name]) => !UNSEEN.includes(name));
const folder = mkdtempSync(join(tmpdir(), "uno-arena-mutants-"));
symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
let bundles = 0;

async function load(input, transform = () => null) {
  const file = join(folder, `${bundles++}.mjs`);
  await build({ input, platform: "node", external: ["fast-check"], plugins: [{ transform }], output: { file } });
  return import(pathToFileURL(file));
}

async function firstCause({ gamesAt, logText }, table) {
  const source = join(folder, "games.jsonl");
  try {
    writeFileSync(source, logText(gamesAt(table, GAMES)));
  } catch {
    // A broken engine may crash, and then leaves no log to check.
    return undefined;
  }
  return (await verify({ source, rules: table.rules })).causes[0];
}

const sound = await load("test/commands/verify/own-games.ts");
const soundTables = new Set();

async function firstFinding(mutant, tables) {
  for (const [index, table] of tables.entries()) {
    const cause = await firstCause(mutant, table);
    if (!cause) continue;
    // A false finding would count for every mutant.
    if (!soundTables.has(table) && (await firstCause(sound, table)))
      throw new Error(`the sound engine has a finding too, at ${JSON.stringify(table)}`);
    soundTables.add(table);
    const fix = cause.fix ? ` (${cause.fix})` : "";
    return `in ${(index + 1) * GAMES} games: ${cause.what}${fix}\n    rules: ${cause.rulesSay}\n    mutant: ${cause.programDid}`;
  }
  return undefined;
}

try {
  const { anyTable } = await load("test/core/random-games.ts");
  const tables = fc.sample(anyTable, { numRuns: TABLES, seed: 1 });
  let found = 0;
  for (const [name, module, right, wrong] of VISIBLE) {
    const path = resolve(`src/core/${module}.ts`);
    const source = readFileSync(path, "utf8");
    if (!source.includes(right)) throw new Error(`${module}.ts no longer has: ${right}`);
    const mutant = await load("test/commands/verify/own-games.ts", (_, id) =>
      id === path ? source.replace(right, wrong) : null,
    );
    const finding = await firstFinding(mutant, tables);
    console.log(finding ? `found: ${name}\n  ${finding}` : `MISSED: ${name}`);
    if (finding) found++;
  }
  console.log(`${found} of ${VISIBLE.length} mutants that a log can show were found.`);
  if (found < VISIBLE.length) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
