// What every built-in strategy must do.

import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveParams } from "../../src/bots/params.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { slow, strategies } from "../../strategies/index.js";
import { anyTable, BUILT_IN_TABLES, dealt, rngFor } from "../core/random-games.js";
import { withOtherHiddenCards } from "../core/twins.js";
import { effort } from "../support/effort.js";

describe.each(Object.entries(strategies))("%s", (name, strategy) => {
  const isSlow = slow.includes(name);
  const playerFor = (rules, seed) =>
    strategy.create({ rules, rng: rngFor(seed), params: resolveParams(strategy, rules, { iterations: 12 }) });
  const mostMoves = isSlow ? effort(20, 60) : effort(60, 400);

  function playOut({ rules, players, seed }, beforeMove = () => {}) {
    const state = dealt(rules, players, seed);
    const seats = state.hands.map((_, seat) => ({
      view: state.view(seat),
      player: playerFor(rules, seed + seat),
    }));
    const moves = [];
    while (state.legalMoves().length > 0 && moves.length < mostMoves) {
      beforeMove(state, moves);
      const { view, player } = seats[state.turn];
      const move = player.choose(view, state.legalMoves());
      ok(state.legalMoves().includes(state.listedForm(move)), `${move} is not legal`);
      moves.push(move);
      state.apply(move);
    }
    return moves.join();
  }

  test("has its name and a description", () => {
    expect(strategy).toMatchObject({ name, description: expect.stringMatching(/^[A-Z].{20,}\.$/) });
  });

  test.each(BUILT_IN_TABLES.filter(([, players]) => players <= effort(3, 10)))(
    "makes legal moves under %s with %i players, and the same ones from the same seed",
    (rules, players) => {
      const table = { rules: namedRules(rules), players, seed: 1 };
      const first = playOut(table);
      playOut({ ...table, seed: 2 });
      expect(playOut(table)).toBe(first);
    },
  );

  test("makes legal moves under random switches and decks", () => {
    fc.assert(
      fc.property(anyTable, (table) => void playOut(table)),
      { numRuns: isSlow ? effort(3, 15) : effort(25, 150) },
    );
  });

  test.each(["sesame", "classic"])(
    "under %s, sees and chooses the same when the hidden cards are others",
    (rulesName) => {
      const rules = namedRules(rulesName);
      let twins = 0;
      for (let seed = 0; seed < (isSlow ? effort(2, 4) : effort(2, 12)); seed++) {
        playOut({ rules, players: 2 + (seed % 2), seed }, (state, moves) => {
          const twin = withOtherHiddenCards(state, moves, rngFor(moves.length));
          if (!twin) return;
          twins++;
          const [seen, seenInTwin] = [state, twin].map((table) => {
            const view = table.view(table.turn);
            return [
              JSON.stringify(view),
              view.unseen.join(),
              String(playerFor(rules, 5).choose(view, table.legalMoves())),
            ];
          });
          deepStrictEqual(seenInTwin, seen);
        });
      }
      expect(twins).toBeGreaterThan(effort(2, 8));
    },
  );
});
