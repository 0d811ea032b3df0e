import { planSweep } from "../../experiments/sweep.js";
import { LIMITS } from "../../input/limits.js";
import { parseCount } from "../../input/numbers.js";
import type { Command } from "../args.js";
import { LONG_RUN, NO_DUPLICATE, rulesFlag, SEED, valued } from "../flags.js";
import { runExperiment } from "../long-run.js";

export const command: Command = {
  flags: {
    ...rulesFlag("simple"),
    set: valued("a switch and its values, as in handSize=5,7,9; repeat for more"),
    players: { ...valued("table sizes, as in 2,3,4; the strategies after the first fill the seats"), alias: "seats" },
    games: valued(`games for each cell, of at most ${LIMITS.sweepCells} cells`, "10000"),
    ...SEED,
    ...NO_DUPLICATE,
    ...LONG_RUN,
  },
  examples: [
    ["sweep heuristic random --rules classic --set stacking=false,true", "what a house rule does"],
    ["sweep random --set handSize=5,7,9 --players 2,3,4", "a grid of nine"],
    ["sweep heuristic:forgetUno=0,0.5,1 first --rules sesame", "a parameter"],
  ],
  run(args) {
    const players = args.list("players")?.map((text) => parseCount(text, "--players", 2, LIMITS.players));
    return runExperiment(args, {
      kind: "sweep",
      rules: "simple",
      plan: (request, arena) => planSweep({ ...request, players }, arena),
    });
  },
};
