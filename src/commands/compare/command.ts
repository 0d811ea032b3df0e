import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type ExperimentFunction } from "../shared/define-experiment.js";
import { count, decimal, fraction } from "../shared/options/kinds.js";
import type { OptionsOf } from "../shared/options/option.js";
import { oneRuleSet } from "../shared/options/rule-list.js";
import { ADJUST_LUCK, EACH_GAME, EXPERIMENT, QUEUE } from "../shared/options/shared.js";
import { STRATEGIES, strategiesFlag } from "../shared/options/strategies.js";
import type { PlanRequest } from "../shared/plan.js";
import { tableSize } from "../shared/seats.js";
import { planCompare } from "./plan.js";
import { COMPARE_CSV, compareStory } from "./report.js";
import type { CompareResult } from "./result.js";

const ELO = { min: -500, max: 500 };
const ERROR_RATE = { min: 1e-6, max: 0.4, default: 0.05 };

const OPTIONS = {
  strategies: {
    ...STRATEGIES.strategies,
    usage: "<new> <old>",
    help: "the strategy that may be better, and the one to beat",
  },
  ...oneRuleSet("simple"),
  games: count('the most games to play before the verdict is "undecided"', { default: 1_000_000 }),
  players: tableSize(),
  against: strategiesFlag(
    "opponents that both play on the same deals, instead of each other; each opponent fills a table of its own",
  ),
  elo0: decimal("the gain that counts as not better, in logistic Elo", { ...ELO, default: 0 }),
  elo1: decimal(
    "the gain that counts as better, in logistic Elo, where a point of win rate is 7 at two seats and 9 at four",
    { ...ELO, default: 5 },
  ),
  alpha: fraction('the chance of a wrong "better"', ERROR_RATE),
  beta: fraction('the chance of a wrong "not-better"', ERROR_RATE),
  confirm: count("further games, which measure the size of the gain", { defaultHelp: "as many as the test took" }),
  ...ADJUST_LUCK,
  ...EXPERIMENT,
  ...QUEUE,
  ...EACH_GAME,
};

export type CompareRequest = PlanRequest<typeof OPTIONS>;

export const command = defineExperiment({
  name: "compare",
  summary: "test whether one strategy is better than another",
  examples: [
    ["compare ./bot.ts heuristic --rules sesame", "exits 0 only if the bot is better"],
    ["compare ./new.ts ./old.ts --elo0=-5 --elo1 0", "exits 0 if it is no worse"],
    ["compare ./new.ts ./old.ts --players 4", "does it win more than a quarter against three of the old"],
    ["compare ./new.ts ./old.ts --against first saver ./bots/", "which does better against a field"],
  ],
  options: OPTIONS,
  plan: planCompare,
  result: () => import("./result.js"),
  story: compareStory,
  csv: COMPARE_CSV,
  fails: ({ verdict }) => verdict !== "better",
});

export interface CompareOptions extends OptionsOf<typeof OPTIONS> {}

/** Tests whether the first of two strategies is better than the second, and stops when the evidence is in. */
export const compare = libraryFunction("compare", command) as ExperimentFunction<CompareOptions, CompareResult>;
