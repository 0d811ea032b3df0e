import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { coverageText } from "../shared/coverage/report.js";
import { scenarioText } from "../shared/report/differences.js";
import { runScenarios, SCENARIO_OPTIONS } from "./command.js";

export const command = libraryCommand({
  options: SCENARIO_OPTIONS,
  call: runScenarios,
  text({ passed, failed, scenarios, coverage }) {
    const failures = scenarios.flatMap(({ name, failure }) => (failure ? scenarioText(name, failure) : []));
    const testsRules = coverage.never.length + Object.keys(coverage.met).length > 0;
    return [
      ...failures,
      ...(testsRules ? [coverageText(coverage)] : []),
      `Scenarios: ${passed} passed, ${failed} failed`,
    ].join("\n\n");
  },
  exitCode: ({ failed }) => (failed > 0 ? Exit.difference : Exit.done),
  examples: [["scenario rules/ --junit junit.xml", "run every YAML and JSON file in a folder"]],
});
