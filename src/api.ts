import { DEFAULT_TIME_LIMITS } from "./bots/entrant.js";
import type { Strategy } from "./bots/strategy.js";
import { catalog } from "./catalog.js";
import { checkTable, chooseSeed, type Game, type Switches, seededGame, withSettings } from "./core/index.js";
import { Arena } from "./executors/arena.js";
import { inlineExecutor } from "./executors/inline.js";
import type { RunResult } from "./experiments/results.js";
import { planRun } from "./experiments/run.js";
import { InputError } from "./input/errors.js";
import { LIMITS } from "./input/limits.js";
import { parseCount } from "./input/numbers.js";
import { NO_OUTPUTS } from "./sim/job.js";
import { Scheduler } from "./sim/scheduler.js";
import { rulesNamed } from "./storage/rules/rule-file.js";

interface TableOptions {
  /** As for `--rules`: "sesame", "classic+stacking" or a rule file's path. By default "simple". */
  readonly rules?: string;
  readonly set?: Partial<Switches>;
  /** By default a fresh one. */
  readonly seed?: string | number;
}

export interface GameOptions extends TableOptions {
  /** By default 2. */
  readonly players?: number;
  /** Which of the seed's deals, as `run` numbers them. By default 0. */
  readonly deal?: number;
}

export interface RunOptions extends TableOptions {
  /**
   * One for each seat: named as on the command line, or the strategy itself. An object cannot go to another thread, so
   * with one the games are played on the caller's, where nothing can stop an endless loop.
   */
  readonly strategies: readonly (string | Strategy)[];
  /** By default 10,000. */
  readonly games?: number;
  readonly duplicate?: boolean;
  readonly workers?: number;
  /** In milliseconds. */
  readonly moveTimeout?: number;
}

const seedOf = ({ seed }: TableOptions): string => chooseSeed(seed?.toString());

/** A dealt game, to step through by hand. */
export function startGame(options: GameOptions = {}): Game {
  const { players = 2, deal = 0 } = options;
  const rules = withSettings(rulesNamed(options.rules ?? "simple"), options.set ?? {});
  checkTable(rules, players);
  return seededGame(rules, players, seedOf(options), parseCount(deal, "deal", 0, LIMITS.gamesPerCommand));
}

/** Gives each strategy object a name of its own beside the built-in ones. */
function withObjects(given: RunOptions["strategies"]): { names: string[]; strategies: Record<string, Strategy> } {
  const strategies = { ...catalog.strategies };
  const names = given.map((strategy) => {
    if (typeof strategy === "string") return strategy;
    if (typeof strategy?.create !== "function")
      throw new InputError("a strategy must be a name, or an object with a create function.");
    const base = (strategy.name ?? "strategy").replaceAll(":", " ").trim();
    let name = base;
    for (let copy = 2; Object.hasOwn(strategies, name); copy++) name = `${base}#${copy}`;
    strategies[name] = strategy;
    return name;
  });
  return { names, strategies };
}

/** Plays a batch, and gives what `uno-arena run --json` prints. */
export async function run(options: RunOptions): Promise<RunResult> {
  const { rules = "simple", set = {}, duplicate = true } = options;
  const count = (name: "games" | "workers" | "moveTimeout", max: number): number | undefined =>
    options[name] === undefined ? undefined : parseCount(options[name], name, 1, max);
  const { names, strategies } = withObjects(options.strategies);
  const request = {
    strategies: names,
    rules: [rules],
    set,
    games: count("games", LIMITS.gamesPerTable),
    seed: seedOf(options),
    duplicate,
  };
  const limits = {
    ...DEFAULT_TIME_LIMITS,
    move: count("moveTimeout", LIMITS.timeoutMilliseconds) ?? DEFAULT_TIME_LIMITS.move,
  };
  const arena = new Arena({
    catalog: { ...catalog, strategies },
    limits,
    workers: count("workers", LIMITS.workers),
    warn: process.emitWarning,
  });
  const inline = options.strategies.some((strategy) => typeof strategy !== "string")
    ? inlineExecutor(strategies)
    : undefined;
  try {
    const { job, games, run: play } = await planRun(request, arena);
    const executor = inline ?? (await arena.executorFor(job, games));
    const [result] = await play(new Scheduler(job, games, { executor, outputs: NO_OUTPUTS }));
    return result;
  } finally {
    await Promise.all([arena.close(), inline?.close()]);
  }
}
