import { readScenarios } from "../../regression/scenario/folder.js";
import { failureOf } from "../../regression/scenario/run.js";
import { scenarioText } from "../../report/differences.js";
import { junitWriter } from "../../report/junit.js";
import { type Command, Exit } from "../args.js";
import { JSON_FLAG, JUNIT } from "../flags.js";
import { note, print, printJson } from "../print.js";

export const command: Command = {
  flags: { ...JUNIT, ...JSON_FLAG },
  examples: [["scenario rules/ --junit junit.xml", "every YAML and JSON file in a folder"]],
  async run(args) {
    const writeJunit = junitWriter(args.text("junit"));
    const scenarios = readScenarios(args.all("paths"), note).map(({ file, scenario }) => ({
      file,
      name: scenario.name,
      failure: failureOf(scenario),
    }));
    const cases = scenarios.map(({ file, name, failure }) => ({
      suite: file,
      name,
      failure: failure && scenarioText(name, failure),
    }));
    const failures = cases.flatMap(({ failure }) => failure ?? []);
    const [passed, failed] = [cases.length - failures.length, failures.length];
    writeJunit(cases);
    if (args.has("json")) printJson({ format: 1, passed, failed, scenarios });
    else print([...failures, `Scenarios: ${passed} passed, ${failed} failed`].join("\n\n"));
    return failed > 0 ? Exit.difference : Exit.done;
  },
};
