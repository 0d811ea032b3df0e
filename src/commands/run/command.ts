import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type PerRuleSetFunction } from "../shared/define-experiment.js";
import { count, fraction } from "../shared/options/kinds.js";
import type { OptionsOf } from "../shared/options/option.js";
import { type RuleSet, type RuleSets, ruleSets } from "../shared/options/rule-list.js";
import { ADJUST_LUCK, EACH_GAME, EXPERIMENT, FACTS, QUEUE, TIME_MOVES } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { optionalTableSize } from "../shared/seats.js";
import { planRun } from "./plan.js";
import { RUN_CSV, runStory } from "./report.js";
import type { RunResult } from "./result.js";

const OPTIONS = {
  ...STRATEGIES,
  ...ruleSets("simple"),
  games: count("games for each rule set, as in 5000, 100k or 1e6", { defaultHelp: String(DEFAULT_GAMES) }),
  players: optionalTableSize("the strategies after the first fill the rest", "one for each strategy"),
  precision: fraction("play until every win rate is known to within this, as in 0.5%; --games is then a limit", {
    min: 1e-6,
    max: 0.25,
  }),
  ...ADJUST_LUCK,
  ...FACTS,
  ...EXPERIMENT,
  ...QUEUE,
  ...EACH_GAME,
  ...TIME_MOVES,
};

export const command = defineExperiment({
  name: "run",
  summary: "play one table, with a strategy in each seat",
  examples: [
    ["run first random --rules sesame", "play two built-in strategies against each other"],
    ["run ./bot.ts medium --players 4", "play your bot against three copies of medium"],
    ["run ./bot.ts heuristic --games 1e6 --out reports/bot", "play your own bot, and keep the results in a folder"],
    [
      "run saver random --rules simple,sesame --precision 0.2%",
      "show two rule sets side by side, each to within 0.2 points",
    ],
  ],
  options: OPTIONS,
  plan: planRun,
  result: () => import("./result.js"),
  story: runStory,
  csv: RUN_CSV,
  isPerRuleSet: true,
});

export interface RunOptions<Rules extends RuleSets = RuleSet> extends OptionsOf<typeof OPTIONS> {
  readonly rules?: Rules;
}

/** Plays one table, with a strategy in each seat. Several rule sets give a list of results. */
export const run = libraryFunction("run", command) as PerRuleSetFunction<RunOptions, RunResult>;
