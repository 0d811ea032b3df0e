import fc from "fast-check";
import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { namedRules } from "../../../src/core/index.js";
import { anyTable } from "../../core/random-games.js";
import { fileOf } from "./logs.js";
import { gamesAt, logText } from "./own-games.js";

/** `VERIFY_TABLES=1000` makes it 100,000 games. */
const TABLES = Number(process.env.VERIFY_TABLES ?? 60);
const GAMES = 100;

const logOf = (table, games) => fileOf(logText(gamesAt(table, games)));

test.each(fc.sample(anyTable, { numRuns: TABLES, seed: 2 }))(
  "no finding in our own games under random rule set %#",
  async (table) => {
    const { games, causes, coverage } = await verify({ source: logOf(table, GAMES), rules: table.rules });
    expect({ games, causes }, JSON.stringify(table)).toEqual({ games: GAMES, causes: [] });
    expect(Object.keys(coverage.met)).toContain("a deal");
  },
);

test.each(fc.sample(anyTable, { numRuns: 200, seed: 3 }))(
  "random rule set %# is worked out, from the switches of classic",
  async (table) => {
    const { deck, cards, matchTo } = table.rules;
    const source = logOf(table, 10);
    const rules = { ...namedRules("classic"), name: "guess", deck, cards, matchTo };
    const { causes } = await verify({ source, rules });
    // Rules under which no game differs cannot be told from those that were played.
    const found = Object.fromEntries(causes.flatMap(({ fix }) => (fix ? [fix.split("=")] : [])));
    expect((await verify({ source, rules: { ...rules, ...found } })).causes, JSON.stringify(table)).toEqual([]);
  },
);
