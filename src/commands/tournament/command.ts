import { LIMITS } from "../../io/limits.js";
import { type Abortable, type NothingPlayed, type PerRuleSet, runExperiment } from "../shared/experiment.js";
import { count } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { EACH_GAME, EXPERIMENT, FACTS, type RuleSets, rules, settings, TIME_MOVES } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { planTournament } from "./plan.js";
import type { TournamentResult } from "./result.js";

const RULES = "simple,sesame";

export const TOURNAMENT_OPTIONS = {
  ...STRATEGIES,
  rules: rules(RULES),
  set: settings(),
  games: count("games for each table and rule set", { min: 1, max: LIMITS.gamesPerTable, default: DEFAULT_GAMES }),
  players: count(`seats at each table, from 2 to ${LIMITS.tournamentSeats}`, {
    min: 2,
    max: LIMITS.tournamentSeats,
    default: 2,
    alias: "seats",
  }),
  ...FACTS,
  ...EXPERIMENT,
  ...EACH_GAME,
  ...TIME_MOVES,
};

export interface TournamentOptions<Rules extends RuleSets = RuleSets> extends OptionsOf<typeof TOURNAMENT_OPTIONS> {
  readonly rules?: Rules;
}

/** Plays everyone against everyone, and rates them. Several rule sets, as by default, give a list of results. */
export function tournament<const Rules extends RuleSets = typeof RULES>(
  options: Abortable<TournamentOptions<Rules>>,
): Promise<PerRuleSet<Rules, TournamentResult> | NothingPlayed>;
export function tournament<const Rules extends RuleSets = typeof RULES>(
  options: TournamentOptions<Rules>,
): Promise<PerRuleSet<Rules, TournamentResult>>;
export async function tournament(
  given: TournamentOptions,
): Promise<TournamentResult | TournamentResult[] | NothingPlayed> {
  const options = readOptions("tournament", TOURNAMENT_OPTIONS, given);
  return runExperiment(options, {
    kind: "tournament",
    isPerRuleSet: true,
    plan: (request, arena) => planTournament({ ...options, ...request }, arena),
  });
}
