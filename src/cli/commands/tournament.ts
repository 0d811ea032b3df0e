import { planTournament } from "../../experiments/tournament.js";
import { LIMITS } from "../../input/limits.js";
import type { Command } from "../args.js";
import { EACH_GAME, LONG_RUN, NO_DUPLICATE, rulesFlag, SEED, TIME_MOVES, valued } from "../flags.js";
import { runExperiment } from "../long-run.js";

const RULES = "simple,sesame";

export const command: Command = {
  flags: {
    ...rulesFlag(RULES),
    games: valued("games for each table and rule set", "10000"),
    players: { ...valued(`seats at a table, from 2 to ${LIMITS.tournamentSeats}`, "2"), alias: "seats" },
    ...SEED,
    ...NO_DUPLICATE,
    ...LONG_RUN,
    ...EACH_GAME,
    ...TIME_MOVES,
  },
  examples: [
    ["tournament random first saver heuristic", "every pairing"],
    ["tournament ./bots/ random --out reports/class", "a folder of bots"],
    ["tournament random first saver blocker --players 3 --rules classic", "tables of three"],
  ],
  run(args) {
    const players = args.count("players", 2, LIMITS.tournamentSeats) ?? 2;
    return runExperiment(args, {
      kind: "tournament",
      rules: RULES,
      plan: (request, arena) => planTournament({ ...request, players }, arena),
    });
  },
};
