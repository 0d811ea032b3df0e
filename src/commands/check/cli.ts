import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { CHECK_OPTIONS, check } from "./command.js";
import { checkText } from "./report.js";

export const command = libraryCommand({
  options: CHECK_OPTIONS,
  call: check,
  text: (result) => checkText(result),
  exitCode: ({ passed }) => (passed ? Exit.done : Exit.difference),
  examples: [
    ["check ./bot.ts", "check a strategy file"],
    ['check "cmd:python3 bot.py" --rules sesame', "check a program, under one rule set only"],
  ],
});
