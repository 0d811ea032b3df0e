import { namedRules, Referee, withSettings } from "../../dist/src/core/index.js";
import { luckInGame } from "../../dist/src/facts/luck.js";
import { createPlayer, createRng } from "../../dist/src/index.js";

/** For each of these duplicate deals: the games, the wins and the luck of the strategy that is named first. */
export async function luckyDeals(strategies, name, deals, set = {}) {
  const rules = withSettings(namedRules(name), set);
  const seats = strategies.length;
  const blocks = Array.from({ length: deals }, () => [seats, 0, 0]);
  for (const [deal, block] of blocks.entries()) {
    for (let own = 0; own < seats; own++) {
      const game = Referee.fromSeed(rules, seats, "luck", deal);
      const players = await Promise.all(
        strategies.map((_, seat) =>
          createPlayer(strategies.at(seat - own), { rules, rng: createRng(`${deal} ${own} ${seat}`) }),
        ),
      );
      const views = players.map((_, seat) => game.view(seat));
      const [start, moves] = [game.clone(), []];
      while (!game.isOver) {
        moves.push(players[game.turn].choose(views[game.turn], game.legalMoves()));
        game.apply(moves.at(-1));
      }
      block[1] += game.winner < 0 ? 1 / seats : Number(game.winner === own);
      block[2] += luckInGame(start, moves, deal)[own];
    }
  }
  return blocks;
}
