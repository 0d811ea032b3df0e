// The request that every experiment takes, and the checked plan that it returns.

import { DEFAULT_TIME_LIMITS, type Entrant } from "../../bots/entrant.js";
import type { Rules, Settings } from "../../core/index.js";
import type { FactSpec } from "../../facts/fact.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { pathArgument, shellWord } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import type { FactRequest } from "../../runner/fact-names.js";
import type { Design, Job } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";

export const DEFAULT_GAMES = 10_000;

export interface Request extends FactRequest {
  readonly strategies: readonly string[];
  readonly rules: readonly string[];
  readonly set: Settings;
  readonly games?: number;
  readonly seed: string;
  readonly isSeedUnhashed?: Job["isSeedUnhashed"];
  readonly duplicate: boolean;
  /** What `facts` and `by` stand for. */
  readonly factSpecs?: readonly FactSpec[];
  /** What relative paths start from, if not the working folder. */
  readonly folder?: string;
}

/** What was asked for, as a person would type it and as data. */
interface Recipe {
  /** The command that repeats these results. It leaves out the flags that cannot change them. */
  readonly command: string;
  readonly design: Design;
}

/** A request that has been checked. Nothing has been played yet. */
export interface Experiment<Result> extends Recipe {
  readonly job: Job;
  /** The number of games that it will play. For an experiment that stops by itself, this is the most. */
  readonly games: number;
  /** What to say before it starts. */
  readonly notes: readonly string[];
  /** One result for each rule set that is reported on its own. It is empty if no game was finished. */
  run(scheduler: Scheduler): Promise<Result[]>;
}

type Flags = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

export function commandOf(name: string, request: Request, { limits }: Arena, own: Flags = {}): string {
  const unlessDefault = (key: "move" | "load"): number | undefined =>
    limits[key] === DEFAULT_TIME_LIMITS[key] ? undefined : limits[key];
  const flags: Flags = {
    rules: request.rules.join(","),
    set: Object.entries(request.set).map(([key, value]) => `${key}=${value}`),
    games: request.games,
    ...own,
    facts: request.facts?.join(","),
    by: request.by?.join(","),
    "no-duplicate": !request.duplicate,
    "move-timeout": unlessDefault("move"),
    "load-timeout": unlessDefault("load"),
    seed: request.seed,
  };
  return commandLine(name, request.strategies, flags);
}

/** A command as it would be typed. A flag that is false or undefined is left out. */
export function commandLine(name: string, positionals: readonly string[], flags: Flags): string {
  const words = Object.entries(flags).flatMap(([flag, given]) =>
    [given].flat().flatMap((value) => {
      if (typeof value === "boolean" || value === undefined) return value ? [`--${flag}`] : [];
      return String(value).startsWith("-") ? [`--${flag}=${value}`] : [`--${flag}`, String(value)];
    }),
  );
  return ["uno-arena", name, ...positionals.map(pathArgument), ...words].map(shellWord).join(" ");
}

/** `own` holds the command's own flags. A list among them names strategies, which the job has already. */
export function recipeOf(kind: string, request: Request, arena: Arena, own: Flags = {}): Recipe {
  const all = { games: request.games, ...own, facts: request.facts?.join(","), by: request.by?.join(",") };
  const flags = Object.entries(all).flatMap(([flag, value]) => (typeof value === "object" ? [] : [[flag, value]]));
  return { command: commandOf(kind, request, arena, own), design: { kind, flags: Object.fromEntries(flags) } };
}

export function rulesOf({ rules, set, folder }: Request): Promise<Rules[]> {
  return resolveRules(rules, set, folder);
}

export function jobOf(
  { seed, isSeedUnhashed, duplicate }: Request,
  { limits }: Arena,
  rules: readonly Rules[],
  entrants: readonly Entrant[],
): Job {
  return { seed, isSeedUnhashed, duplicate, limits, rules, entrants };
}

/** Whole deals for a table, and the note that says so if that is more than was asked for. */
export function dealsFor(games: number, perDeal: number): { deals: number; notes: string[] } {
  const deals = Math.ceil(games / perDeal);
  const note = `${formatCount(games)} is rounded up to ${formatCount(deals * perDeal)} games, as each deal is played ${perDeal} times.`;
  return { deals, notes: deals * perDeal === games ? [] : [note] };
}

export function checkTotal(games: number): number {
  if (games <= LIMITS.gamesPerCommand) return games;
  throw new InputError(`that is over the limit of ${formatCount(LIMITS.gamesPerCommand)} games in all. Lower --games.`);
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

export function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
