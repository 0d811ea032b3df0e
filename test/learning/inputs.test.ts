import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createRng, startGame } from "../../src/core.js";
import { NetworkEvaluator } from "../../src/learning/model/evaluator.js";
import { Network } from "../../src/learning/model/network.js";

const cards = {
  A: { skip: "all", draw: 1 },
  C: { skip: "next", draw: 2, hits: "chosen", reverse: true },
  D: { discardColor: true },
  E: { draw: 1, hits: "all" },
  WH: { shuffleHands: true, draw: 2 },
  WS: { swapHands: true, draw: 3 },
};
const invented = { extends: "classic", cards, deckChanges: { RA: 4, BC: 4, GD: 4, YE: 4, WH: 3, WS: 3 } };

// A stored model knows only the inputs that it learned from. These hashes change with MODEL_FORMAT, or not at all.
test.each([
  ["simple", "simple", "9a410b025f173150"],
  ["sesame", "sesame", "45d1983df335ae7f"],
  ["classic", "classic", "463448a5e1484d22"],
  ["bluffs by match", "classic+bluffBy=match+drawCardsOn=printed-only", "07a6098362a91f38"],
  ["house rules", "classic+stacking+stackWith=any+sevenZero+numberFinish+drawTwoHits=chosen", "8be11cdfa8f0f90f"],
  ["invented cards", invented, "10ada4f63d20ccd8"],
])("a model's inputs stay the same under %s", (_, rules, expected) => {
  const hash = createHash("sha256");
  const network = new Network();
  for (let deal = 0; deal < 9; deal++) {
    const players = 2 + (deal % 3);
    const game = startGame({ rules, players, seed: "inputs", deal });
    const evaluator = new NetworkEvaluator(
      { network, players, drawsByChoice: true, countsPoints: false },
      game.view().rules,
    );
    const rng = createRng(deal);
    for (let step = 0; step < 60 && !game.isOver; step++) {
      for (const move of game.legalMoves()) {
        evaluator.chances(game.view(), [move]);
        hash.update(network.inputs);
      }
      game.play(rng.pick(game.legalMoves()));
    }
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(expected);
});
