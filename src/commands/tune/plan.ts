import { findSpec, HOW_TO_DECLARE, isFreeText } from "../../bots/params.js";
import type { ParamSpecs, Params } from "../../bots/strategy.js";
import type { Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { type Entry, requireLoaded } from "../../runner/entrants.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { enterStrategies, makeJob, type Plan, requestedRules } from "../shared/plan.js";
import { seatOpponents } from "../shared/seats.js";
import type { TuneRequest } from "./command.js";
import { zeroParams } from "./param-space.js";
import type { TuneResult } from "./result.js";
import { tunedFileSaver } from "./save.js";
import { HALVING_SIZE, HALVINGS } from "./target-bisection.js";
import { raceSizes, Tuning, type TuningPlan } from "./tuning.js";

export const DEFAULT_OPPONENTS = ["random"];
/** The confirmation plays this many times as many games as a candidate does. */
const CONFIRMATION = 25;

function specsToTune({ entrant: { specs }, text }: Entry, only: readonly string[] | undefined): ParamSpecs {
  const names = only ?? Object.keys(specs).filter((name) => !specs[name].fixed && !isFreeText(specs[name]));
  if (names.length === 0) throw new InputError(`${text} has no parameters to tune. ${HOW_TO_DECLARE}`);
  const textual = names.find((name) => isFreeText(findSpec(text, specs, name)));
  if (textual)
    throw new InputError(
      `${textual} is a text, which cannot be tuned. Declare its choices, or try its values with the sweep command.`,
    );
  return Object.fromEntries(names.map((name) => [name, findSpec(text, specs, name)]));
}

/** The defaults that all the rule sets agree on. Setting any other would change the player under some of them. */
async function sharedDefaults(
  { defaults }: Entry,
  others: readonly Rules[],
  request: TuneRequest,
  arena: Arena,
): Promise<Params> {
  let shared = Object.entries(defaults);
  for (const rules of others) {
    const [entry] = await arena.enter(request.strategy, rules, { needsSpecs: true });
    requireLoaded([entry.entrant]);
    shared = shared.filter(([name, value]) => entry.defaults[name] === value);
  }
  return Object.fromEntries(shared);
}

/** Optimises one strategy's parameters. `source` of the first entrant says where its code is. */
export async function planTune(request: TuneRequest, arena: Arena): Promise<Plan<TuneResult>> {
  const { players, target, only, fromZero, games, against = DEFAULT_OPPONENTS } = request;
  const allRules = await requestedRules(request, players);
  const [entry, extra] = await arena.enter(request.strategy, allRules[0], { needsSpecs: true });
  if (extra) throw new InputError("tune takes one strategy. Name its opponents with --against.");
  requireLoaded([entry.entrant]);
  const opponents = await enterStrategies(arena, against, allRules[0]);
  const specs = specsToTune(entry, only);
  const finish = await tunedFileSaver(request, entry.entrant.source, arena);

  const { entrants, tables: seatings } = seatOpponents(entry.entrant, opponents, players);
  const tables = allRules.flatMap((_, rules) => seatings.map((players) => ({ rules, players })));

  const size = Object.keys(specs).length;
  const {
    generations = Math.min(50, 15 + 2 * size),
    population = Math.min(48, 10 + 2 * size),
    confirm = CONFIRMATION * games,
  } = request;
  const perDeal = gamesPerDeal(request.duplicate, players) * tables.length;
  const defaults = await sharedDefaults(entry, allRules.slice(1), request, arena);
  const start = { ...defaults, ...(fromZero ? zeroParams(specs) : {}), ...entry.entrant.params };
  const plan: TuningPlan = {
    against: opponents.map(({ label }) => label),
    tables,
    specs,
    start,
    origin: { ...entry.defaults, ...start },
    target,
    generations,
    population,
    deals: Math.ceil(games / perDeal),
    confirmDeals: Math.ceil(confirm / perDeal),
  };
  const searched = Array.from({ length: generations }, (_, generation) => {
    const { heat, final, finalists } = raceSizes(plan, generation);
    return heat * population + final * (finalists + 1);
  });
  const aimed = target === undefined ? 0 : (HALVINGS + 1) * HALVING_SIZE * plan.deals;
  const total = perDeal * searched.reduce((sum, deals) => sum + deals, aimed + 2 * plan.confirmDeals);
  const note = `Tuning ${plural(size, "parameter")}: ${plural(generations, "generation")} of ${population} candidates, ${plural(total, "game")} in all.`;
  const job = makeJob(request, arena, allRules, entrants);
  return {
    job,
    games: total,
    settled: { against, generations, population, confirm },
    notes: [note],
    run: (scheduler, command) => new Tuning(plan, scheduler).run(command),
    finish,
  };
}
