import { describe, expect, test } from "vitest";
import { differenceMisses, playDeals, ratingMisses, scoreMisses, sharesOf, tableMisses, tooOften } from "./tails.js";

const RUNS = 2000;
const POPULATION = 1000;
const SIZES = [5, 25, 100, 300];

const atEachSize = (missesAt, sizes = SIZES) =>
  sizes.flatMap((deals) => missesAt(deals).map((misses) => ({ deals, ...misses })));
const tableOf = (first, other, seats) => [first, ...Array(seats - 1).fill(other)];

describe("each end of an interval misses 2.5% of the time or less", () => {
  test.each([
    ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((seats) => [seats % 2 ? "saver" : "random", "random", seats, "classic", true]),
    ["first", "first", 2, "simple", true],
    ["first", "first", 6, "classic+maxTurns=150", true],
    ["first", "random", 4, "sesame+maxTurns=60", true],
    ["saver", "random", 2, "sesame", false],
    ["saver", "random", 10, "classic", false],
  ])("%s against %s at %i seats, %s, duplicate %s", async (first, other, seats, rules, duplicate) => {
    const tallies = await playDeals(tableOf(first, other, seats), rules, POPULATION, duplicate);
    expect(
      tooOften(
        atEachSize((deals) => tableMisses(tallies, deals, RUNS)),
        RUNS,
      ),
    ).toEqual([]);
  });

  test.each([
    [2, "classic", "classic+handSize=5"],
    [2, "classic", "classic+maxTurns=200"],
    [4, "classic", "classic+stacking"],
    [10, "classic", "classic+numberFinish"],
  ])("a difference at %i seats, between %s and %s", async (seats, ...rules) => {
    const [base, changed] = await Promise.all(
      rules.map((each) => playDeals(tableOf("saver", "first", seats), each, POPULATION)),
    );
    expect(
      tooOften(
        atEachSize((deals) => differenceMisses(changed, base, deals, RUNS)),
        RUNS,
      ),
    ).toEqual([]);
  });

  test.each([[[20, 1, 50, 1, 28]], [[0, 0, 995, 0, 5]], [[1, 0, 8, 0, 91]], [[9, 0, 1, 0, 90]], [[1, 0, 0, 0, 299]]])(
    "a comparison whose deals score %j",
    (weights) => {
      expect(
        tooOften(
          atEachSize((deals) => scoreMisses(weights, deals, RUNS)),
          RUNS,
        ),
      ).toEqual([]);
    },
  );

  test.each([2, 3, 4])("a rating from tables of %i", async (seats) => {
    const names = ["saver", "blocker", "first", "random"];
    const tables = [];
    for (let bits = 0; bits < 16; bits++) {
      const players = [...names.keys()].filter((player) => bits & (1 << player));
      if (players.length !== seats) continue;
      tables.push({
        players,
        shares: sharesOf(
          await playDeals(
            players.map((player) => names[player]),
            "classic",
            500,
          ),
        ),
      });
    }
    expect(
      tooOften(
        atEachSize((deals) => ratingMisses(tables, 4, deals, RUNS), [1, 5, 25, 100]),
        RUNS,
      ),
    ).toEqual([]);
  });

  test.each([
    ["is almost never beaten", [2, 0], [1, 1]],
    ["is almost never beaten, and then in both games", [2, 0], [0, 2]],
    ["almost always ties", [1, 1], [2, 0]],
  ])("the rating of a player that %s", (_, usual, rare) => {
    const tables = [{ players: [0, 1], shares: [...Array(49).fill(usual), rare] }];
    expect(
      tooOften(
        atEachSize((deals) => ratingMisses(tables, 2, deals, RUNS)),
        RUNS,
      ),
    ).toEqual([]);
  });
});
