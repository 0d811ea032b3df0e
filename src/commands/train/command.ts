import { LIMITS } from "../../io/limits.js";
import { type Abortable, type NothingPlayed, runExperiment } from "../shared/experiment.js";
import { count, custom, fraction, text } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { EXPERIMENT, oneRuleSet, settings } from "../shared/options/shared.js";
import { type GivenStrategy, readStrategies, type StrategyWithParams } from "../shared/options/strategies.js";
import type { TrainResult } from "./result.js";

const GAMES = { min: 1, max: LIMITS.trainingGames };
// Each round sends the weights out and the positions back, which is too much for a queue.
const { queue: _, ...ON_THIS_MACHINE } = EXPERIMENT;

export const TRAIN_OPTIONS = {
  save: text("write the model to this .json file"),
  rules: oneRuleSet("simple"),
  set: settings(),
  players: count("seats at the table", { min: 2, max: LIMITS.players, default: 2, alias: "seats" }),
  against: custom<GivenStrategy | readonly GivenStrategy[], StrategyWithParams[]>(
    "words",
    "a pool of opponents, or just one, to look for its weak spots",
    readStrategies,
    { defaultHelp: "heuristic first random" },
  ),
  selfPlay: fraction("the share of the games that it plays against itself and its earlier selves", {
    min: 0,
    max: 1,
    defaultHelp: "0.5, or 0 against just one opponent",
  }),
  games: count("games to learn from", { ...GAMES, default: 300_000 }),
  confirm: count("further games, which measure the result", { ...GAMES, defaultHelp: "a fifth of --games" }),
  ...ON_THIS_MACHINE,
};

export interface TrainOptions extends OptionsOf<typeof TRAIN_OPTIONS> {}

/** Learns a player for a rule set and a table size, and measures it on deals that it has not learned from. */
export function train(options: Abortable<TrainOptions>): Promise<TrainResult | NothingPlayed>;
export function train(options?: TrainOptions): Promise<TrainResult>;
export async function train(given: TrainOptions = {}): Promise<TrainResult | NothingPlayed> {
  const options = readOptions("train", TRAIN_OPTIONS, given);
  const [{ planTrain }, { ModelStore }] = await Promise.all([import("./plan.js"), import("./model-store.js")]);
  const store = new ModelStore(options);
  return runExperiment(
    { ...options, strategies: [], queue: undefined },
    {
      kind: "train",
      plan(request, arena, namesOf) {
        const against = options.against && namesOf(options.against);
        return planTrain({ ...options, ...request, games: options.games, against }, arena, store);
      },
      finish: () => store.finish(),
    },
  );
}
