// What the network and the search cost.
import { byRules, library, processorSecondsOf, RULES, resultOf, solo, soloRate } from "../running.mjs";

/** Under `simple` the games of `learned` against itself are stalemates, so all are cut short. */
const againstItself = (name, rules, games) => soloRate(`${name} ${name}`, rules, games, "--set maxTurns=60");

/** The longest that `hard` thinks about one move, in some games against `first`. */
async function longestWait(rules, players) {
  const { createPlayer, createRng, startGame } = await library();
  let longest = 0;
  for (let deal = 0; deal < 3; deal++) {
    const game = startGame({ rules, players, seed: "bench", deal });
    const [hard, first] = ["hard", "first"].map((name) => createPlayer(name, { rules, rng: createRng(deal) }));
    const move = () => game.play((game.turn === 0 ? hard : first).choose(game.view(), game.legalMoves()));
    while (!game.isOver) longest = Math.max(longest, await processorSecondsOf(move));
  }
  return longest;
}

export const MEASURES = {
  ...byRules((rules) => [`learned, ${rules}`, againstItself("learned", rules, 15_000)]),
  ...byRules((rules) => [`heuristic in short games, ${rules}`, againstItself("heuristic", rules, 150_000)]),
  ...byRules((rules) => [`search, ${rules}`, () => resultOf(solo("search random", rules, 100)).timing.gamesPerSecond]),
  "seconds for hard's longest move": () => longestWait("classic", 10),
};

export const ROWS = [
  ...RULES.map((rules) => [
    `\`learned\` under \`${rules}\`, of \`heuristic\``,
    `learned, ${rules}`,
    `heuristic in short games, ${rules}`,
  ]),
  ...RULES.map((rules) => [`\`search\` against \`random\` under \`${rules}\`: games a second`, `search, ${rules}`, 1]),
  ["`hard` under `classic` with ten players: seconds for its longest move", "seconds for hard's longest move", 1],
];
