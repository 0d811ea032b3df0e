import { RUN_OPTIONS, run } from "../../library/run.js";
import { experimentCommand } from "../experiment-command.js";

export const command = experimentCommand({
  options: RUN_OPTIONS,
  call: run,
  examples: [
    ["run first random --rules sesame", "two built-in strategies"],
    ["run ./bot.ts heuristic --games 1e6 --out reports/bot", "your bot, with files"],
    ["run saver random --rules simple,sesame --precision 0.2%", "side by side"],
  ],
});
