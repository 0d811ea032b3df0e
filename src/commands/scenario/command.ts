import { InputError } from "../../io/errors.js";
import { toPlainJson } from "../../io/plain.js";
import { junitWriter } from "../../report/junit.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { type Coverage, CoverageCounter, Situations } from "../shared/coverage/coverage.js";
import { coverageText } from "../shared/coverage/report.js";
import { argument, readTexts } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { JUNIT, MESSAGES, TIME_LIMITS } from "../shared/options/shared.js";
import { strategyFlag } from "../shared/options/strategies.js";
import { testsChoice } from "./file.js";
import { readScenarios } from "./folder.js";
import { scenarioText } from "./report.js";
import { runScenario, type ScenarioFailure } from "./run.js";

const OPTIONS = {
  paths: argument<string | readonly string[], string[]>("<paths..>", "scenario files, or folders of them", readTexts),
  strategy: strategyFlag("test this strategy's moves, in place of the one that each scenario names"),
  ...JUNIT,
  ...TIME_LIMITS,
  ...MESSAGES,
};

export interface ScenarioOptions extends OptionsOf<typeof OPTIONS> {}

export interface ScenarioResult {
  readonly format: 1;
  readonly passed: number;
  readonly failed: number;
  readonly scenarios: readonly { readonly file: string; readonly name: string; readonly failure?: ScenarioFailure }[];
  readonly coverage: Coverage;
}

async function perform(options: Checked<typeof OPTIONS>): Promise<ScenarioResult> {
  const { paths, junit, onNote = () => {} } = options;
  if (paths.length === 0) throw new InputError("paths is an empty list. Name a scenario file or a folder.");
  const writeJunit = junitWriter(junit);
  const counter = new CoverageCounter();
  const results = readScenarios(paths, onNote).map(({ file, scenario }) => {
    const situations = new Situations();
    const failure = runScenario(scenario, situations);
    // The moves that lead to a strategy's choice are not there to test a rule.
    if (!testsChoice(scenario)) counter.expectAllUnder(scenario.rules).count(situations);
    return { file, scenario, failure };
  });
  if (results.some(({ scenario }) => testsChoice(scenario)))
    await (await import("./choice.js")).checkChoices(results, { ...options, workers: 1 });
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
    scenarios: toPlainJson(scenarios),
    coverage: counter.coverage,
  };
}

export const command = defineCommand({
  name: "scenario",
  summary: "run rule tests from YAML or JSON files",
  examples: [["scenario rules/ --junit junit.xml", "run every YAML and JSON file in a folder"]],
  options: OPTIONS,
  perform,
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
});

/** Runs the rule tests in YAML or JSON files. */
export const runScenarios = libraryFunction("runScenarios", command);
