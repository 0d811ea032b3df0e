import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { note } from "../../cli/print.js";
import { titleOf } from "../../core/index.js";
import { coverageText } from "../shared/coverage/report.js";
import { baselineCheckText } from "../shared/report/differences.js";
import { CHECK_BASELINE_OPTIONS, checkBaseline } from "./command.js";

export const command = libraryCommand({
  options: CHECK_BASELINE_OPTIONS,
  call: checkBaseline,
  text: ({ changed, checks }) => checks.map(baselineCheckText).join(changed ? "\n\n" : "\n"),
  after({ checks }, _, isJson) {
    if (!isJson) for (const { coverage, old } of checks) note(coverageText(coverage, ` under ${titleOf(old.rules)}`));
  },
  exitCode: ({ changed }) => (changed ? Exit.difference : Exit.done),
  examples: [
    ["baseline check house.baseline.jsonl --junit junit.xml", "check in CI, and write a JUnit report"],
    ["baseline check house.baseline.jsonl --set unoPenalty=4", "see what a change to the rules would do"],
  ],
});
