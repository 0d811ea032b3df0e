import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScenarios } from "../../src/commands/scenario/file.js";
import { findMove, parseMove } from "../../src/core/game/move.js";
import { Referee } from "../../src/core/index.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { parseData } from "../../src/io/data-file.js";
import { InputError } from "../../src/io/errors.js";

/** Seat 0 holds `hand` and is to move; the two others hold a G1 each. */
function gameAt(rules, hand, top, pile = "") {
  const text = JSON.stringify({ rules, hands: [hand, "G1", "G1"], top, pile, expect: { turn: 0 } });
  const [{ start }] = parseScenarios(parseData(text, "table.json", "a scenario"), "table.json");
  return Referee.fromStart(namedRules(rules), start);
}

test.each([
  // card, top, then whether it plays under: printed, match, number, printed-only
  ["R+1", "R5", true, true, true, false],
  ["R+1", "W red", true, true, true, false],
  ["R+1", "B+1", true, true, true, true],
  ["R+1", "R1", true, true, true, true],
  ["R+1", "B1", true, false, true, true],
  ["R+1", "G1", false, false, true, false],
  ["R+1", "B2", false, false, false, false],
  ["R+1", "Y+2", false, false, false, false],
  ["R+1", "W blue", false, false, false, false],
  ["Y+2", "Y5", true, true, true, false],
  ["Y+2", "Y2", true, true, true, false],
  ["Y+2", "G+2", true, true, true, true],
  ["Y+2", "R2", true, false, true, true],
  ["Y+2", "B2", true, false, true, true],
  ["Y+2", "G2", false, false, true, false],
  ["Y+2", "R1", false, false, false, false],
  ["B1", "R+1", false, false, false, false],
  ["R2", "Y+2", false, false, false, false],
  ["R4", "R+1", true, true, true, true],
  ["W", "Y+2", true, true, true, true],
])("%s on %s", (card, top, ...expected) => {
  const plays = (drawCardsOn) => gameAt(`sesame+drawCardsOn=${drawCardsOn}`, card, top).legalMoves()[0].kind === "play";
  expect(["printed", "match", "number", "printed-only"].map(plays)).toEqual(expected);
});

test("legal moves come in hand order, the next player first among targets, and the draw last", () => {
  expect(gameAt("classic+sevenZero", "W RS R7 B5 R1", "R5").legalMoves().join(", ")).toBe(
    "B5, R1, R7 @1, R7 @2, RS, W blue, W green, W red, W yellow, draw",
  );
});

test.each([
  ["simple", "B1", "", "R1", "R1 is not in the hand"],
  ["simple", "B1", "", "B1", "B1 does not play on R5"],
  ["sesame", "R1", "", "draw", "holds a playable card may not draw"],
  ["sesame", "B1", "", "pass", "only after drawing"],
  ["sesame", "B1", "draw", "draw", "already drawn"],
  ["classic", "R1", "draw", "R1", "only the card just drawn, R2"],
  ["classic", "W", "", "W", "must name a colour"],
  ["classic", "R1", "", "R1 red", "only a wild names a colour"],
  ["classic", "R1", "", "challenge", "no W+4"],
  ["classic", "R1", "R1", "draw", "the game is over"],
  ["classic", "W+4 B1", "W+4 green", "G1", "answer the draw card first"],
  ["classic+sevenZero", "R7 B1", "", "R7", "must name an opponent"],
  ["classic+sevenZero", "R7 B1", "", "R7 @0", "cannot be aimed at seat 0"],
  ["classic+numberFinish", "RS", "", "RS", "only a number can be the last card"],
  ["classic+wildFour=honest", "W+4 R1", "", "W+4 red", "only without a red card"],
])("under %s, holding %s, after %j, %s is refused: %s", (rules, hand, before, move, reason) => {
  const game = gameAt(rules, hand, "R5", "R2");
  if (before) game.play(before);
  expect(() => game.play(move)).toThrow(reason);
});

test("opponents cannot tell a pass by choice from a turn that ended by itself", () => {
  const [forced, chosen] = [gameAt("sesame", "B1", "R5", "Y2"), gameAt("sesame", "B1", "R5", "R2")];
  forced.play("draw");
  chosen.play("draw");
  chosen.play("pass");
  expect(JSON.stringify(chosen.view(1))).toBe(JSON.stringify(forced.view(1)));
});

test.each([
  ["simple", "G1"],
  ["sesame", "undefined"],
  ["classic", "undefined"],
  ["classic+openHands", "G1"],
])("under %s an opponent's hand shows as %s", (rules, seen) => {
  expect(String(gameAt(rules, "B1", "R5").view(0).hands[1])).toBe(seen);
});

test.each([
  ["b7", "B7"],
  ["  w   RED ", "W red"],
  ["w+4 g", "W+4 green"],
  ["y+2 @ 2", "Y+2 @2"],
  ["gs NO-UNO", "GS no-uno"],
  ["Draw", "draw"],
  ["RED", "red"],
])("%j reads as the move %s", (text, move) => expect(String(parseMove(text))).toBe(move));

test("any text is a move that reads back as itself, or an input error", () => {
  const words = fc.constantFrom("B7", "w", "W+4", "red", "@", "2", "@10", " ", "no-uno", "draw", "+", "\n");
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: words, maxLength: 5 })), (text) => {
      try {
        return findMove(String(parseMove(text))) === parseMove(text);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});
