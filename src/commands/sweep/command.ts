import type { SwitchSettings } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import { parseCount } from "../../io/numbers.js";
import { type Abortable, type NothingPlayed, runExperiment } from "../shared/experiment.js";
import { count, custom, readList } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { EXPERIMENT, FACTS, rules, settings } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { planSweep } from "./plan.js";
import type { SweepResult } from "./result.js";

type SwitchLists = {
  readonly [Name in keyof SwitchSettings]?: SwitchSettings[Name] | readonly SwitchSettings[Name][];
};

export const SWEEP_OPTIONS = {
  ...STRATEGIES,
  rules: rules("simple"),
  set: settings<SwitchLists>("a rule switch and its values, as in handSize=5,7,9; repeat the flag for more"),
  players: custom<number | readonly number[], number[]>(
    "repeated",
    "table sizes, as in 2,3,4; the strategies after the first fill the seats",
    (value, name) => readList(value, name).map((size) => parseCount(size, name, 2, LIMITS.players)),
    { alias: "seats" },
  ),
  games: count(`games for each cell of the grid, which has at most ${LIMITS.sweepCells} cells`, {
    min: 1,
    max: LIMITS.gamesPerTable,
    default: DEFAULT_GAMES,
  }),
  ...FACTS,
  ...EXPERIMENT,
};

export interface SweepOptions extends OptionsOf<typeof SWEEP_OPTIONS> {}

/** Plays a grid of rules, table sizes or parameters on the same deals, and compares each cell with the first. */
export function sweep(options: Abortable<SweepOptions>): Promise<SweepResult | NothingPlayed>;
export function sweep(options: SweepOptions): Promise<SweepResult>;
export async function sweep(given: SweepOptions): Promise<SweepResult | NothingPlayed> {
  const options = readOptions("sweep", SWEEP_OPTIONS, given);
  return runExperiment(options, {
    kind: "sweep",
    plan: (request, arena) => planSweep({ ...options, ...request }, arena),
  });
}
