// A built-in strategy is known by the moves that it makes in some fixed games, so a stored run outlives a rewrite of
// its code, and never a change of its play. The build plays those games, so that no command has to.
// Stored runs hold these hashes: any change to the games below would make every strategy look new.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { resolveParams } from "../dist/src/bots/params.js";
import { createRng, startGame } from "../dist/src/core.js";
import { slow, strategies } from "../dist/strategies/index.js";

const TABLES = [
  ["simple", 2],
  ["simple", 3],
  ["sesame", 2],
  ["sesame", 4],
  ["classic", 2],
  ["classic", 4],
  ["classic+stacking+sevenZero+drawToMatch+numberFinish", 3],
];
const EFFORT = { quick: { deals: 12, steps: 100 }, slow: { deals: 1, steps: 30 } };
const FEW_ITERATIONS = 16;
/** Every so many steps an arbitrary move is made, which leads to positions that a strategy would avoid. */
const ARBITRARY_EVERY = 7;

/** Format 1 knew a strategy by the hash of its source. One that plays as it did then keeps that hash. */
const FORMAT_1_HASHES = {
  a9cd96cc71294880: "865077907c5988e3", // random
  "1b7686fb626ca5b9": "0cf82863dcf79a09", // first
  "4ce057a7b257f998": "48276212fe7b108a", // blocker
  ca5ea72099488342: "034614fa3afae8c8", // saver
  "331b38cbbf0226ee": "3c350713726764cc", // heuristic
};

function playMoves(strategy, game, deal, steps) {
  const { rules, players: seats } = game.view();
  const usual = resolveParams(strategy, rules, {});
  const params = "iterations" in usual ? { ...usual, iterations: FEW_ITERATIONS } : usual;
  const rng = createRng(deal);
  const players = Array.from({ length: seats }, () => strategy.create({ rules, params, rng, note() {} }));
  const moves = [usual.iterations];
  for (let step = deal; !game.isOver && step < deal + steps; step++) {
    const chosen = players[game.turn].choose(game.view(), game.legalMoves());
    const legal = game.legalMoves();
    game.play(step % ARBITRARY_EVERY === 0 ? legal[step % legal.length].withoutUno : chosen);
    moves.push(chosen);
  }
  return moves.join();
}

function takeFingerprint(strategy, { deals, steps }) {
  const hash = createHash("sha256");
  for (const [rules, players] of TABLES) {
    for (let deal = 0; deal < deals; deal++)
      hash.update(playMoves(strategy, startGame({ rules, players, seed: "fingerprint", deal }), deal, steps));
  }
  const fingerprint = hash.digest("hex").slice(0, 16);
  return FORMAT_1_HASHES[fingerprint] ?? fingerprint;
}

const fingerprints = Object.entries(strategies).map(([name, strategy]) => [
  name,
  takeFingerprint(strategy, slow.includes(name) ? EFFORT.slow : EFFORT.quick),
]);
writeFileSync("dist/strategies/fingerprints.json", JSON.stringify(Object.fromEntries(fingerprints)));
