// What every function that plays games does first and last: name the strategies, open an arena, and close it.
import { setMaxListeners } from "node:events";
import { parseStrategy } from "../../bots/naming.js";
import type { Strategy } from "../../bots/strategy.js";
import { strategyText } from "../../bots/strategy-text.js";
import { catalog } from "../../catalog.js";
import { InputError } from "../../io/errors.js";
import { Arena, type ArenaOptions } from "../../runner/arena.js";
import type { Checked } from "./options/option.js";
import { type RUNNING, type TIME_LIMITS, timeLimits } from "./options/shared.js";
import type { StrategyWithParams } from "./options/strategies.js";

/** The time limits are options, or those of a stored run. */
export type Running = Partial<Checked<typeof RUNNING>> &
  (Checked<typeof TIME_LIMITS> | Pick<ArenaOptions, "limits">) &
  Pick<ArenaOptions, "queue">;

/** Gives the text that names each strategy in the arena. */
export type Namer = (strategies: readonly StrategyWithParams[]) => string[];

/** A named strategy with its parameters and label, as it would be typed. */
export function typedStrategy(strategy: string, { params, label }: Omit<StrategyWithParams, "strategy">): string {
  if (!params) return strategy;
  const typed = parseStrategy(strategy, { catalog, folder: "." });
  const values = new Map<string, unknown>([...typed.lists, ...Object.entries(params)]);
  return strategyText(typed.base, values, label ?? typed.label);
}

function namerFor(strategies: Record<string, Strategy>, { queue }: Running): Namer {
  function add(strategy: Strategy): string {
    if (queue !== undefined)
      throw new InputError("a strategy object cannot be sent to other machines. Put it in a file, and name that.");
    const base =
      String(strategy.name ?? "")
        .replaceAll(":", " ")
        .trim() || "strategy";
    let name = base;
    for (let copy = 2; Object.hasOwn(strategies, name); copy++) name = `${base}#${copy}`;
    strategies[name] = strategy;
    return name;
  }
  function register({ strategy, params, label }: StrategyWithParams): string {
    if (typeof strategy === "string") return typedStrategy(strategy, { params, label });
    return strategyText(add(strategy), Object.entries(params ?? {}), label);
  }
  return (given) => given.map(register);
}

/** Runs `work` with the workers that the options ask for, and stops them however it ends. */
export async function withArena<Result>(
  options: Running,
  work: (arena: Arena, namesOf: Namer) => Promise<Result>,
): Promise<Result> {
  const { workers, queue, onProgress, onWarning = process.emitWarning } = options;
  // The caller's signal may outlive many calls, so it gets one listener, which is taken off again.
  const control = new AbortController();
  const abort = (): void => control.abort();
  setMaxListeners(0, control.signal);
  if (options.signal?.aborted) abort();
  options.signal?.addEventListener("abort", abort);

  const objects: Record<string, Strategy> = { ...catalog.strategies };
  const arena = new Arena({
    catalog: { ...catalog, strategies: objects },
    isObject: (name) => !Object.hasOwn(catalog.strategies, name),
    limits: "limits" in options ? options.limits : timeLimits(options),
    workers,
    concurrency: options.concurrency,
    queue,
    signal: control.signal,
    warn: (text) => onWarning(text),
    onProgress: onProgress && ((games, total) => onProgress({ games, total })),
  });
  try {
    return await work(arena, namerFor(objects, options));
  } finally {
    options.signal?.removeEventListener("abort", abort);
    // Work that is still waiting, beside some that failed, must not start a worker.
    abort();
    await arena.close();
  }
}
