import { expect, test } from "vitest";
import { createPlayer, createRng, startGame } from "../../dist/src/index.js";
import { modelFor } from "../../dist/strategies/learned/models.js";
import { Match } from "../../src/learning/model/match.js";
import { rngFor } from "../core/random-games.js";

const MATCH = { extends: "classic", matchTo: 500 };

/** Among equals, where a hand scores the sum of an exponential amount for each opponent. */
function simulatedChance(scores, mean) {
  const rng = rngFor(1);
  let wins = 0;
  for (let match = 0; match < 4000; match++) {
    const totals = [...scores];
    while (Math.max(...totals) < 500) {
      const winner = rng.int(totals.length);
      for (let other = 1; other < totals.length; other++) totals[winner] -= mean * Math.log(1 - rng());
    }
    wins += Number(totals[0] >= 500);
  }
  return wins / 4000;
}

test.each([[[0, 100]], [[400, 250]], [[499, 450]], [[100, 480]], [[300, 100, 0, 200]], [[50, 450, 0, 200]]])(
  "the chance of a match at %j is that of simulated matches",
  (scores) => {
    const opponents = scores.length - 1;
    const match = new Match(500, (40 * (1 + 1 / opponents)) / 2).standAt(scores);
    expect(Math.abs(match.chance(0) - simulatedChance(scores, 40))).toBeLessThan(0.04);
    expect(scores.reduce((sum, _, seat) => sum + match.chance(seat), 0)).toBeCloseTo(1, 10);
  },
);

test("a match that is won is certain, and a very long one still has chances", () => {
  expect([0, 1].map((seat) => new Match(500, 40).standAt([510, 499]).chance(seat))).toEqual([1, 0]);
  expect(new Match(1e6, 0.1).standAt([0, 0]).chance(0)).toBe(0.5);
});

/** The points of the cards that the player gets rid of, in the same positions, when the opponent is nearly out. */
function pointsShed(name, rules, scores) {
  let points = 0;
  for (let deal = 0; deal < 40; deal++) {
    const [hand] = startGame({ rules: "classic+openHands", seed: "shed", deal }).view().hands;
    const game = startGame({ rules, hands: [hand, ["G0", "B0"]], top: "R0", scores, seed: 1 });
    points += createPlayer(name, { rules, rng: createRng(1) }).choose(game.view(), game.legalMoves()).card?.points ?? 0;
  }
  return points;
}

test.each(["learned", "search:iterations=4"])("%s sheds points, unless only the hand matters", (name) => {
  const early = pointsShed(name, MATCH, [0, 0]);
  expect(early).toBeGreaterThan(1.15 * pointsShed(name, "classic"));
  expect(early).toBeGreaterThan(1.15 * pointsShed(name, MATCH, [499, 499]));
});

test("heuristic sheds points only if it is given a weight for them", () => {
  const plain = pointsShed("heuristic", "classic");
  expect(pointsShed("heuristic", MATCH, [0, 0])).toBe(plain);
  expect(pointsShed("heuristic:points=10", MATCH, [0, 0])).toBeGreaterThan(1.15 * plain);
});

test("the match looks better, the more cards the opponent holds", () => {
  const worthOfWin = (cards) => {
    const game = startGame({ rules: MATCH, hands: [["R1", "R2"], cards], top: "R5", seed: 1 });
    const view = game.view();
    return modelFor(view).evaluator(view.rules).values(view, game.legalMoves())[0];
  };
  expect(worthOfWin("B1 B2 B3 B4 B5 B6 B7 B8 B9 G1 G2 G3".split(" "))).toBeGreaterThan(worthOfWin(["B1", "B2", "B3"]));
});

test.each(["learned", "hard:iterations=8"])(
  "%s never puts off going out, and notes the chance of the match",
  (name) => {
    const game = startGame({ rules: MATCH, hands: [["W"], ["G0"]], top: "R5", scores: [0, 400], seed: 1 });
    const notes = [];
    const player = createPlayer(name, { rules: MATCH, rng: createRng(1), note: (text) => notes.push(text()) });
    expect(String(player.choose(game.view(), game.legalMoves()).card)).toBe("W");
    expect(notes).toEqual([
      expect.stringMatching(/^W \w+ 1?\d\.\d%.*to win the match, if the model played every seat/),
    ]);
  },
);
