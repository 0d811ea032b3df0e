import { Exit } from "../../cli/args.js";
import { interruption } from "../../cli/interruption.js";
import { libraryCommand } from "../../cli/library-command.js";
import { warn } from "../../cli/print.js";
import { FIND_OPTIONS, find } from "./command.js";
import { findText } from "./report.js";

export const command = libraryCommand({
  options: FIND_OPTIONS,
  call: find,
  text: findText,
  after({ partial }) {
    if (partial && !interruption().aborted)
      warn("The run is not finished, so only the games that it has played were searched.");
  },
  exitCode: () => (interruption().aborted ? Exit.interrupted : Exit.done),
  examples: [
    ["find reports/bot --sort turns --limit 1", "find the longest game"],
    ['find reports/bot --where "reshuffles > 0 and turns < 40"', "find short games with a reshuffle"],
    ['find reports/bot --where "won and max_deficit >= 8"', "find comebacks"],
  ],
});
