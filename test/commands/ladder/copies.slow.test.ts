import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ANSWER, bot, GOOD, program } from "../../support/bots.js";
import { cli, cliJson, expectRefusal, ROOT, readJson, scratch } from "../../support/cli.js";
import { findTool } from "../../support/tools.js";

const FLAGS = ["--games", "20", "--seed", "1", "--workers", "1"];
const add = (...strategies) => ["ladder", "add", "ladder", ...strategies, ...FLAGS];
const rateOf = ({ headToHead }, one, other) =>
  headToHead.find(({ strategy, opponent }) => strategy === one && opponent === other).winRate;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(folder.length + 1))
    .sort();

const FS = 'import { appendFileSync, readFileSync, writeFileSync } from "node:fs";';
/** Under simple, a bot whose place is -1 only draws, and never wins. */
const SHAKY = "legal.at(Math.random() < 0.2 ? -1 : place)";
/** What one whose place is 0 wins against it. That is not quite all, as a rare game is unfinished and counts half. */
const NEARLY_ALL = 0.75;

test("a bot that does not repeat its moves plays on with the weights that it had, even if it reads them late", async () => {
  const read = 'const place = Number(readFileSync(import.meta.dirname + ["/weights", "txt"].join(".")));';
  const cwd = scratch({ "bot.mjs": bot(`${read} return ${SHAKY};`, FS), "weights.txt": "-1" });
  await cliJson(add("first", "./bot.mjs"), { cwd });
  writeFileSync(join(cwd, "weights.txt"), "0");
  const result = await cliJson(add("./bot.mjs", "./bot.mjs"), { cwd });
  expect(result.standings).toHaveLength(3);
  expect(rateOf(result, "bot v2", "bot")).toBeGreaterThan(NEARLY_ALL);
});

const python = (path) => `import json, os, random, sys
place = int(open(${path}).read())
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "choose": print(message["legal"][-1 if random.random() < 0.2 else place], flush=True)`;

test.each(
  [
    [
      "a file, from the working folder",
      "./bot.mjs",
      () => bot(`const place = Number(readFileSync("w.txt")); return ${SHAKY};`, FS),
    ],
    ["a file, in a rare position", "./bot.mjs", () => bot(`if (view.turns > 1e6) readFileSync("w.txt"); ${GOOD}`, FS)],
    [
      "a program for Node, by a computed path",
      "cmd:node bot.mjs",
      (cwd) =>
        program(
          `console.log(${SHAKY});`,
          `${FS} const place = Number(readFileSync(${JSON.stringify(cwd)} + "/w." + "txt".slice()));`,
        ),
    ],
    findTool("python3") && [
      "a program in Python",
      "cmd:python3 bot.py",
      (cwd) => python(`${JSON.stringify(cwd)} + "/w." + "txt"`),
    ],
  ].filter(Boolean),
)("weights that the copy would share with the original are refused: %s", async (_, name, code) => {
  const cwd = scratch({ "w.txt": "0" });
  writeFileSync(join(cwd, /bot\.\w+/.exec(name)[0]), code(cwd));
  await expectRefusal(add(name), /would still read \S*w\.txt/, { cwd });
  expect(readdirSync(join(cwd, "ladder"))).toEqual([]);
});

test("a bot is refused if it fails, learns into a file, or can neither be watched nor repeated", async () => {
  const learns = 'const at = new URL("n.txt", import.meta.url); writeFileSync(at, readFileSync(at) + "1");';
  const cwd = scratch({
    "crashes.mjs": bot('throw new Error("oops");'),
    "learns.mjs": bot(GOOD, FS + learns),
    "n.txt": "",
    "shaky.mjs": program(`const place = 0; console.log(${SHAKY});`),
  });
  await expectRefusal(add("first", "./crashes.mjs"), /crashes fails in every game: oops/, { cwd });
  await expectRefusal(add("./learns.mjs"), /rewrites \S*n\.txt/, { cwd });
  await expectRefusal(add("cmd:env NODE_OPTIONS= node shaky.mjs"), /does not repeat its moves.*Seed/s, { cwd });
});

