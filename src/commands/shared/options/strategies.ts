import { readStrategyDeclaration } from "../../../bots/declaration.js";
import type { AsyncStrategy, Params, Strategy } from "../../../bots/strategy.js";
import { InputError, quote } from "../../../io/errors.js";
import { argument, custom, readText } from "./kinds.js";
import { checkKeys, isPlainObject, type Option } from "./option.js";

type Value = Params[string];

/** A strategy with parameters or a name of its own. Only `sweep` takes a list of values. */
export interface StrategyWithParams<Code = Strategy> {
  readonly strategy: string | Code;
  readonly params?: Readonly<Record<string, Value | readonly Value[]>>;
  readonly label?: string;
}

/**
 * A strategy named as on the command line, or the strategy itself. An object cannot go to another thread, so with one
 * the games are played on the caller's thread, where nothing can stop an endless loop.
 */
export type GivenStrategy = string | Strategy | AsyncStrategy | StrategyWithParams<Strategy | AsyncStrategy>;

const EXAMPLES =
  'random, search:iterations=200, ./bot.ts, ./bots/, ./tuned.json, label=strategy or "cmd:python3 bot.py"';

const KEYS = ["strategy", "params", "label"];

const isStrategy = (value: unknown): value is string | Strategy =>
  typeof value === "string" || typeof (value as Partial<Strategy> | null | undefined)?.create === "function";

function checked(strategy: string | Strategy): string | Strategy {
  if (typeof strategy !== "string") readStrategyDeclaration(strategy);
  return strategy;
}

export function readStrategy(value: unknown): StrategyWithParams {
  if (isStrategy(value)) return { strategy: checked(value) };
  const { strategy, params = {}, label } = (value ?? {}) as Partial<StrategyWithParams>;
  if (!isStrategy(strategy))
    throw new InputError("a strategy must be a name, an object with a create function, or { strategy, params }.");
  checkKeys("{ strategy, params, label }", KEYS, value);
  if (!isPlainObject(params)) throw new InputError("params must be an object, as in { bluff: -10 }.");
  const entries = Object.entries(params).filter(([, given]) => given !== undefined);
  for (const [name, given] of entries) {
    const values = [given].flat();
    if (!/^[A-Za-z]\w*$/.test(name) || values.length === 0 || values.some((one) => Object(one) === one || one === null))
      throw new InputError(`the parameter ${quote(name)} needs a plain name, and a number, a boolean or a text.`);
  }
  return {
    strategy: checked(strategy),
    params: Object.fromEntries(entries),
    label: label === undefined ? label : readText(label, "label"),
  };
}

function readStrategies(value: unknown, name: string): StrategyWithParams[] {
  const strategies = [value].flat().map(readStrategy);
  if (strategies.length > 0) return strategies;
  throw new InputError(`${name} is an empty list. Name a strategy, as in ["heuristic", "./bot.ts"].`);
}

const NAMES_STRATEGIES = { names: "strategies", isInJob: true } as const;

export function strategyFlag(
  help: string,
  defaultHelp?: string,
): Option<GivenStrategy, StrategyWithParams | undefined> {
  return custom("value", help, readStrategy, { ...NAMES_STRATEGIES, defaultHelp });
}

/** A flag that is followed by one strategy or by several. */
export function strategiesFlag(
  help: string,
  defaultHelp?: string,
): Option<GivenStrategy | readonly GivenStrategy[], StrategyWithParams[] | undefined> {
  return custom("words", help, readStrategies, { ...NAMES_STRATEGIES, defaultHelp });
}

function strategyArgument<Given>(usage: string, help: string) {
  return { ...argument<Given, StrategyWithParams[]>(usage, help, readStrategies), ...NAMES_STRATEGIES };
}

export const STRATEGIES = {
  strategies: strategyArgument<readonly GivenStrategy[]>("<strategies..>", `strategies such as ${EXAMPLES}`),
};

/** It is read as a list, because a folder may stand for several, and the command then says why that will not do. */
export const STRATEGY = { strategy: strategyArgument<GivenStrategy>("<strategy>", `a strategy such as ${EXAMPLES}`) };
