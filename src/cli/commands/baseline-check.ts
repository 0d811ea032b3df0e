import { CHECK_BASELINE_OPTIONS, checkBaseline } from "../../library/baseline.js";
import { baselineCheckText } from "../../report/differences.js";
import { Exit } from "../args.js";
import { libraryCommand } from "../library-command.js";

export const command = libraryCommand({
  options: CHECK_BASELINE_OPTIONS,
  call: checkBaseline,
  text: ({ changed, checks }) => checks.map(baselineCheckText).join(changed ? "\n\n" : "\n"),
  exitCode: ({ changed }) => (changed ? Exit.difference : Exit.done),
  examples: [
    ["baseline check house.baseline.jsonl --junit junit.xml", "check in CI, and write a JUnit report"],
    ["baseline check house.baseline.jsonl --set unoPenalty=4", "see what a change to the rules would do"],
  ],
});
