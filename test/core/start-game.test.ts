import { describe, expect, test } from "vitest";
import * as core from "../../src/core.js";
import * as library from "../../src/index.js";

const eager = { choose: (_, legal) => legal[0] };

test("the core's exports are these and no others, since each one is a promise", () => {
  expect(Object.keys(core).sort()).toEqual([
    "COLORS",
    "InputError",
    "UnoCard",
    "UnoHand",
    "createRng",
    "createView",
    "startGame",
  ]);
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
    [{ hands: [["R1"], ["B1"]], top: "R+2", penalty: 2 }, /no option "penalty". Choose from: rules, /],
    [[], /one object of options/],
    [{ rules: { extends: "classic", changes: { handSize: 3 } } }, /changes sets nothing/],
    [{ rules: { extends: "classic", changes: ["handSize=3"] } }, /changes sets nothing/],
    [{ rules: { extends: "classic", cards: { A: { drw: 2 } } } }, /Did you mean "draw"/],
    [{ set: 7 }, /set must be an object/],
    [{ moves: 5 }, /moves must be a list/],
    [{ seed: { value: 1 } }, /a seed is a text or a number/],
    [{ players: "3" }, /whole number, like 4, not "3"/],
    [{ hands: [["R1"], ["B1"]], top: "R5", scores: 5 }, /scores must be a list/],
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

describe("a game and its views", () => {
  const start = () => core.startGame({ rules: "classic", hands: ["R1 W", "B2 B3", "G4 G5"], top: "R5" });

  test.each([
    [(game) => game.playOut([eager, eager]), /each of the 3 seats, and got 2/],
    [(game) => game.playOut([eager, eager, eager, eager]), /each of the 3 seats, and got 4/],
    [(game) => game.playOut([eager, "random", eager]), /seat 1 has no choose/],
    [(game) => game.playOut(), /seat 0 has no choose/],
    [(game) => game.playOut({ choose: async () => "draw" }), /the move is a promise/],
    [(game) => game.view("length"), /no seat "length"/],
    [(game) => game.view().handSize(3), /no seat 3/],
    [(game) => game.view().handOf(-1), /no seat -1/],
    [(game) => game.view().mayHold(3, "R1"), /no seat 3/],
    [(game) => game.view().mayHold(1), /"undefined" is not a card/],
    [(game) => game.view().chanceToPlay(1, "W", "gren"), /Did you mean "green"/],
    [(game) => game.view().historyFrom(), /needs an index/],
    [(game) => game.view().sample(), /needs random numbers/],
    [(game) => game.view().sample(core.createRng(1)).resample(7), /needs random numbers/],
    [() => new core.UnoHand().insertOne(7), /no card has the value 7/],
  ])("refuse %s", (misuse, reason) => {
    const game = start();
    expect(() => misuse(game)).toThrow(core.InputError);
    expect(() => misuse(game)).toThrow(reason);
    expect(game.turns).toBe(0);
  });

  test("take a card's text for the card", () => {
    const view = start().view();
    expect([view.playsOn("G4", "R5"), view.playsOn("G5", "R5")]).toEqual([false, true]);
    expect([view.mayHold(0, "R1"), view.mayHold(0, "R2")]).toEqual([true, false]);
    expect(view.chanceToPlay(0, "Y9")).toBe(1);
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
