import { checkParams, resolveParams } from "./bots/params.js";
import type { Context, Params, Strategy } from "./bots/strategy.js";
import { parseStrategyText, singleValues } from "./bots/strategy-text.js";
import { catalog } from "./catalog.js";
import { checkKeys } from "./commands/shared/options/option.js";
import type { RuleSet } from "./commands/shared/options/rule-list.js";
import { type GivenStrategy, readStrategy, type StrategyWithParams } from "./commands/shared/options/strategies.js";
import { chooseSeed, createRng, type Player, type Rng, rulesFrom } from "./core/index.js";
import { InputError, quote } from "./io/errors.js";
import { suggest } from "./io/nearest.js";
import { ON_DISK } from "./io/rule-files/rule-file.js";

export interface PlayerOptions {
  /** The rules of the game that it will play: a name, a path, an object as in a rule file, or a view's `rules`. */
  readonly rules: RuleSet;
  /** Its random numbers. By default they differ from call to call. */
  readonly rng?: Rng;
  /** Gets what the player says about its moves. */
  readonly note?: Context["note"];
}

/** `params` is there so that a strategy may hand its own context on. Those values are its own, and are not used. */
const KEYS = ["rules", "rng", "note", "params"];

function builtIn(text: string): { name: string; strategy: Strategy; typed: Record<string, string> } {
  const parsed = parseStrategyText(text, (name) => Object.hasOwn(catalog.strategies, name.toLowerCase()));
  const name = parsed.base.toLowerCase();
  if (Object.hasOwn(catalog.strategies, name))
    return { name, strategy: catalog.strategies[name], typed: singleValues(parsed, text) };
  const fix = /[./\\]|^cmd:/.test(name)
    ? "createPlayer loads no files or programs. Import the strategy, and pass the object."
    : suggest(name, Object.keys(catalog.strategies));
  throw new InputError(`there is no built-in strategy ${quote(parsed.base)}. ${fix}`);
}

/** A built-in strategy or an object, which needs no loading, with the parameters that were set for it. */
export function strategyAtHand(given: StrategyWithParams): { name: string; strategy: Strategy; params: Params } {
  const { name, strategy, typed } =
    typeof given.strategy === "string"
      ? builtIn(given.strategy)
      : { name: given.strategy.name ?? "the strategy", strategy: given.strategy, typed: {} };
  return { name, strategy, params: checkParams(name, strategy.params ?? {}, { ...typed, ...given.params }) };
}

/** A player for one game, from a built-in strategy such as "heuristic:bluff=-10" or from a strategy object. */
export function createPlayer(strategy: GivenStrategy, options: PlayerOptions): Player {
  checkKeys("createPlayer", KEYS, options ?? {});
  // A context's parameters are frozen.
  if (!Object.isFrozen((options as Partial<Context> | undefined)?.params))
    throw new InputError(
      "createPlayer takes parameters with the strategy, as in createPlayer({ strategy, params }, { rules }).",
    );
  if (!options?.rules) throw new InputError('createPlayer needs the rules, as in createPlayer("hard", { rules }).');
  const found = strategyAtHand(readStrategy(strategy));
  const rules = rulesFrom(options.rules, ON_DISK);
  const { rng = createRng(chooseSeed(undefined)), note = () => {} } = options;
  return found.strategy.create({ rng, rules, note, params: resolveParams(found.strategy, rules, found.params) });
}
