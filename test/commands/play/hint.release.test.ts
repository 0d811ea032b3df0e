// The person plays as the model does. It also plays the part of `hard`, which would take hours.
import { expect, test } from "vitest";
import { chanceAgainst } from "../../../dist/src/commands/play/web/chance.js";
import { createPlayer, createRng, startGame } from "../../../dist/src/index.js";
import { modelFor } from "../../../dist/strategies/learned/models.js";
import { Fifths } from "../../learning/calibration.js";

/** A hint's noise pulls the outer fifths apart, so fewer imagined games than its own make this test harder. */
const FEW = { games: 40, turns: 4000 };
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
  for (let deal = 0; deal < 2000; deal++) {
    const game = startGame({ rules, seed: "hint", deal });
    const opponent = name === "hard" ? withoutHoarding(game.view()) : createPlayer(name, { rules, rng });
    const players = [withoutHoarding(game.view()), opponent];
    const said = [];
    while (!game.isOver) {
      const move = players[game.turn].choose(game.view(), game.legalMoves());
      if (game.turn === 0 && rng() < HINTS_A_TURN) said.push(chanceAgainst(entrant, game.view(), move, rng, FEW));
      game.play(move);
    }
    fifths.addGame(said.map((chance) => ({ chance, won: Number(game.winner === 0) })));
  }
  for (const { gap, error } of fifths.gaps) expect(Math.abs(gap)).toBeLessThan(0.05 + 2 * error);
});
