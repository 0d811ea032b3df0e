import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "../../../src/commands/verify/log-line.js";
import { namedRules } from "../../../src/core/index.js";
import { InputError } from "../../../src/io/errors.js";
import { ROOT, readText } from "../../support/cli.js";
import { loggedGames } from "./own-games.js";

const rules = namedRules("classic");
const reader = new LineReader(rules, true);
const samples = readText(ROOT, "test/fixtures/verify-log-1.jsonl").trim().split("\n");

test("the scanner reads ordinary lines, with or without spaces, as the general reader does", () => {
  const own = [{}, { full: true }].flatMap((options) => loggedGames(rules, 2, options));
  for (const line of [...samples, ...own.map((game) => JSON.stringify(game))])
    expect(JSON.stringify(reader.scanned(line))).toBe(JSON.stringify(reader.parsed(line)));
});

test("the scanner never reads a damaged line otherwise than the general reader", () => {
  const pieces = [
    ...'"\\,:[]{} 0179-.eé\t',
    "null",
    "true",
    '"x":1,',
    '"steps":[],',
    '"hands":[],',
    '"turn":',
    "\\u0031",
  ];
  const damage = fc.tuple(fc.constantFrom(...samples), fc.nat(230), fc.nat(3), fc.constantFrom("", ...pieces));
  const outcomeOf = (read) => {
    try {
      return JSON.stringify(read());
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const property = fc.property(fc.noBias(damage), ([sample, at, dropped, added]) => {
    const line = sample.slice(0, at) + added + sample.slice(at + dropped);
    expect(outcomeOf(() => reader.game(line))).toBe(outcomeOf(() => reader.parsed(line)));
  });
  fc.assert(property, { numRuns: 3000 });
});
