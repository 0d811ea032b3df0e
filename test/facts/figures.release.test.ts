import { expect, test } from "vitest";
import { run, tournament } from "../../dist/src/index.js";

// From a separate implementation of the rules, each to within 0.6 points.
test("the worth of a dealt wild is that of the reference", async () => {
  const options = { strategies: ["first", "first"], rules: "classic", duplicate: false, games: 400_000, seed: 1 };
  const { byAll } = await run({ ...options, by: "opening_wilds" });
  for (const [wilds, winRate] of [0.418, 0.571, 0.764].entries())
    expect(Math.abs(byAll[wilds].winRate - winRate)).toBeLessThan(0.006);
});

test("under classic the starter wins 51.4%, and the seat after the dealer 50.3%", async () => {
  const options = { strategies: ["random", "random"], rules: "classic", duplicate: false, games: 400_000, seed: 1 };
  const { starter, firstSeat } = await run(options);
  expect(Math.abs(starter.winRate - 0.514)).toBeLessThan(0.003);
  expect(Math.abs(firstSeat.winRate - 0.503)).toBeLessThan(0.003);
});

/** Plays the card that fits and that it has held for the shortest time. */
const newest = {
  create() {
    const held = [];
    let read = 0;
    return {
      choose(view, legal) {
        for (const { type, seat, card } of view.historyFrom(read)) {
          read++;
          if (seat === view.seat && type === "play") held.splice(held.lastIndexOf(card), 1);
          else if (seat === view.seat && card) held.push(card);
        }
        const card = held.findLast((card) => legal.some((move) => move.card === card));
        return legal.find((move) => move.card === card);
      },
    };
  },
};

// From the README of Mdominykas/Uno-simulator at 3070eee, which plays 80 number cards.
test.each([[[0.5176, 0.4824]], [[0.2796, 0.2602, 0.2397, 0.2204]]])(
  "the places in the turn order win %j",
  async (rates) => {
    const deck = Object.fromEntries([..."BGRY"].flatMap((color) => [..."0123456789"].map((face) => [color + face, 2])));
    const rules = {
      extends: "sesame",
      deck,
      handSize: 7,
      starter: "random",
    };
    const table = { strategies: [newest, newest], players: rates.length, rules, duplicate: false };
    const { byAll } = await run({ ...table, by: "turn_order", games: 60_000, seed: 1 });
    console.log(byAll.map(({ winRate }) => winRate));
    for (const [place, rate] of rates.entries()) expect(Math.abs(byAll[place].winRate - rate)).toBeLessThan(0.005);
  },
);

const BY = ["opening_wilds", "started", "max_deficit", "reshuffles"];
const keyOf = ({ fact, value, strategy }) => `${fact} ${value} ${strategy}`;

test.each([
  ["a run", run, { strategies: ["first", "random"], games: 1000 }, 600],
  ["a run of three", run, { strategies: ["first", "random", "random"], games: 900 }, 400],
  ["a tournament", tournament, { strategies: ["first", "random", "saver"], games: 400 }, 400],
])("the intervals of splits in %s cover the truth", async (_, play, table, repeats) => {
  const splitsOf = async (seed, games, workers = 1) => {
    const { by, byAll } = await play({ ...table, rules: "sesame", by: BY, seed, games, workers });
    return [...by, ...byAll];
  };
  const TIMES = 1000;
  // A value of fewer than 50 games, or one that all but settles the game, gets an interval that errs on the wide side.
  const isCommon = ({ games, winRate }) =>
    games / TIMES >= 50 && (games / TIMES) * Math.min(winRate, 1 - winRate) >= 10;
  const truths = new Map((await splitsOf("truth", TIMES * table.games, 2)).map((split) => [keyOf(split), split]));
  const outcomes = [];
  for (let seed = 0; seed < repeats; seed++) {
    for (const split of await splitsOf(seed, table.games)) {
      const truth = truths.get(keyOf(split));
      const isCovered = truth && split.ci[0] <= truth.winRate && truth.winRate <= split.ci[1];
      if (truth) outcomes.push({ group: isCommon(truth) ? split.fact : "rare", isCovered });
    }
  }
  const coverageOf = (name) => {
    const own = outcomes.filter(({ group }) => group === name);
    return own.filter(({ isCovered }) => isCovered).length / own.length;
  };
  console.log([...BY, "rare"].map((name) => `${name} ${coverageOf(name)}`).join(", "));
  for (const fact of BY) expect(Math.abs(coverageOf(fact) - 0.95), fact).toBeLessThanOrEqual(0.02);
  expect(coverageOf("rare")).toBeGreaterThan(0.93);
});
