import { expect, test } from "vitest";
import { namedRules, parseCard, parseMove, Referee } from "../../src/core/index.js";
import { luckInGame } from "../../src/facts/luck.js";

const RULES = namedRules("sesame");
const cards = (text) => text.split(" ").map((card) => parseCard(card, RULES));

/** Seat 0 must draw. With the +1 it goes out before seat 1 has a turn, and with the Y7 seat 1 goes out first. */
function luckOfDrawing(pile, moves) {
  const [top] = cards("R5");
  const position = { hands: [cards("B+1"), cards("R2")], top, discards: [], pile: cards(pile), turn: 0, direction: 1 };
  const game = Referee.fromStart(RULES, { players: [0, 1], position, first: 0, cards: position.pile });
  return luckInGame(
    game,
    moves.map((move) => parseMove(move, RULES)),
    0,
  );
}

test("a position that is won or lost by one draw gives its luck to the one who drew well", () => {
  const [won, lost] = [luckOfDrawing("R+1 Y7 Y6", ["draw", "R+1", "B+1"]), luckOfDrawing("Y7 R+1 Y6", ["draw", "R2"])];
  expect([...won, ...lost]).toEqual([0.35, -0.35, -0.35, 0.35].map((luck) => expect.closeTo(luck, 9)));
});

test("a move that throws a win away is not bad luck, and the playouts do not know the cards to come", () => {
  expect(luckOfDrawing("R+1 Y7 Y6", ["draw", "pass", "R2"])[0]).toBeCloseTo(0.35, 9);
  // Before the draw, one card in three wins.
  expect(luckOfDrawing("R+1 Y7 Y6", [])[0]).toBeCloseTo(0.7 * (1 / 3 - 1 / 2), 1);
});
