import fc from "fast-check";
import { expect, test } from "vitest";
import { summarizeGames, summarizePlayer } from "../../src/commands/shared/summaries.js";
import { makeChunk, NO_OUTPUTS } from "../../src/runner/job.js";
import { exactDeals } from "../../src/runner/schedule/chunk-size.js";
import { locateGame } from "../../src/runner/seating.js";
import { addCounts } from "../../src/runner/tally/tally.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { strategies } from "../../strategies/index.js";
import { jobOf } from "../support/jobs.js";

const executor = inlineExecutor(strategies);
const play = (job, batch, firstGame = 0, outputs = NO_OUTPUTS) =>
  executor.play(
    makeChunk(job, { rules: 0, players: [...job.entrants.keys()], ...batch }, firstGame, outputs),
    new AbortController().signal,
  );

test("a batch cut anywhere gives the same counts and rows", async () => {
  const table = fc.record({ cut: fc.integer({ min: 1, max: 29 }), duplicate: fc.boolean(), everyOrder: fc.boolean() });
  const property = fc.asyncProperty(table, async ({ cut, duplicate, everyOrder }) => {
    const job = { ...jobOf(["random", "saver", "first"], "classic+maxTurns=60"), duplicate };
    const part = (firstDeal, deals, firstGame) =>
      play(job, { firstDeal, deals, everyOrder, blocks: true }, firstGame, { ...NO_OUTPUTS, rows: true });
    const [whole, head] = [await part(0, 30, 0), await part(0, cut, 0)];
    const tail = await part(cut, 30 - cut, head.counts.games);
    expect(addCounts(addCounts(undefined, head.counts), tail.counts)).toEqual(addCounts(undefined, whole.counts));
    expect(head.rows + tail.rows).toBe(whole.rows);
  });
  await fc.assert(property, { numRuns: 10 });
});

test("counts, sums and intervals stay exact at 10^12 games", async () => {
  const job = jobOf(["first", "random"], "simple+handSize=20");
  const { counts } = await play(job, { firstDeal: 0, deals: 500 });
  const small = addCounts(undefined, counts);
  let huge = small;
  for (let power = 0; power < 9; power++) huge = Array(10).fill(huge).reduce(addCounts, undefined);
  expect(huge.turns.squares).toBe(small.turns.squares * 10n ** 9n);
  expect(huge.turns.squares > Number.MAX_SAFE_INTEGER).toBe(true);

  const [few, many] = [small, huge].map((tally) => ({
    ...summarizeGames(tally, job.rules[0]),
    ...summarizePlayer("first", job.rules[0], [{ tally, player: 0 }]),
  }));
  expect(many).toMatchObject({ games: 1e12, wins: few.wins * 1e9, winRate: few.winRate });
  expect(many.turns).toMatchObject({ mean: few.turns.mean, median: few.turns.median, p90: few.turns.p90 });
  // The lower side, because the upper one is stretched in a short run.
  const margin = ({ mean, ci }) => mean - ci[0];
  expect(margin(few.turns) / margin(many.turns) / Math.sqrt(1e9)).toBeCloseTo(1, 1);

  const oneMore = addCounts(addCounts(undefined, huge), counts);
  expect(oneMore.turns.squares - huge.turns.squares).toBe(small.turns.squares);
});

test("games and deals keep their numbers, and their own cards, near 10^15", async () => {
  const firstGame = 1e15 - 4;
  const { rows } = await play(jobOf(["first", "first"]), { firstDeal: firstGame / 2, deals: 2 }, firstGame, {
    ...NO_OUTPUTS,
    rows: true,
  });
  const cells = rows
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  expect(cells.map(([game, deal]) => `${game} ${deal}`)).toEqual([
    "999999999999996 499999999999998",
    "999999999999997 499999999999998",
    "999999999999998 499999999999999",
    "999999999999999 499999999999999",
  ]);
  expect(cells[0][2]).not.toBe(cells[2][2]);
  expect(locateGame({ duplicate: true, firstGame: 0, firstDeal: 0 }, 24, 1e15 - 1)).toEqual({
    deal: 41_666_666_666_666,
    rotation: 15,
  });
});

test.each([
  [100_000, 24],
  [99_999, 7],
])("the largest chunk counts exactly when every game takes %i turns, at %i games a deal", (maxTurns, perDeal) => {
  const deals = Math.floor(exactDeals({ rules: { ...jobOf([]).rules[0], maxTurns } }, perDeal));
  const turnsOfDeal = maxTurns * perDeal - 1;
  const error = (count) => {
    let squares = 0;
    for (let deal = 0; deal < count; deal++) squares += turnsOfDeal * turnsOfDeal;
    return BigInt(squares) - BigInt(count) * BigInt(turnsOfDeal) ** 2n;
  };
  expect(error(deals)).toBe(0n);
  expect(error(100 * deals)).not.toBe(0n);
});
