import { LIMITS } from "../../io/limits.js";
import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type ExperimentFunction } from "../shared/define-experiment.js";
import { count, custom, fraction, list, text, toggle } from "../shared/options/kinds.js";
import type { OptionsOf, Values } from "../shared/options/option.js";
import { ruleSets } from "../shared/options/rule-list.js";
import { EXPERIMENT, OUTPUT_GROUP, QUEUE } from "../shared/options/shared.js";
import {
  type GivenStrategy,
  readStrategy,
  STRATEGY,
  type StrategyWithParams,
  strategiesFlag,
} from "../shared/options/strategies.js";
import type { PlanRequest } from "../shared/plan.js";
import { DEFAULT_POOL } from "../shared/pool.js";
import { repeatCommand } from "../shared/repeat.js";
import { TUNED } from "../shared/report/files.js";
import { tableSize } from "../shared/seats.js";
import { planTune } from "./plan.js";
import { TUNE_CSV, tuneStory } from "./report.js";
import type { TuneResult } from "./result.js";

const BY_SIZE = { defaultHelp: "depends on the number of parameters" };

function whyNoHuman({ target, against }: Values): string | false {
  if (against) return "fills the other seats with the tuned strategy, so --against has none. Leave one of them out.";
  return target === undefined && "needs the share of games that the person should win, as in --target 0.4.";
}

const OPTIONS = {
  ...STRATEGY,
  ...ruleSets("simple"),
  games: count("games for each candidate in the last generation", { default: 4000 }),
  against: strategiesFlag("the opponent, or several to play in turn", DEFAULT_POOL.join(" ")),
  human: custom<GivenStrategy, StrategyWithParams[]>(
    "value",
    "a stand-in for a person: it takes one seat, the tuned strategy takes the rest, and --target is its win rate",
    (given) => [readStrategy(given)],
    { names: "strategies", refusal: whyNoHuman },
  ),
  players: tableSize(),
  target: fraction("aim for this win rate, as in 0.5, instead of the highest", { min: 0, max: 1 }),
  only: list("tune only these parameters; put commas between them"),
  fromZero: toggle("start from 0 and false instead of the defaults"),
  generations: count("how many generations of candidates to try", { max: LIMITS.generations, ...BY_SIZE }),
  population: count("candidates in each generation", { min: 4, max: LIMITS.population, ...BY_SIZE }),
  confirm: count("games on fresh deals, played afterwards to measure the gain", { defaultHelp: "25 times --games" }),
  save: text("write the tuned strategy to this .json file", OUTPUT_GROUP),
  ...EXPERIMENT,
  ...QUEUE,
};

export type TuneRequest = PlanRequest<typeof OPTIONS>;

export const command = defineExperiment({
  name: "tune",
  summary: "search for a strategy's best parameters",
  examples: [
    ["tune ./bot.ts --against first saver --save tuned.json", "tune a bot against two opponents"],
    [
      "tune medium --human first --players 4 --target 0.4 --save gentle.json",
      "make a level at which one person among three bots wins 40% of the games",
    ],
  ],
  options: OPTIONS,
  plan: (request, arena) => planTune(request, arena, (changed) => repeatCommand("tune", OPTIONS, changed)),
  result: () => import("./result.js"),
  story: tuneStory,
  csv: TUNE_CSV,
  otherFiles: [TUNED],
  savedWith: ([result]) => (result && !result.partial ? [TUNED] : []),
});

export interface TuneOptions extends OptionsOf<typeof OPTIONS> {}

/** Searches for the parameters with which a strategy wins most, and measures the gain on deals of its own. */
export const tune = libraryFunction("tune", command) as ExperimentFunction<TuneOptions, TuneResult>;
