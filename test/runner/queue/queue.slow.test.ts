import { randomUUID } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { run } from "../../../dist/src/index.js";
import { engineCodeHash } from "../../../src/runner/engine-identity.js";
import { makeChunk, NO_OUTPUTS } from "../../../src/runner/job.js";
import { ANSWER, bot, GOOD, program } from "../../support/bots.js";
import { cli, expectRefusal, filesIn, scratch, start, until } from "../../support/cli.js";
import { jobOf } from "../../support/jobs.js";
import { freePort } from "../../support/ports.mjs";
import { REDIS, startRedis } from "../../support/redis.js";
import { COMMON, expectNoDealTwice, FILE_SPY } from "../spies.js";

const PASSWORD = "s3cr3t-word";
/** In one game in a few hundred it notes that it is waiting, and waits while the file "hold" exists. */
const HOLDER = bot(
  `if (view.turns === 0 && rng() < 0.005) while (existsSync("hold")) writeFileSync("held", ""); ${GOOD}`,
  'import { existsSync, writeFileSync } from "node:fs";',
);
const HELD_RUN = "run ./bot.mjs random --games 20000 --seed 1 --move-timeout 600000";

test("without a server, the message is clear and has no password", async () => {
  const queue = `--queue redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
  const message =
    /^(Seed: \w+\n)?error: cannot use a Redis at redis:\/\/127.0.0.1:\d+ \(connect ECONNREFUSED [\d.:]+\)\. Start one/;
  await expectRefusal(`run first random ${queue}`, message);
  await expectRefusal(`worker ${queue}`, message);
  await expectRefusal(
    `run first random --queue http://:${PASSWORD}@127.0.0.1`,
    /^(?![\s\S]*s3cr3t)[\s\S]*--queue must be a URL/,
  );
});

