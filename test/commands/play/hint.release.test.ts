// The person plays as the model does. It also plays the part of `hard`, which would take hours.
import { expect, test } from "vitest";
import { chanceAgainst } from "../../../dist/src/commands/play/web/chance.js";
import { createPlayer, createRng, startGame } from "../../../dist/src/index.js";
import { modelFor } from "../../../dist/strategies/learned/models.js";
import { Fifths } from "../../learning/calibration.js";

// To save time it imagines fewer games than a hint does. Sorting by so noisy a chance would itself pull the fifths
// apart, so some games choose the fifth and others give the chance.
const SORTING = { games: 36, turns: 3600 };
const JUDGED = { games: 6, turns: 3600 };
const HINTS_A_TURN = 0.08;

function withoutHoarding(view) {
  const evaluator = modelFor(view).evaluator(view.rules);
  return {
    choose(view, legal) {
      const moves = evaluator.candidates(view, legal, 0);
      const values = moves.length > 1 ? evaluator.values(view, moves) : [0];
      return moves[values.indexOf(Math.max(...values))];
    },
  };
}

test.each(
  ["sesame", "classic", "simple"].flatMap((rules) => ["easy", "medium", "hard"].map((level) => [rules, level])),
)("under %s, the hint's chances against %s come true", (rules, name) => {
  const [fifths, rng] = [new Fifths(), createRng("hint")];
  const entrant = { source: { kind: "builtin", name }, params: {} };
  for (let deal = 0; deal < (rules === "sesame" ? 8000 : 2000); deal++) {
    const game = startGame({ rules, seed: "hint", deal });
    const opponent = name === "hard" ? withoutHoarding(game.view()) : createPlayer(name, { rules, rng });
    const players = [withoutHoarding(game.view()), opponent];
    const said = [];
    while (!game.isOver) {
      const move = players[game.turn].choose(game.view(), game.legalMoves());
      const ask = (most) => chanceAgainst(entrant, game.view(), move, rng, most);
      if (game.turn === 0 && rng() < HINTS_A_TURN) said.push({ sortedAs: ask(SORTING), chance: ask(JUDGED) });
      game.play(move);
    }
    fifths.addGame(said.map((hint) => ({ ...hint, won: Number(game.winner === 0) })));
  }
  console.log(rules, name, fifths.gaps);
  for (const { gap, error } of fifths.gaps) expect(Math.abs(gap)).toBeLessThan(0.05 + 2 * error);
});
