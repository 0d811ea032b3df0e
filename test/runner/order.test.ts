import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { NO_OUTPUTS } from "../../src/runner/job.js";
import { Scheduler } from "../../src/runner/schedule/scheduler.js";
import { CLEAN, chargeAll } from "../../src/runner/strikes.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { strategies } from "../../strategies/index.js";
import { seeded } from "../support/chance.js";
import { jobOf } from "../support/jobs.js";

const faultAt = (game, severity, player = 0) => ({
  game,
  player,
  severity,
  step: 1,
  kind: "timeout",
  message: "slow",
  isForfeit: false,
});
const range = (length, step = 1) => Array.from({ length }, (_, index) => index * step);

test.each([
  ["stall", range(2), false],
  ["stall", range(3), true],
  ["stall", range(9, 2), false],
  ["stall", range(10, 2), true],
  ["restart", range(19), false],
  ["restart", range(20), true],
  ["restart", range(500, 2), false],
  ["none", range(500), false],
  ["load", [7], true],
])("a %s in games %j puts an entrant out: %s", (severity, games, isOut) => {
  const [strikes] = chargeAll(
    [CLEAN],
    games.map((game) => faultAt(game, severity)),
  );
  expect(strikes.out !== undefined).toBe(isOut);
});

/** Plays real chunks, in which the first entrant stalls at `stalls`, and hands them back in a jumbled order. */
async function playJumbled(seed, stalls) {
  const rng = seeded(seed);
  const inline = inlineExecutor(strategies);
  const executor = {
    capacity: 1 + rng.int(12),
    chunkSeconds: 1e-4 * (1 + rng.int(10)),
    async play(chunk, signal) {
      const knownFaults = chunk.entrants[0].label === "first0" ? stalls.map((game) => faultAt(game, "stall")) : [];
      await setTimeout(rng.int(4));
      return inline.play({ ...chunk, knownFaults }, signal);
    },
  };
  let rows = "";
  const journal = { addChunk: (_batch, _chunk, result) => (rows += result.rows), addTally() {}, mark() {} };
  const scheduler = new Scheduler(jobOf(["first", "random", "saver"]), 0, {
    executor,
    journal,
    outputs: { ...NO_OUTPUTS, rows: true },
  });
  const tallies = await scheduler.playAll(
    [
      [0, 1],
      [1, 2],
      [0, 2],
    ].map((players) => ({ rules: 0, players, firstDeal: 0, deals: 100 })),
  );
  return {
    rows,
    problems: scheduler.progress.problems,
    tallies: tallies.map((tally) => ({ ...tally, microseconds: 0 })),
  };
}

test.each([
  ["three in a row", [5, 41, 42, 43, 44, 90], 4, 44],
  ["ten in all, over two tables", [...range(8, 20), 410, 450, 470], 10, 451],
])(
  "forfeits for %s are decided in game order, however chunks are cut and arrive",
  async (_, stalls, charged, outFrom) => {
    const [first, ...others] = await Promise.all(range(4).map((seed) => playJumbled(seed, stalls)));
    const forfeits = outFrom < 200 ? 400 - outFrom : 600 - outFrom;
    expect(first.problems).toMatchObject([
      { isForfeit: false, games: charged },
      { isForfeit: true, firstGame: outFrom, games: forfeits },
    ]);
    for (const other of others) expect(other).toEqual(first);
  },
);
