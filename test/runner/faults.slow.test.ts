import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ANSWER, bot, GOOD, program, RARELY } from "../support/bots.js";
import { cli, expectRefusal, readText, scratch, start, until } from "../support/cli.js";
import { isRunning } from "../support/processes.js";
import { expectOnly, flagsFor, LIMITED, PROGRAM, runBot } from "./broken-bots.js";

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
    ["a syntax error", "export default {", /cannot load/],
    ["no strategy", "export const answer = 42;", /exports no strategy/],
    ["an exit at import", "process.exit(1);", /process.exit/],
  ])("for %s", async (_, code, message) => {
    const run = await runBot(code, { flags: flagsFor("crash") });
    expectOnly(run, "crash", message);
    expect(run.player).toMatchObject({ forfeits: 200, winRate: 0 });
  });

  test.each([
    ["is missing", "cmd:no-such-program-here", /could not be started/, 199],
    ["always dies", "cmd:exit 5", /code 5/, 180],
  ])("for a program that %s", async (_, name, message, forfeits) => {
    const run = await runBot("", { name, flags: flagsFor("crash") });
    expectOnly(run, "crash", message);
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
