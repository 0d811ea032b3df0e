import type { Strategy } from "../../bots/strategy.js";
import { InputError } from "../../input/errors.js";
import { argument } from "./kinds.js";

/**
 * A strategy named as on the command line, or the strategy itself. An object cannot go to another thread, so with one
 * the games are played on the caller's thread, where nothing can stop an endless loop.
 */
export type GivenStrategy = string | Strategy;

const EXAMPLES = 'random, search:iterations=200, ./bot.ts, ./bots/, ./tuned.json or "cmd:python3 bot.py"';

function readStrategy(value: unknown): GivenStrategy {
  if (typeof value === "string" || typeof (value as Partial<Strategy> | null)?.create === "function")
    return value as GivenStrategy;
  throw new InputError("a strategy must be a name, or an object with a create function.");
}

export function readStrategies(value: unknown, name: string): GivenStrategy[] {
  const strategies = [value].flat().map(readStrategy);
  if (strategies.length > 0) return strategies;
  throw new InputError(`${name} is an empty list. Name a strategy, as in ["heuristic", "./bot.ts"].`);
}

export const STRATEGIES = {
  strategies: argument<readonly GivenStrategy[], GivenStrategy[]>(`strategies such as ${EXAMPLES}`, readStrategies),
};

/** It is read as a list, because a folder may stand for several, and the command then says why that will not do. */
export const STRATEGY = {
  strategy: argument<GivenStrategy, GivenStrategy[]>(`a strategy such as ${EXAMPLES}`, readStrategies, "strategies"),
};