describe.skipIf(!REDIS)("with a real Redis", () => {
  let port;
  let url;
  let stopRedis;
  let cwd;
  let cleanUps;

  beforeEach(async () => {
    port = await freePort();
    url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    stopRedis = await startRedis(port, PASSWORD);
    cwd = scratch({ "bot.mjs": HOLDER, "program.mjs": program(ANSWER) });
    cleanUps = [];
  });
  afterEach(async () => {
    for (const cleanUp of cleanUps) cleanUp();
    await stopRedis();
  });

  function launch(words, options = {}) {
    const running = start([...(typeof words === "string" ? words.split(" ") : words), "--queue", url], {
      cwd,
      ...options,
    });
    cleanUps.push(() => running.child.kill("SIGKILL"));
    return running;
  }

  async function startWorker(strategies = [], options = {}) {
    const worker = launch(["worker", ...strategies, "--workers", "1"], options);
    await until(() => worker.seen.stderr.includes("Waiting for chunks"));
    return worker;
  }

  function connect() {
    const redis = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
    cleanUps.push(() => redis.disconnect());
    return redis;
  }

  async function expectLocalBytes(line, running, folder = "queued") {
    const { code, stdout, stderr } = await running.done;
    const local = await cli([...(typeof line === "string" ? line.split(" ") : line), "--out", `${folder}-local`], {
      cwd,
    });
    expect(code, stderr).toBe(local.code);
    const files = filesIn(join(cwd, folder));
    expect(files).toEqual(filesIn(join(cwd, `${folder}-local`)));
    expect(stdout + stderr + JSON.stringify(files)).not.toContain(PASSWORD);
  }

  /** Starts a run, and waits until a worker is in the middle of one of its chunks. */
  async function startHeldRun() {
    writeFileSync(join(cwd, "hold"), "");
    const worker = await startWorker(["./bot.mjs"]);
    const running = launch(`${HELD_RUN} --out queued`);
    await until(() => existsSync(join(cwd, "held")));
    return { worker, running, letGo: () => rmSync(join(cwd, "hold")) };
  }

  test("every long command gives the bytes of a local run, all sharing one queue, and leaves no job behind", async () => {
    const lines = [
      "run first random --rules simple,classic --games 3000 --record",
      "tournament first random saver --games 2000",
      "compare saver first --rules sesame",
      "sweep saver random --set handSize=3,5 --games 2000",
      "tune heuristic --only draw,answered --against first --games 200 --generations 3 --population 4",
    ].map((line) => `${line} --seed 1`);
    await Promise.all([startWorker(), startWorker()]);
    const runs = lines.map((line, index) => launch(`${line} --out queued${index}`));
    for (const [index, line] of lines.entries()) await expectLocalBytes(line, runs[index], `queued${index}`);
    const redis = connect();
    await until(async () => (await redis.keys("bull:uno-arena:*-*-*")).length === 0);
  });

  test("no copy of a file on a worker meets a deal twice", () =>
    expectNoDealTwice(FILE_SPY, async (spy) => {
      await startWorker([spy]);
      await run({
        ...COMMON,
        strategies: [spy, "first"],
        rules: "simple,simple+maxTurns=900",
        workers: undefined,
        queue: url,
      });
    }));

  test("a run says that it waits for a worker, keeps few chunks in flight, and goes on when one joins", async () => {
    const line = ["run", "cmd:node program.mjs", "./bot.mjs", "--games", "300", "--seed", "1"];
    const running = launch([...line, "--out", "queued"]);
    await until(() => running.seen.stderr.includes("no worker is connected"));
    expect(await connect().llen("bull:uno-arena:wait")).toBeLessThanOrEqual(3);
    await startWorker(["./bot.mjs", "cmd:node program.mjs"]);
    await expectLocalBytes(line, running);
  });

  test.each(["SIGKILL", "SIGINT"])("a worker that gets %s in mid-chunk loses nothing", async (signal) => {
    const { worker, running, letGo } = await startHeldRun();
    worker.child.kill(signal);
    await worker.done;
    letGo();
    await startWorker(["./bot.mjs"]);
    await expectLocalBytes(HELD_RUN, running);
  });

  test("a chunk that keeps the processor busy for longer than a lock lasts is not taken for stalled", async () => {
    const { running, letGo } = await startHeldRun();
    const redis = connect();
    const [job] = await redis.lrange("bull:uno-arena:active", -1, -1);
    const since = Date.now();
    await until(async () => Date.now() - since > 9000);
    expect(await redis.hmget(`bull:uno-arena:${job}`, "ats", "stc")).toEqual(["1", null]);
    letGo();
    await expectLocalBytes(HELD_RUN, running);
  });

  test("a chunk that is delivered twice counts once", async () => {
    const line = "run first random --games 5000 --seed 1";
    const running = launch(`${line} --out queued`);
    const queue = new Queue("uno-arena", { connection: connect() });
    await until(async () => (await queue.getWaitingCount()) === 3);
    for (const job of await queue.getWaiting()) await queue.add("chunk", job.data);
    await startWorker();
    await expectLocalBytes(line, running);
    expect(await queue.getCompletedCount()).toBe(3);
  });

  test("Redis may restart, and forget everything", async () => {
    const { running, letGo } = await startHeldRun();
    await stopRedis();
    await until(() => running.seen.stderr.includes("lost the Redis"));
    stopRedis = await startRedis(port, PASSWORD);
    letGo();
    await expectLocalBytes(HELD_RUN, running);
  });

  test("the coordinator may be killed and resumed", async () => {
    const { running, letGo } = await startHeldRun();
    running.child.kill("SIGKILL");
    await running.done;
    letGo();
    await expectLocalBytes(HELD_RUN, launch(`${HELD_RUN} --out queued --resume`));
  });

  test("a worker with other code turns a run down, and one with the right code plays it", async () => {
    await startWorker(["./bot.mjs"], { cwd: scratch({ "bot.mjs": bot(GOOD) }) });
    const line = "run ./bot.mjs random --games 500 --seed 1";
    await expectRefusal(`${line} --queue ${url}`, /no worker can play this run: it does not have this version of bot/, {
      cwd,
    });
    await startWorker(["./bot.mjs"]);
    await expectLocalBytes(line, launch(`${line} --out queued`));
  });

  test("a worker runs no command, file or engine that an order names", async () => {
    await startWorker();
    const redis = connect();
    const queue = new Queue("uno-arena", { connection: redis });
    const run = randomUUID();
    const chunk = makeChunk(
      jobOf(["first", "random"]),
      { rules: 0, players: [0, 1], firstDeal: 0, deals: 1 },
      0,
      NO_OUTPUTS,
    );
    const naming = (source) => ({ ...chunk, entrants: chunk.entrants.map((entrant) => ({ ...entrant, source })) });
    writeFileSync(join(cwd, "mark.mjs"), 'import { writeFileSync } from "node:fs"; writeFileSync("ran", "");');
    for (const [order, refusal] of [
      [{ chunk: naming({ kind: "program", name: "touch ran", folder: cwd }) }, /does not have/],
      [{ chunk: naming({ kind: "file", name: "mark.mjs", folder: cwd }) }, /does not have/],
      [{ chunk, engine: "another" }, /engine differs/],
      [{ chunk: { ...chunk, deals: 1e12 } }, /malformed/],
    ]) {
      await queue.add("chunk", { run, id: "0", engine: engineCodeHash(), ...order });
      const [, answer] = await redis.blpop(`uno-arena:answers:${run}`, 60);
      expect(JSON.parse(answer).refusal).toMatch(refusal);
    }
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  test("a wrong password is refused without being shown", async () => {
    await expectRefusal(
      `run first random --queue ${url.replace(PASSWORD, "wr0ng-one")}`,
      /^(?![\s\S]*wr0ng-one)[\s\S]*WRONGPASS/,
    );
  });
});
