import { LIMITS } from "../../io/limits.js";
import { type Abortable, type NothingPlayed, runExperiment } from "../shared/experiment.js";
import { count, custom, decimal, fraction } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { EACH_GAME, EXPERIMENT, oneRuleSet, settings } from "../shared/options/shared.js";
import {
  type GivenStrategy,
  readStrategies,
  STRATEGIES,
  type StrategyWithParams,
} from "../shared/options/strategies.js";
import { COMPARE_DEFAULTS as DEFAULTS, planCompare } from "./plan.js";
import type { CompareResult } from "./result.js";

const ELO = { min: -500, max: 500 };
const ERROR_RATE = { min: 1e-6, max: 0.4 };
const GAMES = { min: 1, max: LIMITS.gamesPerTable };

export const COMPARE_OPTIONS = {
  ...STRATEGIES,
  against: custom<GivenStrategy | readonly GivenStrategy[], StrategyWithParams[]>(
    "words",
    "opponents that both play on the same deals, instead of playing each other",
    readStrategies,
  ),
  rules: oneRuleSet("simple"),
  set: settings(),
  elo0: decimal("the gain, in Elo, that counts as not better", { ...ELO, default: DEFAULTS.elo0 }),
  elo1: decimal("the gain that counts as better; 7 Elo is one point of win rate", { ...ELO, default: DEFAULTS.elo1 }),
  alpha: fraction('the chance of a wrong "better"', { ...ERROR_RATE, default: DEFAULTS.alpha }),
  beta: fraction('the chance of a wrong "not-better"', { ...ERROR_RATE, default: DEFAULTS.beta }),
  games: count('the most games to play before the verdict is "undecided"', { ...GAMES, default: DEFAULTS.games }),
  confirm: count("further games, which measure the size of the gain", {
    ...GAMES,
    defaultHelp: "as many as the test took",
  }),
  ...EXPERIMENT,
  ...EACH_GAME,
};

export interface CompareOptions extends OptionsOf<typeof COMPARE_OPTIONS> {}

/** Tests whether the first of two strategies is better than the second, and stops when the evidence is in. */
export function compare(options: Abortable<CompareOptions>): Promise<CompareResult | NothingPlayed>;
export function compare(options: CompareOptions): Promise<CompareResult>;
export async function compare(given: CompareOptions): Promise<CompareResult | NothingPlayed> {
  const options = readOptions("compare", COMPARE_OPTIONS, given);
  return runExperiment(options, {
    kind: "compare",
    plan: (request, arena, namesOf) =>
      planCompare({ ...options, ...request, against: options.against && namesOf(options.against) }, arena),
  });
}
