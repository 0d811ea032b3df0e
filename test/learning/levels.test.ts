import { expect, test } from "vitest";
import { createPlayer, createRng, startGame } from "../../dist/src/index.js";

/** Each decision of the level in games against `random`: what it held, what it could do, and what it did. */
function decisionsOf(level, rules, games) {
  const decisions = [];
  for (let deal = 0; deal < games; deal++) {
    const game = startGame({ rules, seed: "levels", deal });
    const players = [level, "random"].map((name) => createPlayer(name, { rules, rng: createRng(`${name} ${deal}`) }));
    while (!game.isOver) {
      const [view, legal] = [game.view(), game.legalMoves()];
      const move = players[game.turn].choose(view, legal);
      if (game.turn === 0) decisions.push({ hand: view.hand, theirs: view.handSize(1), legal, move });
      game.play(move);
    }
  }
  return decisions;
}

test.each(["easy", "medium"])("%s names a colour that it holds, and challenges now and then", (level) => {
  const decisions = decisionsOf(level, "classic", 150);
  const naming = decisions.filter(({ move, hand }) => move.color && hand.some(({ isWild }) => !isWild));
  expect(naming.length).toBeGreaterThan(100);
  expect(naming.filter(({ move, hand }) => !hand.some(({ color }) => color === move.color))).toEqual([]);

  const chances = decisions.filter(({ legal }) => legal.some(({ kind }) => kind === "challenge"));
  const share = chances.filter(({ move }) => move.kind === "challenge").length / chances.length;
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.4);
});

test.each(["easy", "medium", "hard:iterations=4"])("%s draws by choice only to stop a player going out", (level) => {
  const choices = decisionsOf(level, "simple", 15).filter(({ legal, theirs }) => legal.length > 1 && theirs > 2);
  expect(choices.length).toBeGreaterThan(40);
  expect(choices.filter(({ move }) => move.kind === "draw")).toEqual([]);
});

test("hard hoards once its opponent has, and not after a single oversight", () => {
  const game = startGame({ rules: "simple", seed: "hoard" });
  const hard = createPlayer("hard:iterations=4", { rules: "simple", rng: createRng(1) });
  const answers = [0, 0];
  let needless = 0;
  while (!game.isOver && game.turns < 40) {
    const [view, legal] = [game.view(), game.legalMoves()];
    const move = game.turn === 0 ? hard.choose(view, legal) : legal.at(needless === 1 && game.turns < 8 ? 0 : -1);
    const isNeedless = move.kind === "draw" && legal.length > 1 && view.handSize(view.next) > 2;
    if (isNeedless && game.turn === 0) answers[Number(needless > 1)]++;
    else if (isNeedless) needless++;
    game.play(move);
  }
  expect(answers[0]).toBe(0);
  expect(answers[1]).toBeGreaterThan(0);
});

test.each([
  [["R1", "R2", "W", "G9"], "W red"],
  [["R1", "R2", "R3", "G5"], /^R[123]$/],
])("with %s, a slip is a wild spent early or a second-best card", (hand, expected) => {
  const game = startGame({ rules: "classic", hands: [hand, ["B1", "B2", "B3"]], top: "R5", seed: 1 });
  const [best, slip] = [0, 1].map((chance) =>
    String(createPlayer(`easy:slip=${chance}`, { rules: "classic" }).choose(game.view(), game.legalMoves())),
  );
  expect(slip).toMatch(expected);
  expect(slip).not.toBe(best);
});
