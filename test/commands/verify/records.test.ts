import { expect, test } from "vitest";
import { readLogGames } from "../../../src/commands/verify/log/records.js";
import { namedRules } from "../../../src/core/index.js";
import { findReplayMismatch } from "../../../src/runner/records/replay.js";
import { fileOf, game, step } from "./logs.js";
import { loggedGames, logText } from "./own-games.js";

function read(games, rules) {
  const skipped = [];
  return {
    stored: [...readLogGames(fileOf(logText(games)), namedRules(rules), (_, why) => skipped.push(why))],
    skipped,
  };
}

test.each(["classic+jumpIn+stacking+unoCaught=50", "sesame", "simple"])(
  "the games of a log replay from their deals, under %s",
  (name) => {
    const games = loggedGames(namedRules(name), 9, { silent: true, mixed: true });
    games[0].players = ["ann", "bob"];
    const { stored } = read(games, name);
    expect(
      stored.map(({ rules, record }) => findReplayMismatch(rules, record) ?? record.position ?? record.winner),
    ).toEqual(games.map(({ winner }) => winner));
    expect(stored.slice(0, 2).map(({ record }) => record.players)).toEqual([
      ["ann", "bob"],
      ["seat 0", "seat 1", "seat 2"],
    ]);
  },
);

test.each(["classic+knockOutAt=12", "classic+knockOutAt=15+drawToMatch+stacking"])(
  "they replay although no table shows the last cards of a knock-out, under %s",
  (name) => {
    const games = loggedGames(namedRules(name), 6, { mixed: true });
    expect(read(games, name)).toMatchObject({
      skipped: [],
      stored: games.map(({ winner }) => ({ record: { winner } })),
    });
  },
);

test("a game that differs from the rules is skipped with its reason", () => {
  const logged = game(["B1 B2 B3 / G3", "R5", 0], step("B1", "B2 B3 / G3", "B1", 1));
  expect(read([logged], "classic")).toEqual({ stored: [], skipped: ["It allows a card that does not match."] });
});

test("names that do not fit the seats are refused", () => {
  const logged = { ...game(["B1 / G3", "R5", 0]), players: ["ann"] };
  expect(() => read([logged], "classic")).toThrow(/line 1: "players" has 1 name for 2 seats/);
});
