import { LIMITS } from "../../io/limits.js";
import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type PerRuleSetFunction } from "../shared/define-experiment.js";
import { count } from "../shared/options/kinds.js";
import type { OptionsOf } from "../shared/options/option.js";
import { type RuleSets, ruleSets } from "../shared/options/rule-list.js";
import { EACH_GAME, EXPERIMENT, FACTS, QUEUE, TIME_MOVES } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES, type PlanRequest } from "../shared/plan.js";
import { tableSize } from "../shared/seats.js";
import { planTournament } from "./plan.js";
import { TOURNAMENT_CSV, tournamentStory } from "./report.js";
import type { TournamentResult } from "./result.js";

const OPTIONS = {
  ...STRATEGIES,
  ...ruleSets("simple", "sesame"),
  games: count("games for each table and rule set", { default: DEFAULT_GAMES }),
  players: tableSize(LIMITS.tournamentSeats),
  ...FACTS,
  ...EXPERIMENT,
  ...QUEUE,
  ...EACH_GAME,
  ...TIME_MOVES,
};

export type TournamentRequest = PlanRequest<typeof OPTIONS>;

export const command = defineExperiment({
  name: "tournament",
  summary: "play everyone against everyone, and rate them",
  examples: [
    ["tournament random first saver heuristic", "play every pairing of four strategies"],
    ["tournament ./bots/ random --out reports/class", "rank a folder of bots"],
    ["tournament random first saver blocker --players 3 --rules classic", "play at tables of three"],
  ],
  options: OPTIONS,
  plan: planTournament,
  result: () => import("./result.js"),
  story: tournamentStory,
  csv: TOURNAMENT_CSV,
  isPerRuleSet: true,
});

export interface TournamentOptions<Rules extends RuleSets = RuleSets> extends OptionsOf<typeof OPTIONS> {
  readonly rules?: Rules;
}

/** Plays everyone against everyone, and rates them. Several rule sets, as by default, give a list of results. */
export const tournament = libraryFunction("tournament", command) as PerRuleSetFunction<
  TournamentOptions,
  TournamentResult,
  "simple,sesame"
>;
