import { join } from "node:path";
import { expect, test } from "vitest";
import { ANSWER, bot, GOOD, program } from "../support/bots.js";
import { cli, cliJson, ROOT, readText, scratch } from "../support/cli.js";
import { findTool } from "../support/tools.js";

const FLAGS = ["--games", "100", "--seed", "1", "--rules", "sesame", "--workers", "1"];
const play = (names, cwd) => cliJson(["run", ...names, ...FLAGS], { cwd });
const CREATE = "create: () => ({ choose: (view, legal) => pick(legal) })";

test("every form of strategy loads from anywhere, with its own imports, and plays the same games", async () => {
  const cwd = scratch({
    "my bots/lib/pick.ts": "export const pick = <T,>(moves: T[]): T => moves[0];",
    "my bots/lib/pick.mjs": "export const pick = (moves) => moves[0];",
    "my bots/lib/pick.cjs": "exports.pick = (moves) => moves[0];",
    "my bots/typed.ts": `import { defineStrategy } from "uno-arena"; import { pick } from "./lib/pick.js"; enum Unused { a }
      export default defineStrategy({ ${CREATE} });`,
    "my bots/plain.js": `import { pick } from "./lib/pick.mjs"; export default { ${CREATE} };`,
    "my bots/module.mjs": `import { defineStrategy } from "uno-arena"; import { pick } from "./lib/pick.mjs";
      await null; export default defineStrategy({ ${CREATE} });`,
    "my bots/common.cjs": `const { defineStrategy } = require("uno-arena"); const { pick } = require("./lib/pick.cjs");
      module.exports = defineStrategy({ ${CREATE} });`,
    "my bots/windows.ts": `\ufeff${bot("return String(legal[0]).toLowerCase();").replaceAll("\n", "\r\n")}`,
    "my bots/the program.mjs": program('process.stdout.write("\\r\\n" + JSON.stringify(legal[0]) + "\\r\\n");'),
  });
  const files = ["typed.ts", "plain.js", "module.mjs", "common.cjs", "windows.ts"].map((name) => `my bots/${name}`);
  const results = [];
  for (const name of [...files, join(cwd, files[0]), 'cmd:node "my bots/the program.mjs"'])
    results.push(await play([name, "random"], cwd));
  expect(results.map(({ problems }) => problems)).toEqual(results.map(() => []));
  expect(new Set(results.map(({ players, turns }) => `${players[0].wins} ${turns.mean}`)).size).toBe(1);
});

test("a built-in strategy copied to a file plays exactly as it does built in", async () => {
  const [builtIn, file] = [
    await play(["heuristic", "random"]),
    await play(["./strategies/heuristic.ts", "./strategies/random.ts"]),
  ];
  expect(file.players).toEqual(builtIn.players);
});

test("a file may answer with a move that createView gave it", async () => {
  const body = `const { rules, seat, players, history } = view;
    return createView({ rules, seat, players, history }).legal[0];`;
  const cwd = scratch({
    "told.js": bot(body, 'import { createView } from "uno-arena";'),
    "plain.js": bot("return legal[0];"),
  });
  const [told, plain] = [await play(["a=told.js", "random"], cwd), await play(["a=plain.js", "random"], cwd)];
  expect([told.problems, told.players]).toEqual([[], plain.players]);
});

test("a folder gives its bots, keeps namesakes apart, leaves out helpers, and says what else it left out", async () => {
  const cwd = scratch({
    "bots/ann.js": bot(GOOD, 'import "./helper.js";', 'name: "mine",'),
    "bots/bob.ts": bot(GOOD, "", 'name: "mine",'),
    "bots/helper.js": "export const one = 1;",
    "bots/tuned.json": JSON.stringify({ format: 1, strategy: "heuristic", params: { wild: -1 } }),
    "bots/cat.py": "",
    "bots/README.md": "",
    "bots/package.json": "{}",
    "bots/.hidden.js": "{{",
  });
  const { stdout, stderr } = await cli(["run", "bots", ...FLAGS, "--json"], { cwd });
  expect(JSON.parse(stdout).players.map(({ strategy }) => strategy)).toEqual([
    "mine (bots/ann.js)",
    "mine (bots/bob.ts)",
    "tuned",
  ]);
  expect(stderr.match(/^warning: .*/gm)).toEqual([expect.stringMatching(/bots\/cat.py is left out.*cmd:python3/)]);
});

test("parameters reach a file with their defaults and their types", async () => {
  const params =
    'params: { a: { default: 1.5, min: 0, max: 2 }, b: { default: false }, c: { default: 1, min: 0, max: 1e4, type: "integer" } },';
  const { problems } = await play(
    ["bot.js:b=yes,c=2k", "random"],
    scratch({ "bot.js": bot("throw new Error(JSON.stringify(params));", "", params) }),
  );
  expect(problems[0].message).toContain('{"a":1.5,"b":true,"c":2000}');
});

test("a program hears start, choose and end for each game, in one process for each seat, and no hidden card", async () => {
  const spy = program(ANSWER, 'import { appendFileSync } from "node:fs";').replace(
    "const { view",
    'appendFileSync("heard", process.pid + " " + line + "\\n"); const { view',
  );
  const cwd = scratch({ "bot.mjs": spy });
  await cliJson(["run", "cmd:node bot.mjs", "random", ...FLAGS], { cwd });
  const lines = readText(cwd, "heard").trim().split("\n");
  const processes = [...new Set(lines.map((line) => line.split(" ")[0]))];
  const messages = processes
    .flatMap((pid) => lines.filter((line) => line.startsWith(`${pid} `)))
    .map((line) => JSON.parse(line.replace(/^\d+ /, "")));
  expect(processes).toHaveLength(2);
  expect(messages.map(({ type }) => type[0]).join("")).toMatch(/^(sc*e){100}$/);
  expect(messages[0]).toMatchObject({
    protocol: 1,
    seed: expect.any(Number),
    seat: 0,
    players: 2,
    params: {},
    rules: { name: "sesame" },
  });
  for (const { view, events } of messages.filter(({ type }) => type === "choose")) {
    expect(view.hands[1 - view.seat]).toBeNull();
    expect(
      events.filter(({ type, seat, card }) => ["deal", "draw", "penalty"].includes(type) && seat !== view.seat && card),
    ).toEqual([]);
  }
});

test.each(
  [
    ["./greedy.ts", true],
    ["cmd:python3 greedy.py", findTool("python3")],
  ].filter(([, isRunnable]) => isRunnable),
)("the example %s passes check, beats random, and takes a parameter", async (name) => {
  const cwd = join(ROOT, "strategies/examples");
  expect((await cli(["check", name, ...FLAGS.slice(2), "--games", "40"], { cwd })).code).toBe(0);
  const [keen, careless] = await Promise.all(
    [name, `${name}:wildCost=-5`].map((text) =>
      cliJson(["run", text, "random", ...FLAGS.slice(2), "--games", "1500"], { cwd }),
    ),
  );
  expect(keen.players[0].ci[0]).toBeGreaterThan(0.55);
  expect(careless.players[0].winRate).toBeLessThan(keen.players[0].ci[0]);
});
