import { experimentCommand } from "../../cli/experiment-command.js";
import { COMPARE_OPTIONS, compare } from "./command.js";

export const command = experimentCommand({
  options: COMPARE_OPTIONS,
  call: compare,
  argumentsOf: (args) => ({ strategies: [...args.all("new"), ...args.all("old")] }),
  fails: ({ verdict }) => verdict !== "better",
  examples: [
    ["compare ./bot.ts heuristic --rules sesame", "exits 0 only if the bot is better"],
    ["compare ./new.ts ./old.ts --elo0=-5 --elo1 0", "exits 0 if it is no worse"],
    ["compare ./new.ts ./old.ts --against first saver ./bots/", "which does better against a field"],
  ],
});
