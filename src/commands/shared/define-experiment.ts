// An experiment is a command that plays games and can keep them in a run's folder. It gives a plan and a story, and
// gets threads, the queue, progress, resuming and reports.

import { join } from "node:path";
import { formatCount } from "../../io/numbers.js";
import type { Story } from "../../report/document.js";
import { terminalText } from "../../report/terminal.js";
import { FILES } from "../../runner/folder/names.js";
import { type Command, Exit, filesRemark, type Remarks } from "./command.js";
import { type Experiment, type ExperimentOptions, type NothingPlayed, runExperiment } from "./experiment.js";
import type { OptionTable } from "./options/option.js";
import type { RuleSet, RuleSets } from "./options/rule-list.js";
import type { EXPERIMENT } from "./options/shared.js";
import { experimentReport, resultWarnings } from "./report/report.js";
import type { Result } from "./result-parts.js";

interface Definition<Table extends OptionTable, Kind extends Result>
  extends Pick<Command<Table>, "summary" | "examples">,
    Omit<Experiment<Table, Kind>, "report"> {
  story(results: readonly Kind[]): Story;
  /** Whether a complete run exits with 1. */
  fails?(result: Kind): boolean;
}

type Outcome<Kind> = Kind | Kind[] | NothingPlayed;

function resultsIn<Kind extends Result>(outcome: Outcome<Kind>): Kind[] {
  if (Array.isArray(outcome)) return outcome;
  return "command" in outcome ? [outcome] : [];
}

function remarksOn(results: readonly Result[], folder: string | undefined): Remarks {
  if (results.length === 0) return { notes: ["Interrupted before any deal was finished."] };
  const seconds = results.reduce((sum, { timing }) => sum + timing.seconds, 0);
  const games = results.reduce((sum, { timing }) => sum + timing.gamesPerSecond * timing.seconds, 0);
  const speed = `That took ${seconds.toFixed(1)} s, at ${formatCount(Math.round(games / seconds))} games a second.`;
  const faults = folder
    ? `${join(folder, FILES.faults)} lists each fault, with the command that replays it.`
    : "Add --out DIR to get each fault listed, with the command that replays it.";
  return {
    warnings: resultWarnings(results),
    asides: seconds >= 1 ? [speed] : [],
    notes: [
      results.some(({ faulted }) => faulted > 0) && faults,
      folder !== undefined && results[0].partial && "To go on, give the same command with --resume.",
    ],
    files: filesRemark(folder),
  };
}

export function defineExperiment<Table extends OptionTable & typeof EXPERIMENT, Kind extends Result>(
  definition: Definition<Table, Kind>,
): Command<Table, Outcome<Kind>> {
  const { story, fails } = definition;
  const experiment = { ...definition, report: (results: readonly Kind[]) => experimentReport(story(results), results) };
  return {
    ...definition,
    files: experiment,
    perform: (request) => runExperiment(experiment, request as ExperimentOptions),
    text(outcome) {
      const results = resultsIn(outcome);
      return results.length > 0 ? terminalText(experiment.report(results)) : [];
    },
    remarks: (outcome, request) => remarksOn(resultsIn(outcome), (request as ExperimentOptions).out),
    exitCode(outcome) {
      const [result] = resultsIn(outcome);
      if (!result || result.partial) return Exit.interrupted;
      return fails?.(result) ? Exit.difference : Exit.done;
    },
  };
}

/** Only a signal can give `NothingPlayed`. */
type Abortable<Options> = Options & { readonly signal: AbortSignal };

export interface ExperimentFunction<Options, Kind> {
  (options: Abortable<Options>): Promise<Kind | NothingPlayed>;
  (options: Options): Promise<Kind>;
}

/** One result, or a list of them if `Rules` names several rule sets. */
export type PerRuleSet<Rules, Kind> = Rules extends readonly [unknown, unknown, ...unknown[]] | `${string},${string}`
  ? Kind[]
  : Rules extends readonly unknown[]
    ? Kind | Kind[]
    : Kind;

type Under<Options, Rules> = Omit<Options, "rules"> & { readonly rules?: Rules };

export interface PerRuleSetFunction<Options, Kind, Usual extends RuleSets = RuleSet> {
  <const Rules extends RuleSets = Usual>(
    options: Abortable<Under<Options, Rules>>,
  ): Promise<PerRuleSet<Rules, Kind> | NothingPlayed>;
  <const Rules extends RuleSets = Usual>(options: Under<Options, Rules>): Promise<PerRuleSet<Rules, Kind>>;
}
