import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ANSWER, bot, GOOD, program, RARELY } from "../support/bots.js";
import { cli, cliJson, expectRefusal, filesIn, readCsv, readText, scratch, start, until } from "../support/cli.js";
import { isRunning } from "../support/processes.js";

/** Only for the bots that are meant to run out of time, and long enough for a busy machine. */
const LIMITED = ["--seed", "1", "--move-timeout", "2000", "--load-timeout", "8000"];
const flagsFor = (kind) => (kind === "timeout" ? LIMITED : ["--seed", "1", "--move-timeout", "60000"]);
const PROGRAM = "cmd:node bot.mjs";

async function runBot(code, { name = "./bot.mjs", flags = LIMITED, games = "200" } = {}) {
  const cwd = scratch({ "bot.mjs": code });
  const result = await cliJson(["run", name, "random", "--games", games, "--out", "out", "--workers", "1", ...flags], {
    cwd,
  });
  const faults = readCsv(cwd, "out/faults.csv");
  expect(readCsv(cwd, "out/games.csv")).toHaveLength(result.games);
  expect(result.players[0].wins + result.players[1].wins + faults.length).toBe(Number(games));
  expect(result.players[0].winRate + result.players[1].winRate).toBeCloseTo(1, 12);
  expect(result.players[1].faults).toEqual({ illegal: 0, crash: 0, timeout: 0 });
  return { cwd, result, faults, player: result.players[0] };
}

function expectOnly({ player, faults, result }, kind, message) {
  expect(faults.length).toBeGreaterThan(0);
  expect(player.faults).toEqual({ illegal: 0, crash: 0, timeout: 0, [kind]: faults.length });
  expect(faults[0].message).toMatch(message);
  expect(result.reproducible).toBe(kind !== "timeout");
}

describe("a fault costs that game only", () => {
  test.each([
    ["a throw", 'throw new Error("boom");', "crash", /^boom \(bot.mjs:3\)$/],
    ["a throw of a string", 'throw "boom";', "crash", /threw boom/],
    ["an illegal move", 'return "pass";', "illegal", /pass is possible only after drawing/],
    ["a missing move", "return;", "illegal", /returned nothing/],
    ["a copy of a move", "return { ...legal[0] };", "illegal", /not a move/],
    ["a rejected promise", 'return Promise.reject(new Error("late"));', "crash", /^late \(bot.mjs:3\)$/],
    ["a message that is an object", "throw Object.assign(new Error(), { message: { code: 7 } });", "crash", /code: 7/],
    ["process.exit", "process.exit(3);", "crash", /process.exit\(3\)/],
    ["an endless loop", "for (;;);", "timeout", /choose did not end within 2000 ms/],
  ])("for a file: %s", async (_, body, kind, message) => {
    const run = await runBot(bot(`if (${RARELY}) { ${body} } ${GOOD}`), { flags: flagsFor(kind) });
    expectOnly(run, kind, message);
    expect(run.faults.length).toBeLessThan(10);
    const replayed = await cli(run.faults[0].replay.replace("uno-arena ", ""), { cwd: run.cwd });
    expect(replayed).toMatchObject({ code: 0, stdout: expect.stringContaining(run.faults[0].message) });
  });

  test.each([
    ["on the heap", "const all = []; for (;;) all.push(new Array(1e7).fill(1));"],
    ["in buffers", "const all = []; for (;;) all.push(Buffer.alloc(1e7, 1));"],
  ])("for a file that runs out of memory %s", async (_, body) => {
    const run = await runBot(bot(`if (${RARELY}) { ${body} } ${GOOD}`), {
      flags: ["--seed", "1", "--move-timeout", "60000"],
      games: "60",
    });
    expectOnly(run, "crash", /out of memory/);
    expect(run.player.forfeits).toBe(0);
  });

  test.each([
    ["dies", 'console.error("my last words"); process.exit(4);', "crash", /exited with code 4: my last words/],
    ["goes silent", "continue;", "timeout", /no answer within 2000 ms/],
    ["prints rubbish", 'console.log("hello"); continue;', "illegal", /answered "hello"/],
    ["names an illegal move", 'console.log(JSON.stringify("challenge")); continue;', "illegal", /no W\+4/],
    ["floods its output", 'process.stdout.write("x".repeat(1e7)); continue;', "illegal", /printed over 65,536/],
  ])("for a program that %s", async (_, body, kind, message) => {
    const run = await runBot(program(`if (seed % 40 === 0 && view.turns > 3) { ${body} } ${ANSWER}`), {
      name: PROGRAM,
      flags: flagsFor(kind),
    });
    expectOnly(run, kind, message);
    expect(run.faults.length).toBeLessThan(10);
  });
});

