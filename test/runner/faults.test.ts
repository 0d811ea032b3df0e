// One case of each kind. The slow tier has the rest, with real commands and signals.
import { expect, test } from "vitest";
import { cpuQuota } from "../../src/runner/workers/cores.js";
import { bot, GOOD, program } from "../support/bots.js";
import { expectRefusal } from "../support/in-process.js";
import { NO_FAULTS, withFiles } from "../support/play-bots.js";

test("each slip of a file costs it that game, and the run goes on", async () => {
  const slips = `const SLIPS = [
    () => { throw new Error("boom"); },
    () => { throw Object.assign(new Error(), { message: { code: 7 } }); },
    () => { throw new Proxy({}, { getPrototypeOf() { throw 1; } }); },
    () => process.exit(3),
    () => ({ get id() { throw new Error("unreadable"); } }),
    () => "challenge",
  ];
  import { parentPort } from "node:worker_threads";`;
  const body = `parentPort.postMessage(null); if (view.turns < 2 && rng() < 0.5) return rng.pick(SLIPS)(); ${GOOD}`;
  const outcomes = [];
  const { players, faulted, reproducible } = await withFiles({ "bot.mjs": bot(body, slips) })(["@bot.mjs", "first"], {
    games: 200,
    onGame: (game) => outcomes.push(game),
  });
  expect(outcomes).toHaveLength(200);
  expect(faulted).toBeLessThan(150);
  expect(players[0].faults.crash).toBeGreaterThan(players[0].faults.illegal);
  expect(players[0].faults.illegal).toBeGreaterThan(10);
  expect([players[1].faults, reproducible]).toEqual([NO_FAULTS, true]);
});

test("two bots have their own copies of a module and of a package, found through tsconfig paths", async () => {
  const picker = (index) => `import pick from "pick"; import { state } from "~/state.js";
    export default { create() { pick.index = state.index = ${index};
      return { choose: (view, legal) => pick(legal) === legal.at(state.index) && pick(legal) }; } };`;
  const play = withFiles({
    "node_modules/pick/index.js": "module.exports = function pick(legal) { return legal.at(pick.index); };",
    "tsconfig.json": '{ "compilerOptions": { "paths": { "~/*": ["./lib/*"] } } }',
    "lib/state.ts": "export const state: { index?: number } = {};",
    "plays.ts": picker(0),
    "draws.ts": picker(-1),
  });
  const { players, problems } = await play(["@plays.ts", "@draws.ts"], { rules: "simple" });
  expect([players[0].wins, problems]).toEqual([40, []]);
});

test("bots that share a global play as they do alone", async () => {
  const sloppy = (index) =>
    `module.exports = { create() { order = (legal) => legal.at(${index}); return { choose: (view, legal) => order(legal) }; } };`;
  const play = withFiles({ "a.cjs": sloppy(0), "b.cjs": sloppy(-1) });
  const { players, warnings } = await play(["@a.cjs", "@b.cjs"], { rules: "simple", games: 4 });
  expect(players[0].wins).toBe(4);
  expect(warnings).toContainEqual(expect.stringMatching(/a or b changes order/));
});

test("a program that answers twice is at fault, and the result is not called reproducible", async () => {
  const play = withFiles({ "bot.mjs": program("console.log(legal[0] + '\\n' + legal[0]);") });
  const { players, reproducible, doubts } = await play(["cmd:node @bot.mjs", "first"], { games: 2 });
  expect(players[0].faults.illegal).toBeGreaterThan(0);
  expect([reproducible, doubts]).toEqual([false, [expect.stringMatching(/depends on timing/)]]);
});

test("a program that cannot start is refused by compare, and shares its games with another", async () => {
  await expectRefusal(["compare", "first", "cmd:exit 2"], /cmd:exit 2 cannot load: it exited with code 2/);
  const { players } = await withFiles({})(["cmd:exit 2", "cmd:exit 0"]);
  expect(players).toMatchObject(Array(2).fill({ winRate: 0.5, forfeits: 40 }));
});

test.each([
  ["no cgroup", {}, Number.POSITIVE_INFINITY],
  ["no limit", { "/proc/self/cgroup": "0::/\n", "/sys/fs/cgroup/cpu.max": "max 100000\n" }, Number.POSITIVE_INFINITY],
  ["version 2", { "/proc/self/cgroup": "0::/\n", "/sys/fs/cgroup/cpu.max": "150000 100000\n" }, 1.5],
  [
    "a stricter parent",
    {
      "/proc/self/cgroup": "0::/pod/box\n",
      "/sys/fs/cgroup/pod/box/cpu.max": "800000 100000\n",
      "/sys/fs/cgroup/pod/cpu.max": "200000 100000\n",
    },
    2,
  ],
  ...[
    ["300000", 3],
    ["-1", Number.POSITIVE_INFINITY],
  ].map(([quota, cores]) => [
    `version 1 with ${quota}`,
    {
      "/proc/self/cgroup": "5:memory:/docker/1\n4:cpu,cpuacct:/docker/1\n",
      "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": `${quota}\n`,
      "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
    },
    cores,
  ]),
])("the CPU quota with %s", (_, files, cores) => {
  expect(cpuQuota((path) => files[path] ?? "")).toBe(cores);
});
