import { join } from "node:path";
import { expect, test } from "vitest";
import { replay } from "../../src/commands/replay/command.js";
import { namedRules } from "../../src/core/index.js";
import { checkBaseline, run, saveBaseline, startGame } from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { dealt, playAnyhow } from "./random-games.js";

const eager = { choose: (_, legal) => legal[0] };
const MATCH = "classic+matchTo=200";

test("each hand has a fresh player, which sees the scores and hears how the hand ended", async () => {
  const hands = [];
  const watcher = {
    create() {
      const hand = {};
      hands.push(hand);
      return {
        choose(view, legal) {
          hand.before ??= view.scores;
          hand.deals = view.history.filter(({ type }) => type === "first").length;
          return legal[0];
        },
        end: (result) => Object.assign(hand, result),
      };
    },
  };
  const { players } = await run({ strategies: [watcher, "first"], rules: MATCH, games: 1, duplicate: false, seed: 3 });
  const totals = [0, 0];
  for (const { before, deals, winner, score } of hands) {
    expect([before, deals]).toEqual([totals, 1]);
    totals[winner] += score;
  }
  expect(hands.length).toBeGreaterThan(2);
  expect(players.map(({ points }) => points.value)).toEqual(totals.map((total) => (total >= 200 ? total : 0)));
});

test("a fault in a later hand ends the match, and is charged to its player", async () => {
  let created = 0;
  const tiring = {
    create() {
      if (++created === 2) throw new Error("tired");
      return eager;
    },
  };
  const result = await run({
    strategies: [tiring, "first"],
    rules: "classic+matchTo=5000",
    games: 1,
    duplicate: false,
    seed: 1,
  });
  expect(result.players.map(({ winRate, faults }) => [winRate, faults.crash])).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("a later hand's cards do not depend on how the earlier ones were played", () => {
  const dealsOf = (seed) => {
    const match = dealt(namedRules("classic+matchTo=5000"), 3, 7);
    playAnyhow(match, seed);
    return match.history("all").flatMap((event) => (event.type === "deal" ? String(event.card) : []));
  };
  expect(dealsOf(1).length).toBeGreaterThan(3 * 21);
  expect(dealsOf(1)).toEqual(dealsOf(2));
});

test("a match that nobody can win ends unfinished at its limit of hands", () => {
  const game = startGame({ rules: "classic+matchTo=500+maxTurns=2", seed: 1 });
  expect([game.playOut(eager), game.handNumber, game.turns, game.scores]).toEqual([undefined, 999, 2000, [0, 0]]);
});

test("unoCaught is the chance that a missed call is noticed, and it leaves the deck's stream alone", () => {
  const miss = (unoCaught, deal) =>
    startGame({
      rules: "classic",
      set: { unoCaught },
      hands: ["R1 B2", "G1"],
      top: "R5",
      pile: "Y1 Y2",
      seed: 1,
      deal,
      moves: ["R1 no-uno"],
    });
  const caught = Array.from({ length: 200 }, (_, deal) => miss(25, deal)).filter(
    (game) => game.view(0).hand.length === 3,
  );
  expect(Math.abs(caught.length - 50)).toBeLessThan(3 * Math.sqrt(200 * 0.25 * 0.75));

  const cardsUnder = (unoCaught) => {
    const game = dealt(namedRules(`simple+unoPenalty=1+unoCaught=${unoCaught}`), 2, 0);
    playAnyhow(game, 0);
    return game.chance.cards.slice(0, 30).join();
  };
  expect(cardsUnder(50)).toBe(cardsUnder(100));
});

test("matches with invented cards and unnoticed calls replay from a record, and keep in a baseline", async () => {
  const cwd = scratch({
    "house.yaml":
      "extends: classic\nmatchTo: 150\nunoCaught: 50\ncards: {WH: {shuffleHands: true}}\ndeckChanges: {WH: 4}",
  });
  const options = {
    strategies: ["heuristic:forgetUno=0.7", "random"],
    rules: join(cwd, "house.yaml"),
    games: 6,
    seed: 1,
  };
  await run({ ...options, out: join(cwd, "out"), record: true });
  expect(await replay({ path: join(cwd, "out/games.jsonl") })).toMatchObject({ mismatch: null });
  const file = join(cwd, "baseline.jsonl");
  await saveBaseline({ ...options, file });
  expect(await checkBaseline({ file })).toMatchObject({ changed: false });
  expect(await checkBaseline({ file, set: { matchTo: 400 } })).toMatchObject({ changed: true });
});
