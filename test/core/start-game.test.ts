import { describe, expect, test } from "vitest";
import * as core from "../../src/core.js";
import * as library from "../../src/index.js";

const eager = { choose: (_, legal) => legal[0] };

test("the core's exports are these and no others, since each one is a promise", () => {
  expect(Object.keys(core).sort()).toEqual(["COLORS", "InputError", "UnoCard", "UnoHand", "createRng", "startGame"]);
});

describe.each([
  ["uno-arena/core", core],
  ["uno-arena", library],
])("startGame of %s", (_, { startGame, InputError }) => {
  test("starts from a position", () => {
    const rules = { extends: "classic", stacking: true };
    const game = startGame({ rules, hands: [["R1", "W"], ["B2"]], top: "R5", pile: ["G1"] });
    expect(game.legalMoves().join()).toBe("R1,W blue,W green,W red,W yellow,draw");
    game.play("draw");
    expect([game.turn, game.view(0).hand.join(), game.view().rules.stacking]).toEqual([1, "G1,R1,W", true]);
  });

  test("takes a view's rules, also as JSON, and deals the same game", () => {
    const game = startGame({ rules: "sesame", set: { handSize: 4 }, seed: 1 });
    const { rules } = game.view();
    for (const given of [rules, JSON.parse(JSON.stringify(rules))])
      expect(JSON.stringify([startGame({ rules: given, seed: 1 }).view(), given])).toBe(
        JSON.stringify([game.view(), rules]),
      );
    expect(startGame({ rules: JSON.parse(JSON.stringify(rules)) }).view().rules).toEqual(rules);
  });

  test("does not let changed rules pass for a built-in set", () => {
    const { rules } = startGame({ rules: "classic" }).view();
    expect(startGame({ rules: { ...rules, handSize: 3 } }).view().rules.changes).toEqual(["handSize 7 → 3"]);
  });

  test.each([
    [{ rule: "classic" }, /Did you mean "rules"/],
    [{ rules: { stacking: true } }, /"extends" is missing/],
    [{ rules: { extends: "classic", stackin: true } }, /Did you mean "stacking"/],
    [{ rules: 7 }, /rules must be/],
    [{ hands: [["R1"], ["B1"]] }, /needs "hands" and "top"/],
    [{ hands: [["R1"], []], top: "R5" }, /seat 1 has no cards/],
    [{ hands: [["R1"], ["Q1"]], top: "R5" }, /"Q1" is not a card/],
    [{ hands: [["R1"], ["B1"]], top: "R5", turn: 2 }, /there is no seat 2/],
    [{ hands: [["R1"], ["B1"]], top: "R5", scores: [1, 2] }, /scores are for a match/],
    [{ hands: [["R1"], ["B1"]], top: "R5", moves: ["B1"] }, /not in the hand/],
  ])("refuses %j", (options, reason) => {
    expect(() => startGame(options)).toThrow(InputError);
    expect(() => startGame(options)).toThrow(reason);
  });
});

test("a clone goes its own way, with the same cards to come", () => {
  const game = core.startGame({ rules: "classic+matchTo=100", players: 3, seed: 5 });
  const [same, other] = [game.clone(), game.clone()];
  const before = JSON.stringify(game.view());
  other.playOut({ choose: (_, legal) => legal.at(legal.length > 3 ? -1 : 0) });
  expect(JSON.stringify(game.view())).toBe(before);
  expect([same.playOut(eager), same.turns, same.scores]).toEqual([game.playOut(eager), game.turns, game.scores]);
  expect(other.turns).not.toBe(game.turns);
});

test("createRng gives the same numbers for the same seed", () => {
  const numbers = (seed) => Array.from({ length: 3 }, core.createRng(seed));
  expect(numbers(1)).toEqual(numbers("1"));
  expect(numbers(1)).not.toEqual(numbers(2));
});

test("a position may hold more cards than the deck, and loses none", () => {
  const rules = { extends: "sesame", deck: { R1: 2, R2: 2 }, handSize: 1 };
  const game = core.startGame({ rules, hands: ["R1 ".repeat(9), "R2 ".repeat(9)], top: "R1", pile: "R2 ".repeat(5) });
  for (let move = 0; move < 14; move++) game.play(game.legalMoves()[0]);
  expect([game.view().discards.length, game.view().pileSize]).toEqual([14, 5]);
});
