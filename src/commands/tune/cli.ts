import { experimentCommand } from "../../cli/experiment-command.js";
import { TUNE_OPTIONS, tune } from "./command.js";

export const command = experimentCommand({
  options: TUNE_OPTIONS,
  call: tune,
  examples: [
    ["tune ./bot.ts --against first saver --save tuned.json", "tune a bot against two opponents"],
    [
      "tune heuristic --against first --target 0.4 --save gentle.json",
      "make a gentle opponent that wins 40% of its games",
    ],
  ],
});
