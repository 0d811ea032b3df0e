import { expect, test } from "vitest";
import { parseCard, Referee } from "../../src/core/index.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { tableLines } from "../../src/runner/records/table-text.js";

// The console game's sample: each table as it is printed there, and the move made at it.
const SAMPLE = [
  ["Up: G8 | JR: B7 B7 G7 R1 Y9 | CG: * B9 G6 R4 Y3 Y7 | MG: B8 G4 G4 G5 Y9", "G6"],
  ["Up: G6 | JR: B7 B7 G7 R1 Y9 | CG: B9 R4 Y3 Y7 | MG: * B8 G4 G4 G5 Y9", "G4"],
  ["Up: G4 | JR: * B7 B7 G7 R1 Y9 | CG: B9 R4 Y3 Y7 | MG: B8 G4 G5 Y9", "G7"],
  ["Up: G7 | JR: B7 B7 R1 Y9 | CG: * B9 R4 Y3 Y7 | MG: B8 G4 G5 Y9", "Y7"],
  ["Up: Y7 | JR: B7 B7 R1 Y9 | CG: B9 R4 Y3 | MG: * B8 G4 G5 Y9", "Y9"],
  ["Up: Y9 | JR: * B7 B7 R1 Y9 | CG: B9 R4 Y3 | MG: B8 G4 G5", "Y9"],
  ["Up: Y9 | JR: B7 B7 R1 | CG: * B9 R4 Y3 | MG: B8 G4 G5", "Y3"],
  ["Up: Y3 | JR: B7 B7 R1 | CG: B9 R4 | MG: * B8 G4 G5", "draw"],
  ["Up: Y3 | JR: * B7 B7 R1 | CG: B9 R4 | MG: B8 G4 G5 R2", "draw"],
  ["Up: Y3 | JR: B4 B7 B7 R1 | CG: * B9 R4 | MG: B8 G4 G5 R2", "draw"],
  ["Up: Y3 | JR: B4 B7 B7 R1 | CG: B7 B9 R4 | MG: * B8 G4 G5 R2", "draw"],
  ["Up: Y3 | JR: * B4 B7 B7 R1 | CG: B7 B9 R4 | MG: B8 G4 G5 R2 Y5", "draw"],
  ["Up: Y3 | JR: B4 B7 B7 G1 R1 | CG: * B7 B9 R4 | MG: B8 G4 G5 R2 Y5", "draw"],
  ["Up: Y3 | JR: B4 B7 B7 G1 R1 | CG: B7 B9 G6 R4 | MG: * B8 G4 G5 R2 Y5", "Y5"],
  ["Up: Y5 | JR: * B4 B7 B7 G1 R1 | CG: B7 B9 G6 R4 | MG: B8 G4 G5 R2", "draw"],
  ["Up: Y5 | JR: B4 B7 B7 G1 R1 R7 | CG: * B7 B9 G6 R4 | MG: B8 G4 G5 R2", "draw"],
  ["Up: Y5 | JR: B4 B7 B7 G1 R1 R7 | CG: B7 B9 G6 R4 R8 | MG: * B8 G4 G5 R2", "G5"],
  ["Up: G5 | JR: * B4 B7 B7 G1 R1 R7 | CG: B7 B9 G6 R4 R8 | MG: B8 G4 R2", "G1"],
  ["Up: G1 | JR: B4 B7 B7 R1 R7 | CG: * B7 B9 G6 R4 R8 | MG: B8 G4 R2", "G6"],
  ["Up: G6 | JR: B4 B7 B7 R1 R7 | CG: B7 B9 R4 R8 | MG: * B8 G4 R2", "G4"],
  ["Up: G4 | JR: * B4 B7 B7 R1 R7 | CG: B7 B9 R4 R8 | MG: B8 R2", "B4"],
  ["Up: B4 | JR: B7 B7 R1 R7 | CG: * B7 B9 R4 R8 | MG: B8 R2", "R4"],
  ["Up: R4 | JR: B7 B7 R1 R7 | CG: B7 B9 R8 | MG: * B8 R2", "R2"],
  ["Up: R2 | JR: * B7 B7 R1 R7 | CG: B7 B9 R8 | MG: B8 UNO!", "draw"],
  ["Up: R2 | JR: B7 B7 G7 R1 R7 | CG: * B7 B9 R8 | MG: B8", "R8"],
  ["Up: R8 | JR: B7 B7 G7 R1 R7 | CG: B7 B9 | MG: * B8", "B8"],
];
const DEALT = "B7 B7 G7 R1 Y9 B9 G6 R4 Y3 Y7 B8 G4 G4 G5 Y9 G8";
const DRAWN = "R2 B4 B7 Y5 G1 G6 R7 R8 G7";

test("the console game's sample plays out table by table", () => {
  const players = ["JR", "CG", "MG"];
  const cards = `${DEALT} ${DRAWN}`.split(" ").map(parseCard);
  const state = Referee.fromStart(namedRules("simple"), { players, first: 1, cards });
  const game = state;
  for (const [table, move] of SAMPLE) {
    expect(tableLines(state, players).join(" | ")).toBe(table);
    game.play(move);
  }
  expect([game.isOver, players[game.winner], game.turns]).toEqual([true, "MG", SAMPLE.length]);
});
