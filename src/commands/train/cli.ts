import { experimentCommand } from "../../cli/experiment-command.js";
import { TRAIN_OPTIONS, train } from "./command.js";

export const command = experimentCommand({
  options: TRAIN_OPTIONS,
  call: train,
  examples: [
    ["train --rules classic+stacking --players 4 --save model.json", "for a house rule"],
    ["train --rules sesame --against ./bot.ts", "how far can this bot be exploited?"],
  ],
});
