import { join } from "node:path";
import { expect, test } from "vitest";
import { createEnv, run } from "../../../src/index.js";
import { playFirst } from "../../learning/policy.js";
import { ROOT, scratch } from "../../support/cli.js";
import { GYMNASIUM_PYTHON, python } from "../../support/python.js";

const fileWith = (text) => join(scratch({ "bot.mjs": text }), "bot.mjs");
const choosing = (body) => fileWith(`export default { create: () => ({ choose(view, legal) { ${body} } }) };`);

test.skipIf(!GYMNASIUM_PYTHON)("the example learns to beat random, and wins the same games in run", async () => {
  const file = join(scratch(), "policy.npz");
  const { stdout, stderr } = python("python/train_policy.py", file, "--updates", "600", "--games", "2000");
  const [, wins] = /won (\d+) of 2000 games with seed 1/.exec(stdout) ?? expect.unreachable(stderr);
  const bot = `cmd:"${GYMNASIUM_PYTHON}" "${join(ROOT, "python/play_policy.py")}" "${file}"`;
  const options = { rules: "sesame", games: 2000, seed: 1, workers: 1, concurrency: 32, duplicate: false };
  const { players, faulted } = await run({ strategies: [bot, "random"], ...options });
  expect([players[0].wins, faulted]).toEqual([Number(wins), 0]);
  expect(players[0].ci[0]).toBeGreaterThan(0.56);
});

test("a program is an opponent like any other", () => {
  const program = `import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) if (JSON.parse(line).legal) console.log(JSON.parse(line).legal[0]);`;
  const options = { rules: "sesame", envs: 2, players: 3 };
  const eager = { create: () => ({ choose: (_, legal) => legal[0] }) };
  expect(playFirst(30, { ...options, opponents: [`cmd:node ${fileWith(program)}`] })).toEqual(
    playFirst(30, { ...options, opponents: [eager] }),
  );
});

test.each([
  ["an unknown name", () => "heuristc", 'Did you mean "heuristic"?'],
  ["a file that does not load", () => fileWith("export default {"), "cannot load"],
  ["a file that exits", () => choosing("process.exit(1)"), /failed in game \d: it called process.exit/],
  ["a missing program", () => "cmd:./no-such-program", /failed in game \d: it could not be started/],
  ["an endless loop", () => choosing("for (;;);"), "gave no answer within"],
])("%s as an opponent is an error", (_, opponent, message) => {
  expect(() => playFirst(2, { envs: 2, opponents: [opponent()], moveTimeout: 500 })).toThrow(message);
});

test("too many processes are refused before any starts", () => {
  expect(() => createEnv({ envs: 65, opponents: ["cmd:cat"] })).toThrow("over the limit of 64");
});
