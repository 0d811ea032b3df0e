import { expect, test } from "vitest";
import { moveSituations } from "../../../src/commands/shared/coverage/legal-moves.js";
import { Met, situationsUnder } from "../../../src/commands/shared/coverage/situations.js";
import { Steering } from "../../../src/commands/verify/adapter/steering.js";
import { createRng, parseCard, parseMove, Referee, rulesFrom } from "../../../src/core/index.js";

const DISCARDING = { extends: "classic", cards: { D: { discardColor: true } } };

function tableWith(given, hand) {
  const rules = rulesFrom(given);
  const cards = (text) => text.split(" ").map((card) => parseCard(card, rules));
  const position = { hands: [hand, "B1 B2"].map(cards), top: parseCard("R5"), discards: [], pile: cards("G1 G2") };
  return Referee.fromSeed(rules, 2, "1", 0, { ...position, turn: 0, direction: 1 });
}

test.each([
  ["RD R1 R2 B2", "RD", "an UNO call"],
  ["RD R1 R2 B2", "RD no-uno", "a missed UNO call"],
  ["RD R1", "RD", "a last special card that draws nothing"],
])("from %s, %s is %s", (hand, move, situation) => {
  const referee = tableWith(DISCARDING, hand);
  expect(moveSituations(referee, parseMove(move, referee.rules))).toContain(situation);
});

test("under bluffBy=match, a W+4 beside a matching number is a situation of its own", () => {
  const referee = tableWith("classic+bluffBy=match", "B5 W+4 G1");
  const [ground] = moveSituations(referee, parseMove("W+4 red"));
  expect(ground).toBe("a W+4 from a hand with a coloured card that plays");
  expect(situationsUnder(referee.rules)).toContain(ground);
  expect(situationsUnder(referee.rules)).not.toContain(Met.holdingColor);
});

test("an adapter is tried with a missed call on a card that discards its colour", () => {
  const referee = tableWith(DISCARDING, "RD R1 R2 B2");
  const steering = new Steering(createRng(1));
  expect(Array.from({ length: 200 }, () => String(steering.next(referee)))).toContain("RD no-uno");
});
