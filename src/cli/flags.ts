// The flags that commands share, so that each means the same everywhere.

import type { Options } from "yargs";
import { DEFAULT_TIME_LIMITS } from "../bots/entrant.js";
import { catalog } from "../catalog.js";
import { chooseSeed, parseSettings, type Settings } from "../core/index.js";
import { Arena } from "../executors/arena.js";
import { allowWiderInlining } from "../executors/local/inlining.js";
import type { Request } from "../experiments/experiment.js";
import { LIMITS } from "../input/limits.js";
import type { Args } from "./args.js";
import { interruption } from "./interruption.js";
import { note, warn } from "./print.js";

export const valued = (describe: string, defaultDescription?: string): Options => ({
  type: "string",
  nargs: 1,
  describe,
  defaultDescription,
});
export const toggle = (describe: string): Options => ({ type: "boolean", describe });

const grouped = (group: string, flags: Readonly<Record<string, Options>>): Record<string, Options> =>
  Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, group }]));

const SET = { set: valued("change a switch, as in handSize=7; repeat for more") };
export const SEED = { seed: valued("any text; the same seed gives the same games", "picked and printed") };
export const JSON_FLAG = { json: toggle("print one JSON document") };
export const JUNIT = { junit: valued("write JUnit XML to this file") };
export const NO_DUPLICATE = { "no-duplicate": toggle("give every game its own deal") };

export const rulesFlag = (byDefault: string, takesSeveral = true): Record<string, Options> => ({
  rules: valued(
    `simple, sesame, classic, classic+stacking or a rule file${takesSeveral ? "; several with commas" : ""}`,
    byDefault,
  ),
  ...SET,
});

export const TIME_LIMITS = {
  "move-timeout": valued("milliseconds for one move of a file or program", String(DEFAULT_TIME_LIMITS.move)),
  "load-timeout": valued("milliseconds for loading one", String(DEFAULT_TIME_LIMITS.load)),
};
export const WORKERS = { workers: valued("worker threads", "all cores") };
export const RUNNING = grouped("Running:", { ...WORKERS, ...TIME_LIMITS });

/** Those of the commands that write a folder. */
export const LONG_RUN = {
  ...grouped("Output:", {
    ...JSON_FLAG,
    out: valued("write CSV, JSON and report.html to this folder"),
    resume: toggle("go on with the interrupted run in --out"),
    overwrite: toggle("replace the run in --out"),
  }),
  ...RUNNING,
  ...grouped("Running:", { queue: valued("play on workers reached through this redis:// URL") }),
};

export const EACH_GAME = grouped("Output:", {
  "no-games-csv": toggle("leave out games.csv, which has a row for each game"),
  record: toggle("write every game's cards and moves to games.jsonl"),
  trace: toggle("--record, with each decision's view and legal moves"),
});
export const TIME_MOVES = grouped("Output:", { "time-moves": toggle("show each strategy's time per move") });

export function settingsOf(args: Args): Settings {
  return parseSettings(args.all("set").flatMap((words) => words.split(/,(?=\s*\w+=)/)));
}

export function seedOf(args: Args, stored?: string): string {
  return chooseSeed(args.text("seed") ?? stored);
}

export function announceSeed(args: Args, seed: string): void {
  if (args.text("seed") === undefined) note(`Seed: ${seed}`);
}

export function requestOf(args: Args, rules: string, seed: string, mostGames: number = LIMITS.gamesPerTable): Request {
  return {
    strategies: args.all("strategies"),
    rules: args.list("rules") ?? rules.split(","),
    set: settingsOf(args),
    games: args.count("games", 1, mostGames),
    seed,
    duplicate: !args.has("no-duplicate"),
  };
}

/** Runs `work` with the threads that the flags ask for, and stops them however it ends. */
export async function withArena<Result>(args: Args, work: (arena: Arena) => Promise<Result>): Promise<Result> {
  const limit = (key: "move" | "load"): number =>
    args.count(`${key}-timeout`, 1, LIMITS.timeoutMilliseconds) ?? DEFAULT_TIME_LIMITS[key];
  const limits = { move: limit("move"), load: limit("load") };
  const workers = args.count("workers", 1, LIMITS.workers);
  allowWiderInlining();
  const arena = new Arena({ catalog, limits, workers, queue: args.text("queue"), signal: interruption(), warn });
  try {
    return await work(arena);
  } finally {
    await arena.close();
  }
}
