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

const PLAYERS = ["random", "first", "saver", "blocker", "heuristic", "easy", "learned", "search"];

test.each(PLAYERS)("%s jumps in, and goes on with another card", (name) => {
  const jump = { rules: "classic+jumpIn", hands: ["R+2 B1 B2", "Y1 Y2", "R+2 R1 R2 G3"], moves: ["R+2"] };
  const more = { rules: "classic+playSeveral", hands: ["R7 G7 R1 R2", "Y1 Y2"], moves: ["R7"] };
  expect([jump, more].map((position) => String(choice(name, {}, position)))).toEqual(["R+2", "G7"]);
});

test.each(PLAYERS)("%s draws again only if it is a reference strategy", (name) => {
  const position = { rules: "classic+drawAgain", hands: ["B1 B2", "Y1 Y2"], moves: ["draw"] };
  expect(choice(name, {}, position).kind).toBe(name === "random" || name === "first" ? "draw" : "pass");
});

test("heuristic keeps the only card that it may go out with", () => {
  const cardUnder = (rules) => String(choice("heuristic", {}, { rules, hands: ["RS W", "Y1 Y2"] }).card);
  expect(["classic", "classic+wildFinish=false"].map(cardUnder)).toEqual(["RS", "W"]);
});

test.each(["learned", "search"])("%s knocks out its last opponent", (name) => {
  expect(
    String(choice(name, {}, { rules: "classic+handSize=3+knockOutAt=9", hands: ["R1 R2 W+4", "Y1 Y2 Y3 Y4 Y6"] }).card),
  ).toBe("W+4");
});
