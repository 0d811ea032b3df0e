// node test/bench/learning.mjs [ROUNDS]: what the network costs. All times are processor time, and ratios are within one round.
import { createPlayer, createRng, run, startGame } from "../../dist/src/index.js";

const [rounds = 3] = process.argv.slice(2);
const MOST_TURNS = 60;

function secondsSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** It plays itself. Under `simple` such games are stalemates, so they are cut short. */
async function turnsPerSecond(strategy, rules, games) {
  const start = process.cpuUsage();
  const table = { strategies: [strategy, strategy], rules, set: { maxTurns: MOST_TURNS } };
  const { turns, unfinished } = await run({ ...table, games, seed: "bench", workers: 1 });
  return (turns.games * turns.mean + unfinished * MOST_TURNS) / secondsSince(start);
}

/** The longest that `hard` thinks about one move, in some games against `first`. */
function longestWait(rules, players) {
  let longest = 0;
  for (let deal = 0; deal < 3; deal++) {
    const game = startGame({ rules, players, seed: "bench", deal });
    const [hard, first] = ["hard", "first"].map((name) => createPlayer(name, { rules, rng: createRng(deal) }));
    while (!game.isOver) {
      const start = process.cpuUsage();
      game.play((game.turn === 0 ? hard : first).choose(game.view(), game.legalMoves()));
      longest = Math.max(longest, secondsSince(start));
    }
  }
  return longest;
}

async function measure() {
  const figures = {};
  for (const rules of ["simple", "sesame", "classic"]) {
    figures[`\`learned\` under \`${rules}\`: turns a second, as a share of \`heuristic\`'s`] =
      (await turnsPerSecond("learned", rules, 3000)) / (await turnsPerSecond("heuristic", rules, 20_000));
  }
  for (const players of [2, 10])
    figures[`\`hard\` under \`classic\` with ${players} players: its longest move, in seconds`] = longestWait(
      "classic",
      players,
    );
  return figures;
}

// The first round only warms the code up.
await measure();
const taken = [];
while (taken.length < Number(rounds)) taken.push(await measure());
console.log("| | median | range |\n|---|---|---|");
for (const title of Object.keys(taken[0])) {
  const figures = taken.map((round) => round[title].toPrecision(3)).sort((a, b) => a - b);
  console.log(`| ${title} | ${figures[figures.length >> 1]} | ${figures[0]} to ${figures.at(-1)} |`);
}
