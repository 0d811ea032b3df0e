import { createPlayer, startGame } from "../../dist/src/index.js";

/**
 * For each fifth of the range, how far the chances that `learned` notes for its moves lie above the share that it then
 * wins against itself. The standard error counts games, as the notes of one game share its luck.
 */
export function notedChanceGaps(rules, players, games) {
  const fifths = Array.from({ length: 5 }, () => ({ said: 0, excess: 0, squares: 0, count: 0 }));
  for (let deal = 0; deal < games; deal++) {
    const game = startGame({ rules, players, seed: "calibration", deal });
    const noted = [];
    const note = (text) => noted.push({ seat: game.turn, chance: Number(/([\d.]+)%/.exec(text())[1]) / 100 });
    const options = { rules: game.view().rules, note };
    const winner = game.playOut(Array.from({ length: players }, () => createPlayer("learned", options)));
    for (const [index, fifth] of fifths.entries()) {
      const own = noted.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === index);
      const said = own.reduce((sum, { chance }) => sum + chance, 0);
      const excess =
        said - (winner === undefined ? own.length / players : own.filter(({ seat }) => seat === winner).length);
      fifth.said += said;
      fifth.excess += excess;
      fifth.squares += excess * excess;
      fifth.count += own.length;
    }
  }
  return fifths.map(({ said, excess, squares, count }) => ({
    said: said / count,
    gap: excess / count,
    error: Math.sqrt(squares) / count,
  }));
}
