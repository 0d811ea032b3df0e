import { titleOf } from "../../core/index.js";
import { checkBaseline } from "../../regression/baseline/baseline.js";
import { readBaseline } from "../../regression/baseline/file.js";
import { baselineCheckText } from "../../report/differences.js";
import { junitWriter } from "../../report/junit.js";
import { type Command, Exit } from "../args.js";
import { JSON_FLAG, JUNIT, RUNNING, settingsOf, valued, withArena } from "../flags.js";
import { print, printJson } from "../print.js";

export const command: Command = {
  flags: { set: valued("ask what this switch would change, as in stacking=true"), ...JUNIT, ...JSON_FLAG, ...RUNNING },
  examples: [
    ["baseline check house.baseline.jsonl --junit junit.xml", "in CI"],
    ["baseline check house.baseline.jsonl --set unoPenalty=4", "what would this change?"],
  ],
  async run(args) {
    const [path] = args.all("file");
    const writeJunit = junitWriter(args.text("junit"));
    const baseline = readBaseline(path);
    const checks = await withArena(args, (arena) => checkBaseline(baseline, path, settingsOf(args), arena));
    const changed = checks.some(({ first }) => first);
    writeJunit(
      checks.map((check) => ({
        suite: path,
        name: titleOf(check.old.rules),
        failure: check.first ? baselineCheckText(check) : undefined,
      })),
    );
    if (args.has("json")) printJson({ format: 1, changed, checks });
    else print(checks.map(baselineCheckText).join(changed ? "\n\n" : "\n"));
    return changed ? Exit.difference : Exit.done;
  },
};
