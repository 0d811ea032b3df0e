import { experimentCommand } from "../../cli/experiment-command.js";
import { TOURNAMENT_OPTIONS, tournament } from "./command.js";

export const command = experimentCommand({
  options: TOURNAMENT_OPTIONS,
  call: tournament,
  examples: [
    ["tournament random first saver heuristic", "play every pairing of four strategies"],
    ["tournament ./bots/ random --out reports/class", "rank a folder of bots"],
    ["tournament random first saver blocker --players 3 --rules classic", "play at tables of three"],
  ],
});
