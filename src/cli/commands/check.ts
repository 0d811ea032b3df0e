import { CHECK_OPTIONS, check } from "../../library/check.js";
import { checkText } from "../../report/check.js";
import { Exit } from "../args.js";
import { libraryCommand } from "../library-command.js";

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
