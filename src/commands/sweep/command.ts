import type { SwitchSettings } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import { libraryFunction } from "../shared/command.js";
import { defineExperiment, type ExperimentFunction } from "../shared/define-experiment.js";
import { count } from "../shared/options/kinds.js";
import type { OptionsOf } from "../shared/options/option.js";
import { ruleSets, settings } from "../shared/options/rule-list.js";
import { EXPERIMENT, FACTS, QUEUE } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES, type PlanRequest } from "../shared/plan.js";
import { tableSizes } from "../shared/seats.js";
import { planSweep } from "./plan.js";
import { SWEEP_CSV, sweepStory } from "./report.js";
import type { SweepResult } from "./result.js";

type SwitchLists = {
  readonly [Name in keyof SwitchSettings]?: SwitchSettings[Name] | readonly SwitchSettings[Name][];
};

const OPTIONS = {
  ...STRATEGIES,
  ...ruleSets("simple"),
  set: settings<SwitchLists>("a rule switch and its values, as in handSize=5,7,9; repeat the flag for more"),
  games: count(`games for each cell of the grid, which has at most ${LIMITS.sweepCells} cells`, {
    default: DEFAULT_GAMES,
  }),
  players: tableSizes("table sizes, as in 2,3,4; the strategies after the first fill the seats"),
  ...FACTS,
  ...EXPERIMENT,
  ...QUEUE,
};

export type SweepRequest = PlanRequest<typeof OPTIONS>;

export const command = defineExperiment({
  name: "sweep",
  summary: "play a grid of rules, table sizes or parameters",
  examples: [
    ["sweep heuristic random --rules classic --set stacking=false,true", "measure what a house rule does"],
    ["sweep random --set handSize=5,7,9 --players 2,3,4", "play all nine combinations of hand size and table size"],
    ["sweep heuristic:forgetUno=0,0.5,1 first --rules sesame", "vary a strategy's parameter"],
  ],
  options: OPTIONS,
  plan: planSweep,
  result: () => import("./result.js"),
  story: sweepStory,
  csv: SWEEP_CSV,
});

export interface SweepOptions extends OptionsOf<typeof OPTIONS> {}

/** Plays a grid of rules, table sizes or parameters on the same deals, and measures what each axis changes. */
export const sweep = libraryFunction("sweep", command) as ExperimentFunction<SweepOptions, SweepResult>;
