import { expect, test } from "vitest";
import { readLogGames } from "../../../src/commands/verify/log/records.js";
import { namedRules } from "../../../src/core/index.js";
import { findReplayMismatch } from "../../../src/runner/records/replay.js";
import { fileOf, game, step } from "./logs.js";
import { loggedGames, logText } from "./own-games.js";

test.each(["classic+jumpIn+stacking+unoCaught=50", "sesame", "simple"])(
  "the games of a log replay from their deals, under %s",
  (name) => {
    const games = loggedGames(namedRules(name), 9, { silent: true, mixed: true });
    games[0].players = ["ann", "bob"];
    const stored = [...readLogGames(fileOf(logText(games)), namedRules(name))];
    expect(
      stored.map(({ rules, record }) => findReplayMismatch(rules, record) ?? record.position ?? record.winner),
    ).toEqual(games.map(({ winner }) => winner));
    expect(stored.slice(0, 2).map(({ record }) => record.players)).toEqual([
      ["ann", "bob"],
      ["seat 0", "seat 1", "seat 2"],
    ]);
  },
);

test("a game that differs from the rules is refused, or skipped with its reason", () => {
  const path = fileOf(logText([game(["B1 B2 B3 / G3", "R5", 0], step("B1", "B2 B3 / G3", "B1", 1))]));
  expect(() => [...readLogGames(path, namedRules("classic"))]).toThrow(/line 1: .*does not match.*uno-arena verify/);
  const skipped = [];
  expect([...readLogGames(path, namedRules("classic"), (_, why) => skipped.push(why))]).toEqual([]);
  expect(skipped).toEqual(["It allows a card that does not match."]);
});
