import { findSpec, HOW_TO_DECLARE, isFreeText } from "../../bots/params.js";
import type { ParamSpecs, Params } from "../../bots/strategy.js";
import type { Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { type Entry, requireLoaded } from "../../runner/entrants.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { enterStrategies, makeJob, type Plan, requestedRules } from "../shared/plan.js";
import { DEFAULT_POOL } from "../shared/pool.js";
import { seatOpponents } from "../shared/seats.js";
import { summarizeRun } from "../shared/summaries.js";
import type { TuneRequest } from "./command.js";
import { toPoint, zeroParams } from "./param-space.js";
import type { TuneResult } from "./result.js";
import { type Repeat, tunedFileSaver } from "./save.js";
import type { TuningPlan } from "./search.js";
import { Trials } from "./trials.js";
import { expectedDeals, Tuning } from "./tuning.js";

/** The confirmation plays this many times as many games as a candidate does. */
const CONFIRMATION = 25;

/** `size` is the number of axes that are searched. */
export function defaultBudget(size: number, games: number): Record<"generations" | "population" | "confirm", number> {
  return {
    generations: Math.min(50, 22 + 2 * size),
    population: Math.min(48, 14 + 6 * size),
    confirm: CONFIRMATION * games,
  };
}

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

/** A tuning that version 1.0.0 began keeps what it had for the options that are left to their defaults. */
async function withStoredDefaults(request: TuneRequest): Promise<TuneRequest> {
  const { out, resume } = request;
  if (out === undefined || !resume) return request;
  const { hasJobFile, readJobFile } = await import("../../runner/folder/job-file.js");
  const stored = hasJobFile(out) ? readJobFile(out) : undefined;
  if (!stored || stored.version) return request;
  const { flags } = stored.design;
  const {
    against = ["random"],
    generations = Number(flags.generations),
    population = Number(flags.population),
  } = request;
  return { ...request, against, generations, population };
}

/** The tuned strategy sits alone among each opponent's copies, or else the human sits alone among the strategy's. */
async function seatTuned({ entrant }: Entry, request: TuneRequest, rules: Rules, arena: Arena) {
  const { human, players, against = DEFAULT_POOL } = request;
  if (human === undefined) {
    const opponents = await enterStrategies(arena, against, rules);
    const { entrants, tables } = seatOpponents(entrant, opponents, players);
    const names = { strategy: entrant.label, against: opponents.map(({ label }) => label) };
    return { entrants, seatings: tables.map((seats) => ({ players: seats })), names, against };
  }
  const [person, extra] = await enterStrategies(arena, human, rules);
  if (extra) throw new InputError("--human takes one strategy. Name the one that plays most like your players.");
  const { entrants, tables } = seatOpponents(person, [entrant], players);
  const names = { strategy: entrant.label, against: [person.label], human: person.label };
  return { entrants, seatings: tables.map((seats) => ({ players: seats, paramsFor: seats.slice(1) })), names };
}

export async function planTune(asked: TuneRequest, arena: Arena, repeat: Repeat): Promise<Plan<TuneResult>> {
  const request = await withStoredDefaults(asked);
  const { players, target, only, fromZero, games, seed } = request;
  const allRules = await requestedRules(request, players);
  const [entry, extra] = await arena.enter(request.strategy, allRules[0], { needsSpecs: true });
  if (extra) throw new InputError("tune takes one strategy. Name its opponents with --against.");
  requireLoaded([entry.entrant]);
  const { entrants, seatings, names, against } = await seatTuned(entry, request, allRules[0], arena);
  const tables = allRules.flatMap((_, rules) => seatings.map((seating) => ({ rules, ...seating })));
  const perDeal = gamesPerDeal(request.duplicate, players) * tables.length;
  const specs = specsToTune(entry, only);
  const finish = await tunedFileSaver(request, entry.entrant.source, arena, repeat);

  const defaults = await sharedDefaults(entry, allRules.slice(1), request, arena);
  const start = { ...defaults, ...(fromZero ? zeroParams(specs) : {}), ...entry.entrant.params };
  const origin = { ...entry.defaults, ...start };
  const size = toPoint(specs, origin).length;
  if (size > LIMITS.tunedValues)
    throw new InputError(
      `that is over the limit of ${LIMITS.tunedValues} parameters and choices in one tuning. Pick some with --only.`,
    );
  const usual = defaultBudget(size, games);
  const { generations = usual.generations, population = usual.population, confirm = usual.confirm } = request;
  const [deals, confirmDeals] = [games, confirm].map((count) => Math.ceil(count / perDeal));
  const plan: TuningPlan = { seed, specs, start, origin, target, generations, population, deals, confirmDeals };
  const total = perDeal * expectedDeals(plan);

  async function run(scheduler: Scheduler, command: string): Promise<TuneResult[]> {
    const trials = new Trials(scheduler, tables, perDeal);
    const findings = await new Tuning(plan, trials).run();
    if (!trials.total) return [];
    const { timing, ...common } = summarizeRun("tune", command, scheduler, trials.total);
    const setting = { rules: allRules, players, ...names, target: target ?? null, tuned: specs, start };
    return [{ ...common, ...setting, ...findings, timing }];
  }

  const note = `Tuning ${plural(Object.keys(specs).length, "parameter")}: ${plural(generations, "generation")} of ${population} candidates, about ${plural(total, "game")} in all.`;
  const job = makeJob(request, arena, allRules, entrants);
  return { job, games: total, settled: { against, generations, population, confirm }, notes: [note], run, finish };
}
