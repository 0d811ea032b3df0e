import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { ANSWER, asyncBot, batchProgram, bot, GOOD, program } from "../support/bots.js";
import { cliJson, filesIn, ROOT, readText, scratch } from "../support/cli.js";
import { FIRST_LEGAL, NO_FAULTS, withFiles } from "../support/play-bots.js";
import { findTool } from "../support/tools.js";

const LIMIT = { moveTimeout: 2000 };
const PAUSE = "await new Promise((resolve) => setTimeout(resolve, 1));";

test("a run's files are the same bytes for any concurrency and workers", async () => {
  const body = `${PAUSE} if (rng() < 0.01) throw new Error("no"); return rng.pick(legal);`;
  const cwd = scratch({ "a.mjs": asyncBot(body), "b.mjs": batchProgram("return legal[seed % legal.length];") });
  const play = (out, flags) =>
    cliJson(["run", "a.mjs", "cmd:node b.mjs", ...`--games 60 --seed 1 --record --out ${out} ${flags}`.split(" ")], {
      cwd,
    });
  expect((await play("one", "--workers 1")).faulted).toBeGreaterThan(0);
  await play("many", "--workers 2 --concurrency 9");
  expect(filesIn(join(cwd, "many"))).toEqual(filesIn(join(cwd, "one")));
});

test("a program of protocol 1 hears one game at a time in each process, whatever the concurrency", async () => {
  const spy = program(ANSWER, 'import { appendFileSync } from "node:fs";').replace(
    "const { view",
    'appendFileSync(process.argv[1] + ".heard", process.pid + " " + message.type[0] + "\\n"); const { view',
  );
  const play = withFiles({ "bot.mjs": spy });
  const { endings } = await play(["mine=cmd:node @bot.mjs", "random"], { concurrency: 50 });
  expect(endings).toEqual((await play([FIRST_LEGAL, "random"])).endings);
  const heard = {};
  for (const [, pid, type] of readText(play.pathOf("bot.mjs.heard")).matchAll(/(\d+) (\w)/g))
    heard[pid] = (heard[pid] ?? "") + type;
  // Four games at once, in each of two rotations.
  expect(Object.keys(heard).length).toBeLessThanOrEqual(8);
  for (const types of Object.values(heard)) expect(types).toMatch(/^(sc*e)+$/);
});

test.each([
  ["dies", "process.exit(4);", "crash"],
  ["never answers", "for (;;);", "timeout"],
  ["gives no move", "return null;", "illegal"],
  ["breaks the list", 'console.log("[]"); process.exit();', "illegal"],
])("a program that %s at one decision of a batch loses that game only", async (_, slip, kind) => {
  const play = withFiles({ "bot.mjs": batchProgram(`if (seed % 17 === 0 && view.turns > 3) { ${slip} } ${GOOD}`) });
  const alone = await play(["cmd:node @bot.mjs", "random"], LIMIT);
  expect(alone.players[0].faults).toEqual({ ...NO_FAULTS, [kind]: alone.faulted });
  expect([alone.faulted > 0, alone.players[0].forfeits]).toEqual([true, 0]);
  expect(await play(["cmd:node @bot.mjs", "random"], { ...LIMIT, concurrency: 10 })).toEqual(alone);
});

test("an endless loop after an await is charged to its bot and its game", async () => {
  const looper = (slip) => asyncBot(`${PAUSE} if (view.turns < 4 && rng() < 0.12) ${slip}; ${GOOD}`);
  const play = withFiles({ "loops.mjs": looper("for (;;)"), "throws.mjs": looper("throw 1"), "b.mjs": bot(GOOD) });
  const { players, endings } = await play(["mine=@loops.mjs", "@b.mjs"], { ...LIMIT, concurrency: 4, games: 16 });
  const throwing = await play(["mine=@throws.mjs", "@b.mjs"], { games: 16 });
  expect(throwing.faulted).toBeGreaterThan(0);
  expect(players.map(({ faults }) => faults)).toEqual([{ ...NO_FAULTS, timeout: throwing.faulted }, NO_FAULTS]);
  expect(endings).toEqual(throwing.endings);
});

test("a program that asks for a protocol or a field that there is not cannot load", async () => {
  for (const hello of ['{"protocol":3}', '{"protocol":2,"fields":["hand"]}']) {
    const { problems } = await withFiles({ hello: `${hello}\n` })(["cmd:cat @hello -", "first"]);
    expect(problems.at(-1)).toMatchObject({ forfeit: true, message: expect.stringMatching(/cannot load.*first line/) });
  }
});

test.skipIf(!findTool("python3"))("the batched example beats random, and passes check", async () => {
  const [name, cwd] = ["cmd:python3 batched.py", join(ROOT, "strategies/examples")];
  const flags = "--rules sesame --games 1000 --seed 1 --workers 1 --concurrency 64".split(" ");
  const { players, reproducible } = await cliJson(["run", name, "random", ...flags], { cwd });
  expect([players[0].ci[0] > 0.5, players[0].faults, reproducible]).toEqual([true, NO_FAULTS, true]);
  expect(
    (await cliJson(["check", name, ...flags.slice(0, 2), "--games", "20", "--seed", "1", "--workers", "1"], { cwd }))
      .passed,
  ).toBe(true);
});

describe("the HTTP example", () => {
  /** A service that plays the first legal move, unless `slip` deals with the request and returns true. */
  async function playAgainstMock(slip, params = "", options = {}) {
    const tries = new Map();
    const server = createServer(async (request, response) => {
      const body = await text(request);
      const { legal, seed, view } = JSON.parse(body);
      tries.set(body, (tries.get(body) ?? 0) + 1);
      const answer = () => response.end(JSON.stringify({ move: view.hand.length > 0 && legal[0] }));
      if (!slip({ response, seed, tried: tries.get(body), answer })) answer();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/move`;
    const name = `mine=${join(ROOT, "strategies/examples/http.ts")}:url=${url}${params}`;
    return withFiles({})([name, "random"], { concurrency: 10, games: 20, ...options });
  }

  test("rides out errors, lost connections and slow answers", async () => {
    const slips = [
      ({ response }) => response.writeHead(503).end(),
      ({ response }) => response.destroy(),
      ({ answer }) => setTimeout(answer, 100),
      () => true,
    ];
    const slip = (request) => request.tried === 1 && slips[request.seed % 20]?.(request);
    const { endings, problems, warnings, reproducible } = await playAgainstMock(slip, ",wait=2000");
    expect([problems, warnings, reproducible]).toEqual([[], [], true]);
    expect(endings).toEqual((await withFiles({})([FIRST_LEGAL, "random"], { games: 20 })).endings);
  });

  test.each([
    ["keeps failing", ({ response }) => response.writeHead(500).end(), "crash", /answered 500/],
    ["names no move", ({ response }) => response.end('{"move":"fold"}'), "illegal", /"fold"/],
    ["is too slow", () => true, "timeout", /not settled within 2000 ms/],
  ])("loses only those games in which the service %s", async (_, slip, kind, message) => {
    const { players, problems, faulted } = await playAgainstMock(
      (asked) => asked.seed % 60 === 0 && slip(asked),
      "",
      LIMIT,
    );
    expect(players.map(({ faults }) => faults)).toEqual([{ ...NO_FAULTS, [kind]: faulted }, NO_FAULTS]);
    expect(problems).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(faulted).toBeLessThan(10);
  });
});
