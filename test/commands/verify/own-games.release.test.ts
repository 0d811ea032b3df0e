import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { namedRules } from "../../../src/core/index.js";
import { anyTable } from "../../core/random-games.js";
import { scratch } from "../../support/cli.js";
import { gamesAt, logText } from "./own-games.js";

/** `VERIFY_TABLES=1000` makes it 100,000 games. */
const TABLES = Number(process.env.VERIFY_TABLES ?? 60);
const GAMES = 100;

test(`no finding in our own games under ${TABLES} rule sets drawn at random`, { timeout: 3_600_000 }, async () => {
  const source = join(scratch(), "games.jsonl");
  for (const table of fc.sample(anyTable, { numRuns: TABLES, seed: 2 })) {
    writeFileSync(source, logText(gamesAt(table, GAMES)));
    const { games, causes, coverage } = await verify({ source, rules: table.rules });
    expect.soft(causes, JSON.stringify(table)).toEqual([]);
    expect(games).toBe(GAMES);
    expect(Object.keys(coverage.met)).toContain("a deal");
  }
});

test("the switches of 200 such rule sets are worked out, from those of classic", { timeout: 3_600_000 }, async () => {
  const source = join(scratch(), "games.jsonl");
  for (const table of fc.sample(anyTable, { numRuns: 200, seed: 3 })) {
    const { deck, cards, matchTo } = table.rules;
    writeFileSync(source, logText(gamesAt(table, 10)));
    const rules = { ...namedRules("classic"), name: "guess", deck, cards, matchTo };
    const { causes } = await verify({ source, rules });
    // Rules under which no game differs cannot be told from those that were played.
    const found = Object.fromEntries(causes.flatMap(({ fix }) => (fix ? [fix.split("=")] : [])));
    expect.soft((await verify({ source, rules: { ...rules, ...found } })).causes, JSON.stringify(table)).toEqual([]);
  }
});
