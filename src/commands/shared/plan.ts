// What an experiment is asked for, and the plan that it makes of that.

import type { Entrant } from "../../bots/entrant.js";
import { checkTable, type Rules, type Settings } from "../../core/index.js";
import type { FactSpec } from "../../facts/fact.js";
import { formatCount } from "../../io/numbers.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import type { Arena } from "../../runner/arena.js";
import type { EntryOptions } from "../../runner/entrants.js";
import { requireLoaded } from "../../runner/entrants.js";
import type { FactRequest } from "../../runner/fact-names.js";
import type { Job } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import type { Checked, Values } from "./options/option.js";
import type { StrategyWithParams } from "./options/strategies.js";

export const DEFAULT_GAMES = 10_000;

/** The least that says which games to play. A baseline stores one. */
export interface Request extends FactRequest {
  readonly strategies: readonly string[];
  readonly rules: readonly string[];
  readonly set: Settings;
  readonly games?: number;
  readonly seed: string;
  readonly duplicate: boolean;
  /** What `facts` and `by` stand for. */
  readonly factSpecs?: readonly FactSpec[];
  /** What relative paths start from, if not the working folder. */
  readonly folder?: string;
}

type Named<Value> = Value extends StrategyWithParams[] ? string[] : Value;

/** An experiment's checked options once its arena is open: each strategy has its text, and the seed is chosen. */
export type PlanRequest<Table> = {
  readonly [Name in Exclude<keyof Table, "seed">]: Named<Checked<Table>[Name]>;
} & Pick<Request, "seed" | "factSpecs">;

/** What an experiment will play. Nothing has been played yet. */
export interface Plan<Result> {
  readonly job: Job;
  /** The number of games that it will play. For an experiment that stops by itself, this is the most. */
  readonly games: number;
  /** The defaults that it worked out, which the repeat command then states. */
  readonly settled?: Values;
  /** What to say before it starts. */
  readonly notes: readonly string[];
  /** One result for each rule set that is reported on its own, or none if no game was finished. `command` repeats it. */
  run(scheduler: Scheduler, command: string): Promise<Result[]>;
  /** The last step, for a run that is complete. */
  finish?(result: Result): void | Promise<void>;
}

/** The rule sets that are asked for. Each must allow a table of `players`, if that is known yet. */
export async function requestedRules(
  { rules, set, folder }: Pick<Request, "rules" | "set" | "folder">,
  players?: number,
): Promise<Rules[]> {
  const all = await resolveRules(rules, set, folder);
  if (players !== undefined) for (const one of all) checkTable(one, players);
  return all;
}

/** Unless they may forfeit, they must all load. */
export async function enterStrategies(
  arena: Arena,
  texts: readonly string[],
  rules: Rules,
  options: EntryOptions = {},
): Promise<Entrant[]> {
  const entrants = (await arena.enter(texts, rules, options)).map(({ entrant }) => entrant);
  if (!options.mayForfeit) requireLoaded(entrants);
  return entrants;
}

export function makeJob(
  { seed, duplicate }: Pick<Request, "seed" | "duplicate">,
  { limits }: Arena,
  rules: readonly Rules[],
  entrants: readonly Entrant[],
): Job {
  return { seed, duplicate, limits, rules, entrants };
}

/** Whole deals for a table, and the note that says so if that is more than was asked for. */
export function roundToDeals(games: number, perDeal: number): { deals: number; notes: string[] } {
  const deals = Math.ceil(games / perDeal);
  const note = `${formatCount(games)} is rounded up to ${formatCount(deals * perDeal)} games, as each deal is played ${perDeal} times.`;
  return { deals, notes: deals * perDeal === games ? [] : [note] };
}

const FIRST_LOOK = 8;
const GROWTH = 1 / 32;

/** The points at which an experiment that stops by itself reads its counts. They do not depend on the workers. */
export function* looksUpTo(mostDeals: number): Generator<{ firstDeal: number; deals: number }> {
  for (let firstDeal = 0, deals = 0; firstDeal < mostDeals; firstDeal += deals) {
    deals = Math.min(mostDeals - firstDeal, Math.max(FIRST_LOOK, Math.floor(firstDeal * GROWTH)));
    yield { firstDeal, deals };
  }
}
