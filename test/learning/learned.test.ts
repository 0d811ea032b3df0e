import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlayer, createRng, run, startGame } from "../../dist/src/index.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { strategies } from "../../strategies/index.js";
import { dealt, rngFor } from "../core/random-games.js";
import { withOtherHiddenCards } from "../core/twins.js";
import { ROOT } from "../support/cli.js";
import { notedChanceGaps } from "./calibration.js";

const HARSH = join(ROOT, "docs/examples/harsh.yaml");

test.each([
  ["learned", "sesame"],
  ["learned", "classic"],
  ["search", "sesame"],
  ["search", "classic"],
])("%s under %s gives every move the same chance when the hidden cards are others", (name, rulesName) => {
  const rules = namedRules(rulesName);
  const thoughtsAt = (table) => {
    const notes = [];
    const context = { rules, rng: rngFor(1), params: { iterations: 8 }, note: (text) => notes.push(text()) };
    const move = strategies[name].create(context).choose(table.view(table.turn), table.legalMoves());
    return { move, notes };
  };
  let compared = 0;
  for (let seed = 0; compared < 12; seed++) {
    const [state, moves] = [dealt(rules, 2 + (seed % 2), seed), []];
    while (!state.isOver && moves.length < 25) {
      const thoughts = thoughtsAt(state);
      const twin = thoughts.notes.length > 0 && withOtherHiddenCards(state, moves, rngFor(moves.length));
      if (twin) deepStrictEqual(thoughtsAt(twin), thoughts);
      compared += Number(Boolean(twin));
      moves.push(thoughts.move);
      state.apply(thoughts.move);
    }
  }
});

test.each(["learned", "search"])("%s plays the draw card first when that lets it go out, and says why", (name) => {
  const game = startGame({ rules: "classic", hands: [["R3", "R+2"], ["R7"]], top: "R5", seed: 1 });
  const notes = [];
  const player = createPlayer(name, { rules: "classic", rng: createRng(1), note: (text) => notes.push(text()) });
  expect(String(player.choose(game.view(), game.legalMoves()))).toBe("R+2");
  expect(notes).toEqual([
    expect.stringMatching(/^R\+2 (9\d|100)\.\d%.*to win the game, if the model played every seat/),
  ]);
});

test.each([
  ["sesame", 2, 500],
  ["classic", 2, 250],
  ["classic", 4, 150],
])("its noted chances come true when it plays itself, under %s with %i players", (rules, players, games) => {
  for (const { gap, error } of notedChanceGaps(rules, players, games)) expect(Math.abs(gap)).toBeLessThan(3 * error);
});

test.each([
  ["invented cards", { rules: HARSH }],
  ["house rules", { rules: "classic+stacking+sevenZero+drawToMatch" }],
  ["a match", { rules: "classic", set: { matchTo: 100 } }],
])("it beats random with %s, which it never trained on", async (_, options) => {
  const { players, faulted } = await run({ strategies: ["learned", "random"], games: 200, seed: 1, ...options });
  expect(faulted).toBe(0);
  expect(players[0].ci[0]).toBeGreaterThan(0.55);
});

test("a player that is kept through a match plays as one that is made for each hand", () => {
  const game = startGame({ rules: { extends: "classic", matchTo: 200 }, seed: 3 });
  const make = () => createPlayer("learned", { rules: game.view().rules });
  const kept = make();
  let [fresh, hand] = [make(), 0];
  while (!game.isOver) {
    if (game.handNumber !== hand) [fresh, hand] = [make(), game.handNumber];
    const move = fresh.choose(game.view(), game.legalMoves());
    expect(kept.choose(game.view(), game.legalMoves())).toBe(move);
    game.play(move);
  }
  expect(hand).toBeGreaterThan(1);
});
