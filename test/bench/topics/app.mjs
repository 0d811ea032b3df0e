// What a player costs the app that ships it. The times are those of a process without WebAssembly.
import { resolve } from "node:path";
import { kilobytesWith } from "../../support/bundled.mjs";
import { library, processorSecondsOf, ROOT } from "../running.mjs";

const TABLE = { rules: "classic", players: 4 };

/** For each move of seat 0 at which it has a choice: a new view from the history, a new player, and its answer. */
async function millisecondsFor(source, deals) {
  globalThis.WebAssembly = undefined;
  const { createPlayer, createRng, createView, startGame } = await library();
  const [options, times] = [{ rules: TABLE.rules, rng: createRng(1) }, []];
  const others = createPlayer("first", options);
  for (let deal = 0; deal < deals; deal++) {
    const game = startGame({ ...TABLE, seed: "bench", deal });
    while (!game.isOver) {
      const [seen, moves] = [game.view(), game.legalMoves()];
      const history = JSON.parse(JSON.stringify(seen.history));
      const answer = () => {
        const { view, legal } = createView({ ...TABLE, history });
        game.play(createPlayer(source, options).choose(view, legal));
      };
      if (game.turn === 0 && moves.length > 1) times.push(1000 * (await processorSecondsOf(answer)));
      else game.play(others.choose(seen, moves));
    }
  }
  return times;
}

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

export const MEASURES = {
  "memory for medium's bundle": () => kilobytesWith(resolve(ROOT), "medium"),
  "memory for hard's bundle": () => kilobytesWith(resolve(ROOT), "hard"),
  "milliseconds for learned": async () => mean(await millisecondsFor("learned", 30)),
  "milliseconds for hard": async () => mean(await millisecondsFor("hard:iterations=300", 10)),
  "milliseconds for hard at most": async () => Math.max(...(await millisecondsFor("hard:iterations=300", 10))),
};

export const ROWS = [
  ["a bundle with `medium`: kilobytes, minified and gzipped", "memory for medium's bundle", 1],
  ["a bundle with `hard`: kilobytes, minified and gzipped", "memory for hard's bundle", 1],
  ["`learned` without WebAssembly: milliseconds a move", "milliseconds for learned", 1],
  ["`hard:iterations=300` without WebAssembly: milliseconds a move", "milliseconds for hard", 1],
  ["the same for its longest move", "milliseconds for hard at most", 1],
];
