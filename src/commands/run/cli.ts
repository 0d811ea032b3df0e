import { experimentCommand } from "../../cli/experiment-command.js";
import { RUN_OPTIONS, run } from "./command.js";

export const command = experimentCommand({
  options: RUN_OPTIONS,
  call: run,
  examples: [
    ["run first random --rules sesame", "play two built-in strategies against each other"],
    ["run ./bot.ts heuristic --games 1e6 --out reports/bot", "play your own bot, and keep the results in a folder"],
    [
      "run saver random --rules simple,sesame --precision 0.2%",
      "show two rule sets side by side, each to within 0.2 points",
    ],
  ],
});