describe("an entrant forfeits the rest of its games", () => {
  test.each([
    ["a syntax error", "export default {", "crash", /cannot load/, 200],
    ["no strategy", "export const answer = 42;", "crash", /exports no strategy/, 200],
    ["an exit at import", "process.exit(1);", "crash", /process.exit/, 200],
    ["an endless loop at import", "for (;;);", "timeout", /loading did not end/, 200],
    ["an endless loop in create", "export default { create() { for (;;); } };", "timeout", /create did not end/, 197],
    ["an endless loop at every move", bot("for (;;);"), "timeout", /choose did not end/, 197],
  ])("for %s", async (_, code, kind, message, forfeits) => {
    const run = await runBot(code, { flags: flagsFor(kind) });
    expectOnly(run, kind, message);
    expect(run.player).toMatchObject({ forfeits, winRate: 0 });
  });

  test.each([
    ["is missing", "cmd:no-such-program-here", "", "crash", /could not be started/, 199],
    ["never answers", PROGRAM, "setInterval(() => {}, 1000);", "timeout", /no first answer/, 199],
    ["prints blank lines", PROGRAM, program("console.log();"), "timeout", /no first answer/, 199],
    ["always dies", "cmd:exit 5", "", "crash", /code 5/, 180],
  ])("for a program that %s", async (_, name, code, kind, message, forfeits) => {
    const run = await runBot(code, { name, flags: flagsFor(kind) });
    expectOnly(run, kind, message);
    expect(run.player.forfeits).toBe(forfeits);
  });
});

test("a loop in a timer, which no game can be blamed for, stops the run with a message and not a hang", () => {
  const cwd = scratch({ "bot.mjs": bot(`setTimeout(() => { for (;;); }); ${GOOD}`) });
  return expectRefusal(
    ["run", "bot.mjs", "random", "--games", "1e6", ...LIMITED],
    /table of bot, random, .*outside its turn/,
    { cwd },
  );
});

test("slow loading does not count against the time for a move", async () => {
  const slow = "for (const end = Date.now() + 3000; Date.now() < end; );";
  const flags = ["--seed", "1", "--move-timeout", "2000", "--load-timeout", "60000"];
  expect((await runBot(bot(GOOD, slow), { flags })).faults).toEqual([]);
  expect((await runBot(program(ANSWER, slow), { name: PROGRAM, flags })).faults).toEqual([]);
});

test("what a bot prints goes to stderr, bounded and harmless, and never into --json", async () => {
  const noisy = 'console.log("\\x1b[2Jhello"); process.stdout.write("{");';
  const cwd = scratch({
    "bot.mjs": bot(noisy + GOOD, 'import { writeSync } from "node:fs"; writeSync(1, "loading");'),
  });
  const { stdout, stderr } = await cli("run ./bot.mjs random --games 4000 --seed 1 --workers 1 --json", { cwd });
  expect(JSON.parse(stdout).faulted).toBe(0);
  expect(stderr).toMatch(/\\u001b\[2Jhello[\s\S]*The rest is left out/);
  expect(stderr).not.toContain("\x1b");
});

test("a folder of ten bots, five of them broken, finishes with every game accounted for, on any workers", async () => {
  const good = Object.fromEntries(
    [0, 1, 2, 3, 4].map((shift) => [`bots/good${shift}.js`, bot(`return legal[${shift} % legal.length];`)]),
  );
  const broken = {
    "bots/syntax.ts": "export default {{",
    "bots/thrower.mjs": bot(`if (${RARELY}) throw new Error("oops"); ${GOOD}`),
    "bots/cheat.js": bot('return "W red";'),
    "bots/looper.js": bot("for (;;);"),
    "bots/quitter.js": bot("process.exit(0);"),
  };
  const cwd = scratch({ ...good, ...broken });
  const play = (workers) =>
    cli(
      [
        "tournament",
        "./bots/",
        "--rules",
        "simple",
        "--games",
        "40",
        ...LIMITED,
        "--workers",
        workers,
        "--out",
        workers,
        "--json",
      ],
      { cwd },
    );
  const { code, stdout, stderr } = await play("3");
  const { standings, games, faulted, unfinished } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(standings.map((entry) => entry.games)).toEqual(Array(10).fill(360));
  expect(standings.reduce((sum, { wins }) => sum + wins, faulted + unfinished)).toBe(45 * 40);
  expect(readCsv(cwd, "3/games.csv")).toHaveLength(games);
  const kindsOf = ({ faults }) => Object.keys(faults).filter((kind) => faults[kind] > 0);
  expect(standings.flatMap((entry) => kindsOf(entry).map((kind) => `${entry.strategy} ${kind}`)).sort()).toEqual([
    "cheat illegal",
    "looper timeout",
    "quitter crash",
    "syntax crash",
    "thrower crash",
  ]);
  for (const name of ["cheat", "looper", "quitter", "syntax", "thrower"]) expect(stderr).toContain(`warning: ${name} `);
  await play("1");
  expect(filesIn(join(cwd, "1"))).toEqual(filesIn(join(cwd, "3")));
});

describe.each([
  ["a program", PROGRAM, (note) => program(ANSWER, `${note} setInterval(() => {}, 1000);`)],
  ["a file", "./bot.mjs", (note) => bot(GOOD, note)],
])("no process of %s outlives the run", (_, name, codeWith) => {
  const note = `import { appendFileSync } from "node:fs"; import { spawn } from "node:child_process";
    appendFileSync("pids", process.pid + " " + spawn("sleep", ["300"], { stdio: "ignore" }).pid + " ");`;

  test.each(["its end", "SIGINT", "SIGKILL"])("after %s", async (signal) => {
    const cwd = scratch({ "bot.mjs": codeWith(note) });
    const { child, done } = start(["run", name, "random", "--games", signal === "its end" ? "50" : "1e9"], { cwd });
    await until(() => existsSync(join(cwd, "pids")));
    if (signal !== "its end") child.kill(signal);
    await done;
    const pids = readText(cwd, "pids").trim().split(" ");
    expect(pids.length).toBeGreaterThan(1);
    await until(() => !pids.some(isRunning));
  });
});
