import { planRun } from "../../experiments/run.js";
import type { Command } from "../args.js";
import { EACH_GAME, LONG_RUN, NO_DUPLICATE, rulesFlag, SEED, TIME_MOVES, valued } from "../flags.js";
import { runExperiment } from "../long-run.js";

export const command: Command = {
  flags: {
    ...rulesFlag("simple"),
    games: valued("games for each rule set, as in 5000, 100k or 1e6", "10000"),
    precision: valued("play until each win rate is known to ± this, as in 0.5%; --games is then a cap"),
    ...SEED,
    ...NO_DUPLICATE,
    ...LONG_RUN,
    ...EACH_GAME,
    ...TIME_MOVES,
  },
  examples: [
    ["run first random --rules sesame", "two built-in strategies"],
    ["run ./bot.ts heuristic --games 1e6 --out reports/bot", "your bot, with files"],
    ["run saver random --rules simple,sesame --precision 0.2%", "side by side"],
  ],
  run(args) {
    const precision = args.fraction("precision", 1e-6, 0.25);
    return runExperiment(args, {
      kind: "run",
      rules: "simple",
      plan: (request, arena) => planRun({ ...request, precision }, arena),
    });
  },
};
