import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlayer, createRng, run, startGame } from "../../dist/src/index.js";
import { modelFor } from "../../dist/strategies/learned/models.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { strategies } from "../../strategies/index.js";
import { dealt, rngFor } from "../core/random-games.js";
import { withOtherHiddenCards } from "../core/twins.js";
import { ROOT } from "../support/cli.js";
import { effort } from "../support/effort.js";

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
  expect(notes).toEqual([expect.stringMatching(/^R\+2 (9\d|100)\.\d%/)]);
});

test("its chances of winning come true, after a forced draw too", () => {
  const bands = [0, 1, 2, 3].map(() => ({ said: 0, won: 0, count: 0 }));
  for (let deal = 0; deal < effort(600, 2000); deal++) {
    const game = startGame({ rules: "sesame", seed: "calibration", deal });
    const players = ["learned", "heuristic"].map((name) => createPlayer(name, { rules: "sesame", rng: createRng(1) }));
    const { rules } = game.view();
    let [said, kind] = [];
    while (!game.isOver) {
      const move = players[game.turn].choose(game.view(), game.legalMoves());
      if (game.turn === 0 && game.turns >= 8 && !kind) {
        [said] = modelFor(game.view()).evaluator(rules).chances(game.view(), [move]);
        kind = move.kind;
      }
      game.play(move);
    }
    if (!kind || said === 1) continue;
    const band = bands[kind === "draw" ? 3 : Number(said > 0.45) + Number(said > 0.65)];
    band.said += said;
    band.won += Number(game.winner === 0);
    band.count++;
  }
  for (const { said, won, count } of bands) {
    expect(count).toBeGreaterThan(effort(50, 200));
    // Three standard errors.
    expect(Math.abs(said - won) / count).toBeLessThan(1.5 / Math.sqrt(count));
  }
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
