import { join } from "node:path";
import type { Source } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type Abortable, type NothingPlayed, runExperiment } from "../shared/experiment.js";
import { count, custom, fraction, list, text, toggle } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { EXPERIMENT, rules, settings } from "../shared/options/shared.js";
import { type GivenStrategy, readStrategies, STRATEGY, type StrategyWithParams } from "../shared/options/strategies.js";
import { TUNED } from "../shared/report/files.js";
import { planTune, TUNE_DEFAULTS } from "./plan.js";
import type { TuneResult } from "./result.js";

const GAMES = { min: 1, max: LIMITS.gamesPerTable };
const BY_SIZE = { defaultHelp: "depends on the number of parameters" };

export const TUNE_OPTIONS = {
  ...STRATEGY,
  against: custom<GivenStrategy | readonly GivenStrategy[], StrategyWithParams[], StrategyWithParams[]>(
    "words",
    "the opponent, or several to play in turn",
    readStrategies,
    { default: [{ strategy: "random" }], defaultHelp: "random" },
  ),
  save: text("write the tuned strategy to this .json file"),
  target: fraction("aim for this win rate, as in 0.5, instead of the highest", { min: 0, max: 1 }),
  only: list("tune only these parameters; put commas between them"),
  fromZero: toggle("start from 0 and false instead of the defaults"),
  rules: rules("simple"),
  set: settings(),
  players: count("seats at each table", { min: 2, max: LIMITS.players, default: 2, alias: "seats" }),
  games: count("games for each candidate in the last generation", { ...GAMES, default: TUNE_DEFAULTS.games }),
  generations: count("how many generations of candidates to try", { min: 1, max: LIMITS.generations, ...BY_SIZE }),
  population: count("candidates in each generation", { min: 4, max: LIMITS.population, ...BY_SIZE }),
  confirm: count("games on fresh deals, played afterwards to measure the gain", {
    ...GAMES,
    defaultHelp: "25 times --games",
  }),
  ...EXPERIMENT,
};

export interface TuneOptions extends OptionsOf<typeof TUNE_OPTIONS> {}

async function saveTuned(paths: readonly string[], source: Source, result: TuneResult): Promise<string> {
  if (paths.length === 0) return "Nothing is saved without --save FILE.json or --out DIR.";
  const { writeTunedFile } = await import("../../bots/tuned-file.js");
  const { params, command, verdict, confirmation } = result;
  const winRate = verdict === "no-gain" ? confirmation?.before : confirmation?.after;
  for (const path of paths) writeTunedFile(path, source, params, { command, verdict, winRate });
  return `Saved ${paths[0]}. Name it wherever a strategy goes.`;
}

/** Searches for the parameters with which a strategy wins most, and measures the gain on deals of its own. */
export function tune(options: Abortable<TuneOptions>): Promise<TuneResult | NothingPlayed>;
export function tune(options: TuneOptions): Promise<TuneResult>;
export async function tune(given: TuneOptions): Promise<TuneResult | NothingPlayed> {
  const options = readOptions("tune", TUNE_OPTIONS, given);
  const { save, out } = options;
  // A tuned file names the code that it tunes, and an object has no name that a later run could find.
  const isObject = typeof options.strategy[0].strategy !== "string";
  if (save !== undefined && isObject)
    throw new InputError("save needs a strategy in a file. For an object, keep the params of the result.");
  if (save !== undefined) (await import("../../bots/tuned-file.js")).checkTunedPath(save);
  return runExperiment(
    { ...options, strategies: options.strategy },
    {
      kind: "tune",
      plan: (request, arena, namesOf) => planTune({ ...options, ...request, against: namesOf(options.against) }, arena),
      async finish(result, { job }) {
        if (isObject) return;
        const paths = [save, out && join(out, TUNED)].filter((path) => path !== undefined);
        const note = await saveTuned(paths, job.entrants[0].source, result);
        options.onNote?.(note);
      },
    },
  );
}
