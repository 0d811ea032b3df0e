import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN_FACTS } from "../../src/facts/built-in.js";
import { run, sweep, tournament } from "../../src/index.js";
import { readRecords } from "../../src/runner/records/record-file.js";
import { readCsv, readText, scratch } from "../support/cli.js";
import { effort } from "../support/effort.js";
import { cli } from "../support/in-process.js";
import { recount } from "./recount.js";

/** It bluffs, challenges and forgets to call UNO, so that every fact has something to count. */
const careless = {
  name: "careless",
  create: ({ rng }) => ({
    choose(_view, legal) {
      const move = legal[rng() < 0.7 ? 0 : Math.floor(rng() * legal.length)];
      return rng() < 0.3 ? move.withoutUno : move;
    },
  }),
};

const INVENTED = `extends: classic
cards:
  "+5": { draw: 5 }
  D: { discardColor: true }
  WS: { swapHands: true }
  WM: { shuffleHands: true }
deckChanges: { B+5: 2, R+1: 3, RD: 3, GD: 3, WS: 2, WM: 2 }
unoCaught: 50
`;
const cwd = scratch({ "invented.yaml": INVENTED });
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

test("every built-in fact agrees with a plain recount from the records", async () => {
  const seen = new Set();
  const tables = [
    ["simple", 2, { maxTurns: 40 }],
    ["sesame", 4, {}],
    ["classic", 2, {}],
    ["classic+stacking+sevenZero+drawToMatch", 5, {}],
    ["classic", 3, { matchTo: 150 }],
    [join(cwd, "invented.yaml"), 3, {}],
  ].slice(effort(-2, 0));
  for (const [index, [rules, seats, set]] of tables.entries()) {
    const out = join(cwd, `recount-${index}`);
    const strategies = [careless, careless, "random", "first", "heuristic"].slice(0, seats);
    await run({
      strategies,
      rules,
      set,
      games: effort(20, 60),
      duplicate: false,
      seed: 1,
      facts: "all,copies",
      record: true,
      out,
    });
    const rows = readCsv(out, "games.csv");
    for (const stored of readRecords(join(out, "games.jsonl"))) {
      const expected = Object.entries(recount(stored.rules, stored.record)).map(([name, value]) => [
        name,
        String(value),
      ]);
      expect(rows[stored.record.game], `${rules}, game ${stored.record.game}`).toMatchObject(
        Object.fromEntries(expected),
      );
      for (const [name, value] of expected) if (value !== "0") seen.add(name.replace(/_\d$/, ""));
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(BUILT_IN_FACTS).sort());
});

test("means, shares and splits are those of the rows in games.csv", async () => {
  const out = join(cwd, "tournament");
  const { facts, by, byAll } = await tournament({
    ...{ strategies: ["first", "random", "saver"], rules: "classic", games: 200, seed: 1, out },
    ...{ facts: "lead_changes,opening_face", by: "opening_wilds,reshuffles" },
  });
  const rows = readCsv(out, "games.csv");
  const seats = rows.flatMap((row) =>
    [0, 1].map((seat) => ({
      ...row,
      strategy: row[`seat_${seat}`],
      opening_wilds: row[`opening_wilds_${seat}`],
      won: row.winner_seat === String(seat),
    })),
  );
  for (const { fact, strategy, label, games, mean: figure } of facts) {
    const own = strategy === null ? rows : seats.filter((seat) => seat.strategy === strategy);
    expect(games).toBe(own.length);
    expect(figure).toBeCloseTo(mean(own.map((row) => (label === null ? row[fact] : row[fact] === label))), 12);
  }
  for (const { fact, value, strategy, games, winRate } of [...by, ...byAll]) {
    const own = seats.filter((seat) => seat[fact] === String(value) && seat.strategy === (strategy ?? seat.strategy));
    expect(games).toBe(own.length);
    expect(winRate).toBeCloseTo(mean(own.map(({ won }) => won)), 12);
  }
  const gamesIn = (splits) => splits.reduce((sum, { games }) => sum + games, 0);
  expect([gamesIn(by), gamesIn(byAll)]).toEqual([2 * seats.length, seats.length]);
  expect(new Set(facts.map(({ fact }) => fact)).size).toBe(4);
  expect([readCsv(out, "facts.csv").length, readCsv(out, "by.csv").length]).toEqual([
    facts.length,
    by.length + byAll.length,
  ]);

  const page = readText(out, "report.html");
  expect(page).toMatch(/a player dealt 0 wilds wins \d/);
  expect(page).toMatch(/first won [^<]* with reshuffles 0[^<]*shows no cause/);
  expect(page).toMatch(/aria-label="Win rate by opening_wilds"><svg/);
});

test("the worth of each card is one table, of the cards in the deck", async () => {
  const { stdout } = await cli("run first first --rules sesame --no-duplicate --by copies --games 4000 --seed 1");
  expect(stdout).toMatch(/the best card to be dealt is the wild. A player with one wins 5\d.* with none 3\d/);
  const cards = [...stdout.matchAll(/^ {2}sesame {2}(\w+(?: \w+)?) +\d+\.\d%/gm)].map(([, card]) => card);
  expect(cards.sort()).toEqual([..."1234567", "draw one", "draw two", "wild"]);
  expect(stdout).not.toContain("copies_of");
});

test("a game that a fault cut short keeps the facts of its deal, and is in every split", async () => {
  const crashes = {
    name: "crashes",
    create: () => ({ choose: (view, legal) => (view.turns > 20 ? "nonsense" : legal[0]) }),
  };
  const options = { strategies: [crashes, "random"], rules: "sesame", games: 200, seed: 1 };
  const { facts, by, faulted, players } = await run({ ...options, facts: "opening_wilds", by: "max_hand" });
  expect(faulted).toBeGreaterThan(20);
  expect(facts.map(({ missing }) => missing)).toEqual([0, 0, faulted, faulted]);
  const own = by.filter(({ strategy }) => strategy === "crashes");
  expect(own.at(-1)).toMatchObject({ value: null, games: faulted, winRate: 0 });
  expect(own.reduce((sum, { games, winRate }) => sum + games * winRate, 0)).toBeCloseTo(players[0].wins, 9);
});

test("asking for facts changes no other figure, and a sweep's cell has the facts of its run", async () => {
  const options = { strategies: ["first", "random"], rules: "sesame", games: 400, seed: 1 };
  const asked = { facts: "reshuffles,max_hand", by: "started" };
  const { facts, by, byAll, timing: _, command, ...rest } = await run({ ...options, ...asked, set: { handSize: 7 } });
  expect(await run({ ...options, set: { handSize: 7 } })).toEqual({
    ...rest,
    timing: expect.anything(),
    command: expect.anything(),
  });
  expect(command).toContain("--facts reshuffles,max_hand --by started");
  const { cells } = await sweep({ ...options, ...asked, set: { handSize: [5, 7] } });
  expect(cells[1]).toMatchObject({ facts, by, byAll });
});

test("the first seat and the starter are told apart", async () => {
  const { firstSeat, starter, byAll } = await run({
    ...{ strategies: ["random", "random"], rules: "classic", games: 2000, seed: 1 },
    by: "first_seat,started",
  });
  const yeses = byAll.filter(({ value }) => value === 1).map(({ winRate }) => winRate);
  expect(yeses).toEqual([firstSeat.winRate, starter.winRate]);
  expect(firstSeat.wins).not.toBe(starter.wins);
});

test("an unknown fact gets the nearest name", () =>
  expect(run({ strategies: ["first", "first"], by: "opening_wild" })).rejects.toThrow(/Did you mean "opening_wilds"/));
