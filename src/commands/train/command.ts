import { LIMITS } from "../../io/limits.js";
import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type ExperimentFunction } from "../shared/define-experiment.js";
import { count, fraction, text } from "../shared/options/kinds.js";
import type { OptionsOf } from "../shared/options/option.js";
import { oneRuleSet } from "../shared/options/rule-list.js";
import { EXPERIMENT, OUTPUT_GROUP } from "../shared/options/shared.js";
import { strategiesFlag } from "../shared/options/strategies.js";
import type { PlanRequest } from "../shared/plan.js";
import { DEFAULT_POOL } from "../shared/pool.js";
import { MODEL, TRAINING_CHECKPOINT } from "../shared/report/files.js";
import { tableSize } from "../shared/seats.js";
import { TRAIN_CSV, trainStory } from "./report.js";
import type { TrainResult } from "./result.js";

const GAMES = { max: LIMITS.trainingGames };

// It has no queue: each round sends the weights out and the positions back, which is too much for one.
const OPTIONS = {
  ...oneRuleSet("simple"),
  games: count("games to learn from", { ...GAMES, default: 300_000 }),
  players: tableSize(),
  against: strategiesFlag("a pool of opponents, or just one, to look for its weak spots", DEFAULT_POOL.join(" ")),
  selfPlay: fraction("the share of the games that it plays against itself and its earlier selves", {
    min: 0,
    max: 1,
    defaultHelp: "0.5, or 0 against just one opponent",
  }),
  from: text("start from the weights of this model file, which saves most of the games", {
    refusal: (_, { rules }) => rules === undefined && "takes only the weights. Say with --rules which rules to learn.",
  }),
  confirm: count("further games, which measure the result", { ...GAMES, defaultHelp: "a fifth of --games" }),
  save: text("write the model to this .json file", OUTPUT_GROUP),
  ...EXPERIMENT,
};

export type TrainRequest = PlanRequest<typeof OPTIONS>;

export const command = defineExperiment({
  name: "train",
  summary: "learn a player, or look for a strategy's weak spots",
  examples: [
    ["train --rules classic+stacking --players 4 --save model.json", "for a house rule"],
    ["train --rules sesame --against ./bot.ts", "how far can this bot be exploited?"],
  ],
  options: OPTIONS,
  plan: async (request, arena) => (await import("./plan.js")).planTrain(request, arena),
  result: () => import("./result.js"),
  story: trainStory,
  csv: TRAIN_CSV,
  otherFiles: [MODEL, TRAINING_CHECKPOINT],
  savedWith: () => [MODEL, TRAINING_CHECKPOINT],
});

export interface TrainOptions extends OptionsOf<typeof OPTIONS> {}

/** Learns a player for a rule set and a table size, and measures it on deals that it has not learned from. */
export const train = libraryFunction("train", command) as ExperimentFunction<TrainOptions, TrainResult> &
  (() => Promise<TrainResult>);
