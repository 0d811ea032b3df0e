// Built-in players follow the rules in force, and not those of classic.
import { expect, test } from "vitest";
import { resolveParams } from "../../src/bots/params.js";
import { createRng, startGame } from "../../src/core.js";
import { strategies } from "../../strategies/index.js";

const NO_WEIGHTS = Object.fromEntries(Object.keys(strategies.heuristic.params).map((name) => [name, 0]));
const INVENTED = { extends: "classic", cards: { D: { discardColor: true }, WS: { shuffleHands: true } } };

function choice(name, given, position, note = () => {}) {
  const game = startGame({ top: "R5", pile: "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9", seed: 1, ...position });
  const { rules } = game.view();
  const params = resolveParams(strategies[name], rules, given);
  return strategies[name].create({ rules, params, rng: createRng(1), note }).choose(game.view(), game.legalMoves());
}

test.each([
  ["W+4", { rules: "classic", hands: ["B5 G1 W+4", "Y1 Y2 Y3"] }],
  ["B5", { rules: "classic+bluffBy=match", hands: ["B5 G1 W+4", "Y1 Y2 Y3"] }],
  ["W+4", { rules: "classic+stacking+stackWith=any", hands: ["R+2 Y1 Y2", "R+2 G1 W+4"], moves: ["R+2"] }],
])("a heuristic that likes a W+4 unless it is a bluff plays %s in %j", (card, position) => {
  expect(String(choice("heuristic", { ...NO_WEIGHTS, wildFour: 5, bluff: -10 }, position).card)).toBe(card);
});

test.each(["heuristic", "easy"])("%s can forget UNO with a card that discards its colour", (name) => {
  const given = name === "easy" ? { forgetUno: 1, slip: 0 } : { forgetUno: 1 };
  expect(String(choice(name, given, { rules: INVENTED, hands: ["RD R1 R2 B2", "Y1 Y2 Y3"] }))).toBe("RD no-uno");
});

test("heuristic knows that it is dealt to last in a shuffle, and so gets the smaller hand", () => {
  const given = { ...NO_WEIGHTS, swap: 1, wild: -0.75 };
  expect(String(choice("heuristic", given, { rules: INVENTED, hands: ["R1 B2 B3 WS", "Y1 Y2"] }).card)).toBe("WS");
});

test("search weighs a stacked W+4, which risks no challenge, against accepting", () => {
  const hands = ["W+4 W+4 B1 B2 B3 B4 G1 G2 G3 G4 R1 R2 R3 R4 R6 R7 R8 R9", "W+4 Y1 Y2"];
  let weighed = "";
  choice("search", { iterations: 4 }, { rules: "classic+stacking", hands, moves: ["W+4 red", "W+4 red"] }, (text) => {
    weighed = text();
  });
  expect(weighed).toContain("W+4");
  expect(weighed).toContain("accept");
});
