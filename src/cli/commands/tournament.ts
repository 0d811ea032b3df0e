import { TOURNAMENT_OPTIONS, tournament } from "../../library/tournament.js";
import { experimentCommand } from "../experiment-command.js";

export const command = experimentCommand({
  options: TOURNAMENT_OPTIONS,
  call: tournament,
  examples: [
    ["tournament random first saver heuristic", "every pairing"],
    ["tournament ./bots/ random --out reports/class", "a folder of bots"],
    ["tournament random first saver blocker --players 3 --rules classic", "tables of three"],
  ],
});