test("nothing hidden, only quoted or only written is copied, and what is copied is printed", async () => {
  const cwd = scratch({
    "prog.mjs": program(`appendFileSync("log.txt", "x"); ${ANSWER}`, `${FS}\n// the key is in "credentials.json"`),
    "par.mjs": bot(`readFileSync(params.key); ${GOOD}`, FS, 'params: { key: { default: "" } },'),
    "log.txt": "",
    ".env": "KEY=hunter2",
    ".secrets/key.json": "hunter2",
    "credentials.json": "hunter2",
  });
  const { stderr } = await cli(add("prog=cmd:node --env-file=.env prog.mjs", "par=./par.mjs:key=.secrets/key.json"), {
    cwd,
  });
  expect(stderr).toMatch(/Copied for prog: prog.mjs\.\nNot copied: .env\.[\s\S]*Copied for par: par.mjs\./);
  const ladder = join(cwd, "ladder");
  const isSecret = (path) => /(^|\/)\./.test(path) || readFileSync(join(ladder, path), "utf8").includes("hunter2");
  expect(filesIn(ladder).filter(isSecret)).toEqual([]);

  writeFileSync(join(cwd, ".secrets/key.json"), "other");
  const later = await cli([...add("first"), "--json"], { cwd });
  expect(later.stderr).toMatch(/par sits out, because it needs \S*key.json/);
  expect(JSON.parse(later.stdout)).toMatchObject({ played: 20, missing: 1 });
});

test.each([
  ["a file", "./bot.ts", bot(`return ${SHAKY};`, 'import { place } from "@/place";')],
  ["a program", "bot=cmd:node bot.mjs", program(`console.log(${SHAKY});`, 'import { place } from "#place";')],
])("%s keeps its packages and its aliases, wherever the ladder goes", async (_, name, code) => {
  const store = "node_modules/.pnpm/place@1/node_modules/place";
  const cwd = scratch({
    [/bot\.\w+/.exec(name)[0]]: code,
    "lib/place.js": 'export { default as place } from "place";',
    "package.json": '{ "type": "module", "imports": { "#place": "./lib/place.js" } }',
    "tsconfig.json": '{ "extends": "./tsconfig.base.json" }',
    "tsconfig.base.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    [`${store}/package.json`]: '{ "name": "place" }',
    [`${store}/index.js`]: 'module.exports = Number(require("fs").readFileSync(__dirname + "/data"));',
    [`${store}/data`]: "-1",
    [`${store}/README.md`]: "",
  });
  symlinkSync(join(cwd, store), join(cwd, "node_modules/place"));
  expect((await cli(add(name), { cwd })).stderr).toMatch(/Copied for bot: .*the package place/);
  writeFileSync(join(cwd, store, "data"), "0");
  expect(rateOf(await cliJson(add(name), { cwd }), "bot v2", "bot")).toBeGreaterThan(NEARLY_ALL);

  const elsewhere = scratch();
  cpSync(join(cwd, "ladder"), join(elsewhere, "ladder"), { recursive: true, verbatimSymlinks: true });
  rmSync(cwd, { recursive: true });
  expect(await cliJson(add("first"), { cwd: elsewhere })).toMatchObject({ played: 40, problems: [] });
  expect(filesIn(join(elsewhere, "ladder/code")).filter((path) => /README|\/\./.test(path))).toEqual([]);
});

test("every entrant of a stored ladder plays on, and is known again", async () => {
  const cwd = scratch();
  cpSync(join(ROOT, "test/fixtures/ladder-format-1-more"), join(cwd, "ladder"), { recursive: true });
  mkdirSync(join(cwd, "mine"));
  cpSync(join(cwd, "ladder/code/2"), join(cwd, "mine"), { recursive: true });
  const { halfWins, ...results } = readJson(cwd, "ladder/results/4-3.json");
  rmSync(join(cwd, "ladder/results/4-3.json"));
  const { stdout, stderr } = await cli([...add("first", "mine/bot.ts"), "--json"], { cwd });
  expect(stderr).toMatch(/bot is on the ladder already, unchanged/);
  expect(JSON.parse(stdout)).toMatchObject({ played: 120, missing: 0, problems: [] });
  expect(readJson(cwd, "ladder/results/4-3.json")).toEqual({ ...results, format: 2, wins: [halfWins] });
});

test("a misspelt name beside a file ends the command", async () => {
  await expectRefusal(add("randon", "./bot.mjs"), /Did you mean "random"/, { cwd: scratch({ "bot.mjs": bot(GOOD) }) });
});

test("a pairing in which a copy lacks a file is not counted", async () => {
  // It reads the file only after a missed call, which its trial against `random` never shows.
  const read = 'if (view.history.some(isMarked)) readFileSync(import.meta.dirname + ["/rare", "txt"].join("."));';
  const cwd = scratch({
    "bot.mjs": bot(`${read} ${GOOD}`, `${FS} const isMarked = ({ type }) => type === "missed-uno";`),
    "rare.txt": "",
  });
  const line = [...add("first", "./bot.mjs", "heuristic:forgetUno=1"), "--rules", "classic"];
  const { stderr } = await cli(line, { cwd });
  expect(stderr).toMatch(/do not count, because the copy of bot lacks a file: ENOENT/);
  expect(await cliJson("ladder show ladder", { cwd })).toMatchObject({ games: 40, missing: 1 });
});
