// How fast games are played.
import { join } from "node:path";
import {
  byRules,
  CLOCK,
  execute,
  has,
  library,
  node,
  processorSecondsOf,
  RULES,
  SCRATCH,
  soloRate,
} from "../running.mjs";

const STEPPING_MILLISECONDS = 3000;

function yardstick() {
  const compiler = ["g++", "clang++"].find((name) => has(name));
  if (!compiler) return "no C++ compiler";
  const program = join(SCRATCH, "yardstick");
  execute(compiler, ["-O3", "-march=native", "-o", program, "test/bench/programs/yardstick.cpp"]);
  return JSON.parse(execute(program, ["5000000", CLOCK]).stdout).turnsPerSecond;
}

/** A user's own loop: it deals each game with `startGame`, and plays the first legal move until the game is over. */
async function stepped(rules) {
  const { startGame } = await library();
  const start = performance.now();
  let turns = 0;
  const seconds = await processorSecondsOf(() => {
    for (let deal = 0; deal % 1000 !== 0 || performance.now() - start < STEPPING_MILLISECONDS; deal++) {
      const game = startGame({ rules, seed: "bench", deal });
      while (!game.isOver) game.play(game.legalMoves()[0]);
      turns += game.turns;
    }
  });
  return turns / (CLOCK === "cpu" ? seconds : (performance.now() - start) / 1000);
}

/** Bots as people write them, by their titles: the file in programs/bots, and the rules. */
const BOTS = {
  "the tutorial's first bot under `simple`": ["first-bot", "simple"],
  "the tutorial's first bot under `classic`": ["first-bot", "classic"],
  "a bot that counts colours with `view.hand.filter` under `classic`": ["filtering", "classic"],
  "the same with `view.countColor` and `skipsForcedMoves`": ["counting", "classic"],
};

function botRate([name, rules]) {
  const file = `./test/bench/programs/bots/${name}.mjs`;
  return soloRate(`${file} ${file}`, rules, 1e6);
}

export const MEASURES = {
  ...Object.fromEntries(Object.entries(BOTS).map(([title, bot]) => [title, botRate(bot)])),
  yardstick,
  "uno-engine": () => JSON.parse(node("test/bench/programs/uno-engine.mjs 30000").stdout).turnsPerSecond,
  ...byRules((rules) => [rules, soloRate("random random", rules, rules === "classic" ? 1.5e6 : 2e6)]),
  ...byRules((rules) => [`heuristic against random, ${rules}`, soloRate("heuristic random", rules, 5e5)]),
  ...byRules((rules) => [
    `heuristic against itself, ${rules}`,
    soloRate("heuristic heuristic", rules, rules === "simple" ? 1e5 : 5e5),
  ]),
  "startGame, simple": () => stepped("simple"),
  "startGame, classic": () => stepped("classic"),
};

export const ROWS = [
  ...Object.keys(BOTS).flatMap((title) => [
    [`${title}: millions of turns a second`, title, 1e6],
    [`${title}, of the yardstick`, title, "yardstick"],
  ]),
  ["`heuristic` against itself under `classic`, of the yardstick", "heuristic against itself, classic", "yardstick"],
  ["`simple`: millions of turns a second", "simple", 1e6],
  ["`simple`, of the yardstick", "simple", "yardstick"],
  ["`sesame`, of the yardstick", "sesame", "yardstick"],
  ["`classic`, of the yardstick", "classic", "yardstick"],
  ["`classic`, times uno-engine", "classic", "uno-engine"],
  ...["simple", "classic"].map((rules) => [
    `\`startGame\` and \`play\` under \`${rules}\`, of \`run\``,
    `startGame, ${rules}`,
    rules,
  ]),
  ...["random", "itself"].flatMap((other) =>
    RULES.map((rules) => [
      `\`heuristic\` against ${other === "random" ? "`random`" : other} under \`${rules}\`: millions of turns a second`,
      `heuristic against ${other}, ${rules}`,
      1e6,
    ]),
  ),
];
