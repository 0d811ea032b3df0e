import { createPlayer, startGame } from "../../dist/src/index.js";

/** Sets chances beside what came of them, in each fifth of their range. */
export class Fifths {
  #sums = Array.from({ length: 5 }, () => ({ excess: 0, squares: 0, count: 0 }));

  addGame(forecasts) {
    for (const [fifth, sums] of this.#sums.entries()) {
      const own = forecasts.filter(({ chance, sortedAs = chance }) => Math.min(4, Math.floor(5 * sortedAs)) === fifth);
      const excess = own.reduce((sum, { chance, won }) => sum + chance - won, 0);
      sums.excess += excess;
      sums.squares += excess * excess;
      sums.count += own.length;
    }
  }

  /** How far the chances lie above the share that was won. The standard error counts games, not forecasts. */
  get gaps() {
    return this.#sums
      .map(({ excess, squares, count }) => ({ count, gap: excess / count, error: Math.sqrt(squares) / count }))
      .filter(({ count }) => count > 0);
  }
}

/** Those of the chances that `learned` notes for its moves, when it plays itself. */
export function notedChanceGaps(rules, players, games) {
  const fifths = new Fifths();
  for (let deal = 0; deal < games; deal++) {
    const game = startGame({ rules, players, seed: "calibration", deal });
    const noted = [];
    const note = (text) => noted.push({ seat: game.turn, chance: Number(/([\d.]+)%/.exec(text())[1]) / 100 });
    const options = { rules: game.view().rules, note };
    const winner = game.playOut(Array.from({ length: players }, () => createPlayer("learned", options)));
    const share = (seat) => (winner === undefined ? 1 / players : Number(seat === winner));
    fifths.addGame(noted.map(({ seat, chance }) => ({ chance, won: share(seat) })));
  }
  return fifths.gaps;
}
