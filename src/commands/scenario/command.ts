import { InputError } from "../../io/errors.js";
import { plain } from "../../io/plain.js";
import { junitWriter } from "../../report/junit.js";
import { type Coverage, CoverageCounter, Situations } from "../shared/coverage/coverage.js";
import { argument, readText } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { JUNIT, MESSAGES, TIME_LIMITS } from "../shared/options/shared.js";
import { strategyFlag } from "../shared/options/strategies.js";
import { scenarioText } from "../shared/report/differences.js";
import { testsChoice } from "./file.js";
import { readScenarios } from "./folder.js";
import { failureOf, type ScenarioFailure } from "./run.js";

export const SCENARIO_OPTIONS = {
  paths: argument<string | readonly string[], string[]>("scenario files, or folders of them", (value, name) => {
    const paths = [value].flat().map((path) => readText(path, name));
    if (paths.length === 0) throw new InputError(`${name} is an empty list. Name a scenario file or a folder.`);
    return paths;
  }),
  strategy: strategyFlag("test this strategy's moves, in place of the one that each scenario names"),
  ...JUNIT,
  ...TIME_LIMITS,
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
  const options = readOptions("runScenarios", SCENARIO_OPTIONS, given);
  const { paths, junit, onNote = () => {} } = options;
  const writeJunit = junitWriter(junit);
  const counter = new CoverageCounter();
  const results = readScenarios(paths, onNote).map(({ file, scenario }) => {
    const situations = new Situations();
    const failure = failureOf(scenario, situations);
    // The moves that lead to a strategy's choice are not there to test a rule.
    if (!testsChoice(scenario)) counter.expectAllUnder(scenario.rules).count(situations);
    return { file, scenario, failure };
  });
  if (results.some(({ scenario }) => testsChoice(scenario)))
    await (await import("./choices.js")).checkChoices(results, { ...options, workers: 1, signal: undefined });
  else if (options.strategy)
    throw new InputError("no scenario tests a move. Add chooses or avoids, or leave out --strategy.");
  const scenarios = results.map(({ file, scenario: { name }, failure }) => ({ file, name, failure }));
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
