import { expect, test } from "vitest";
import { createPlayer, createRng, startGame } from "../../dist/src/index.js";
import { modelFor } from "../../dist/strategies/learned/models.js";

function chancesAt(options) {
  const game = startGame({ top: "R5", seed: 1, ...options });
  const [view, legal] = [game.view(), game.legalMoves()];
  const chances = modelFor(view).evaluator(view.rules).chances(view, legal);
  return Object.fromEntries(legal.map((move, index) => [String(move), chances[index]]));
}

test("under playSeveral a card is worth all those of its number", () => {
  const others = ["Y1", "Y2", "Y3"];
  const hands = [["R3", "B3", "G3", "R9", "R8"], others];
  const [plain, several] = ["classic", "classic+playSeveral"].map((rules) => chancesAt({ rules, hands }));
  expect(several.R3).toBeGreaterThan(Math.max(plain.R3, several.R9));
  expect(several.R9).toBe(plain.R9);
  expect(chancesAt({ rules: "classic+playSeveral", hands: [["R3", "B3", "G3"], others] }).R3).toBe(1);
});

test.each(["learned", "hard:iterations=4"])("%s challenges a W+4 that would knock it out", (name) => {
  const rules = "classic+knockOutAt=10";
  const game = startGame({ rules, hands: [["W+4", "B1"], "G1 G2 G3 G4 G5 G6".split(" ")], top: "R5", seed: 1 });
  game.play("W+4 blue");
  const view = game.view();
  expect(modelFor(view).evaluator(view.rules).chances(view, game.legalMoves())).toEqual([expect.any(Number), 0]);
  expect(String(createPlayer(name, { rules, rng: createRng(1) }).choose(view, game.legalMoves()))).toBe("challenge");
});

test("knocking one of several opponents out is worth more than making it draw", () => {
  const hands = ["R+2 R1 B1 B2", "G1 G2 G3 G4 G5 G6 G7 G8", "Y1 Y2 Y3 Y4", "Y5 Y6 Y7 Y8"].map((hand) =>
    hand.split(" "),
  );
  const [near, far] = [10, 30].map((limit) => chancesAt({ rules: `classic+knockOutAt=${limit}`, hands }));
  expect(near["R+2"]).toBeGreaterThan(far["R+2"] + 0.03);
});

test("tables of two, of three to five, and of more have models of their own", () => {
  const models = [2, 3, 5, 6, 10].map((players) => modelFor(startGame({ rules: "classic", players, seed: 1 }).view()));
  expect(models.map((model) => models.indexOf(model))).toEqual([0, 1, 1, 3, 3]);
});
