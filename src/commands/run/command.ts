import { LIMITS } from "../../io/limits.js";
import { type Abortable, type NothingPlayed, type PerRuleSet, runExperiment } from "../shared/experiment.js";
import { count, fraction } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import {
  EACH_GAME,
  EXPERIMENT,
  FACTS,
  type RuleSet,
  type RuleSets,
  rules,
  settings,
  TIME_MOVES,
} from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { planRun } from "./plan.js";
import type { RunResult } from "./result.js";

export const RUN_OPTIONS = {
  ...STRATEGIES,
  rules: rules("simple"),
  set: settings(),
  games: count("games for each rule set, as in 5000, 100k or 1e6", {
    min: 1,
    max: LIMITS.gamesPerTable,
    defaultHelp: String(DEFAULT_GAMES),
  }),
  precision: fraction("play until every win rate is known to within this, as in 0.5%; --games is then a limit", {
    min: 1e-6,
    max: 0.25,
  }),
  ...FACTS,
  ...EXPERIMENT,
  ...EACH_GAME,
  ...TIME_MOVES,
};

export interface RunOptions<Rules extends RuleSets = RuleSet> extends OptionsOf<typeof RUN_OPTIONS> {
  readonly rules?: Rules;
}

/** Plays one table, with a strategy in each seat. Several rule sets give a list of results. */
export function run<const Rules extends RuleSets = RuleSet>(
  options: Abortable<RunOptions<Rules>>,
): Promise<PerRuleSet<Rules, RunResult> | NothingPlayed>;
export function run<const Rules extends RuleSets = RuleSet>(
  options: RunOptions<Rules>,
): Promise<PerRuleSet<Rules, RunResult>>;
export async function run(given: RunOptions<RuleSets>): Promise<RunResult | RunResult[] | NothingPlayed> {
  const options = readOptions("run", RUN_OPTIONS, given);
  return runExperiment(options, {
    kind: "run",
    isPerRuleSet: true,
    plan: (request, arena) => planRun({ ...options, ...request }, arena),
  });
}
