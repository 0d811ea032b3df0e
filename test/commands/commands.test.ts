import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  addToLadder,
  analyze,
  check,
  checkBaseline,
  compare,
  find,
  replay,
  report,
  run,
  runScenarios,
  saveBaseline,
  showLadder,
  sweep,
  tournament,
  train,
  tune,
  verify,
} from "../../dist/src/index.js";
import { bot, GOOD } from "../support/bots.js";
import { ROOT, readText, scratch } from "../support/cli.js";
import { cli } from "../support/in-process.js";

const folder = scratch();
const [file, out] = [join(folder, "baseline.jsonl"), join(folder, "out")];
const [paths, record] = ["test/scenarios/simple.yaml", "test/fixtures/format-1/played.jsonl"].map((path) =>
  join(ROOT, path),
);
const log = join(ROOT, "test/fixtures/verify-log-1.jsonl");
const ladder = join(ROOT, "test/fixtures/ladder-format-1");
const pair = { strategies: ["saver", "random"], games: 40, seed: 4 };
const PAIR = "saver random --games 40 --seed 4";
const CLOCKED = ["timing", "microsecondsPerMove"];

function unclocked(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(unclocked);
  return Object.entries(value).map(([key, part]) => [key, CLOCKED.includes(key) || unclocked(part)]);
}

// Later rows read what earlier ones wrote.
test.each([
  [
    `run ${PAIR} --rules sesame --set handSize=6 --no-duplicate --out ${out} --overwrite`,
    run,
    { ...pair, rules: "sesame", set: { handSize: 6 }, duplicate: false, out },
  ],
  [
    `run ${PAIR} --rules simple,classic --precision 20%`,
    run,
    { ...pair, rules: ["simple", "classic"], precision: 0.2 },
  ],
  [`tournament ${PAIR} --move-timeout 50`, tournament, { ...pair, moveTimeout: 50 }],
  [`compare ${PAIR} --elo0=-5 --alpha 10% --confirm 8`, compare, { ...pair, elo0: -5, alpha: 0.1, confirm: 8 }],
  [
    `sweep ${PAIR} --rules classic --set deck.W=0,8 --players 2,3`,
    sweep,
    { ...pair, rules: "classic", set: { "deck.W": [0, 8] }, players: [2, 3] },
  ],
  [
    "tune heuristic --against first saver --only wild,bluff --from-zero --games 8 --generations 2 --confirm 8 --seed 4",
    tune,
    {
      strategy: "heuristic",
      against: ["first", "saver"],
      only: ["wild", "bluff"],
      fromZero: true,
      games: 8,
      generations: 2,
      confirm: 8,
      seed: 4,
    },
  ],
  [
    "train --rules sesame --against first --self-play 25% --games 40 --seed 4",
    train,
    { rules: "sesame", against: "first", selfPlay: 0.25, games: 40, seed: 4 },
  ],
  ["check first --rules sesame --games 10 --seed 4", check, { strategy: "first", rules: "sesame", games: 10, seed: 4 }],
  [
    `verify ${log} --rules classic --set stacking=true`,
    verify,
    { source: log, rules: "classic", set: { stacking: true } },
  ],
  [`scenario ${paths}`, runScenarios, { paths }],
  [`baseline save ${file} ${PAIR}`, saveBaseline, { file, ...pair }],
  [`baseline check ${file} --set handSize=4`, checkBaseline, { file, set: { handSize: 4 } }],
  [
    `find ${out} --where turns>9 --sort max_hand --limit 3`,
    find,
    { folder: out, where: "turns>9", sort: "max_hand", limit: 3 },
  ],
  [`replay ${out} --game 7`, replay, { path: out, game: 7 }],
  [`replay ${record}`, replay, { path: record }],
  [
    `analyze ${out} --games 1 --judge first --playout first --samples 10 --worst 0 --workers 1`,
    analyze,
    { path: out, games: 1, judge: "first", playout: "first", samples: 10, worst: 0, workers: 1 },
  ],
  [`ladder add ${join(folder, "one")} ${PAIR}`, addToLadder, { folder: join(folder, "other"), ...pair }],
  [`ladder show ${ladder}`, showLadder, { folder: ladder }],
  [`report ${out}`, report, { folder: out }],
])("the function gives what %s prints with --json", async (line, call, options) => {
  const result = await call(options);
  const { stdout, stderr } = await cli(`${line} --json`);
  expect(stdout, stderr).toMatch(line.startsWith("analyze") ? /"format": 2/ : /"format": 1/);
  expect(unclocked(result)).toEqual(unclocked(JSON.parse(stdout)));
});

function runProgram(cwd) {
  symlinkSync(ROOT, join(cwd, "node_modules/uno-arena"));
  return spawnSync(process.execPath, ["program.mjs"], { cwd, encoding: "utf8" });
}

test("a program written against the first release prints what it printed then", () => {
  const fixtures = join(ROOT, "test/fixtures/format-1-more");
  const cwd = scratch({ "node_modules/.keep": "" });
  cpSync(join(fixtures, "program.mjs"), join(cwd, "program.mjs"));
  const { status, stderr, stdout } = runProgram(cwd);
  // The events of a swap have since gained the key `hand`.
  const asThen = stdout.replace(/,\\"hand\\":\[[^\]]*\]/g, "");
  expect([status, stderr, asThen]).toEqual([0, "", readText(fixtures, "program-output.json")]);
});

test("a program that runs a user's file on threads ends by itself", () => {
  const cwd = scratch({
    "node_modules/.keep": "",
    "bot.js": bot(GOOD),
    "program.mjs": `import { run } from "uno-arena";
      console.log((await run({ strategies: ["./bot.js", "first"], games: 10, workers: 1 })).games);`,
  });
  expect(runProgram(cwd)).toMatchObject({ status: 0, stdout: "10\n" });
});
