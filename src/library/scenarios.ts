import { InputError } from "../input/errors.js";
import { plain } from "../output/plain.js";
import { type Coverage, CoverageCounter, Situations } from "../regression/coverage/coverage.js";
import { readScenarios } from "../regression/scenario/folder.js";
import { failureOf, type ScenarioFailure } from "../regression/scenario/run.js";
import { scenarioText } from "../report/differences.js";
import { junitWriter } from "../report/junit.js";
import { argument, readText } from "./options/kinds.js";
import { type OptionsOf, readOptions } from "./options/option.js";
import { JUNIT, MESSAGES } from "./options/shared.js";

export const SCENARIO_OPTIONS = {
  paths: argument<string | readonly string[], string[]>("scenario files, or folders of them", (value, name) => {
    const paths = [value].flat().map((path) => readText(path, name));
    if (paths.length === 0) throw new InputError(`${name} is an empty list. Name a scenario file or a folder.`);
    return paths;
  }),
  ...JUNIT,
  ...MESSAGES,
};

export interface ScenarioOptions extends OptionsOf<typeof SCENARIO_OPTIONS> {}

export interface ScenarioResult {
  readonly format: 1;
  readonly passed: number;
  readonly failed: number;
  readonly scenarios: readonly { readonly file: string; readonly name: string; readonly failure?: ScenarioFailure }[];
  readonly coverage: Coverage;
}

/** Runs the rule tests in YAML or JSON files. */
export async function runScenarios(given: ScenarioOptions): Promise<ScenarioResult> {
  const { paths, junit, onNote = () => {} } = readOptions("runScenarios", SCENARIO_OPTIONS, given);
  const writeJunit = junitWriter(junit);
  const counter = new CoverageCounter();
  const scenarios = readScenarios(paths, onNote).map(({ file, scenario }) => {
    const situations = new Situations();
    const failure = failureOf(scenario, situations);
    counter.expectAllUnder(scenario.rules).count(situations);
    return { file, name: scenario.name, failure };
  });
  writeJunit(
    scenarios.map(({ file, name, failure }) => ({
      suite: file,
      name,
      failure: failure && scenarioText(name, failure),
    })),
  );
  const failed = scenarios.filter(({ failure }) => failure).length;
  return {
    format: 1,
    passed: scenarios.length - failed,
    failed,
    scenarios: plain(scenarios),
    coverage: counter.coverage,
  };
}
