import { checkParams, resolveParams } from "./bots/params.js";
import type { AsyncStrategy, Context, Params, Strategy } from "./bots/strategy.js";
import { parseStrategyText, singleValues } from "./bots/strategy-text.js";
import { type GivenStrategy, readStrategy, type StrategyWithParams } from "./commands/shared/options/strategies.js";
import {
  changesBetween,
  chooseSeed,
  createRng,
  type GivenRules,
  type Move,
  type Player,
  parseMove,
  type Rng,
  type Rules,
  type RulesOrigin,
  rulesFrom,
  type View,
} from "./core/index.js";
import { InputError, quote } from "./io/errors.js";
import { checkKeys, isPlainObject } from "./io/keys.js";
import { suggest } from "./io/nearest.js";
import { openModel, type StoredModel } from "./learning/model/model.js";

export interface PlayerOptions {
  /** The rules of the game that it will play: a name, a path, an object as in a rule file, or a view's `rules`. */
  readonly rules: GivenRules;
  /** Its random numbers. By default they differ from call to call. */
  readonly rng?: Rng;
  /** Gets what the player says about its moves. */
  readonly note?: Context["note"];
}

/** A player whose answer is always a move, and never its text. */
export interface CreatedPlayer extends Player {
  choose(view: View, legal: Move[]): Move;
}

/** The parsed JSON that `tune` saves. Your own strategy takes the place of its file's name. */
interface TunedFile {
  readonly format: number;
  readonly strategy: string | Strategy | AsyncStrategy;
  readonly params: Params;
}

/** A strategy, or the parsed JSON of a tuned file or of a model. */
export type PlayerSource = GivenStrategy | TunedFile | StoredModel;

/** The built-in strategies by name. One that a bundle leaves out is null. */
export type BuiltIns = Readonly<Record<string, Strategy | null>>;

/** `params` is there so that a strategy may hand its own context on. Those values are its own, and are not used. */
const KEYS = ["rules", "rng", "note", "params"];
const TUNED_FORMAT = 1;

const howToPass = (name: string): string =>
  `With a tuned file, write createPlayer({ ...tuned, strategy: ${name} }, …).`;

function whyNotAtHand(typed: string, builtIns: BuiltIns): string {
  const name = typed.toLowerCase();
  if (Object.hasOwn(builtIns, name))
    return `${name} is bundled only if you import it from "uno-arena/players". Pass that object. ${howToPass(name)}`;
  const fix = /[./\\]|^cmd:/.test(name)
    ? `createPlayer loads no files or programs. Import the strategy, and pass the object. ${howToPass("bot")}`
    : suggest(name, Object.keys(builtIns));
  return `there is no built-in strategy ${quote(typed)}. ${fix}`;
}

function builtIn(
  text: string,
  builtIns: BuiltIns,
): { name: string; strategy: Strategy; typed: Record<string, string> } {
  if (/^\s*\{/.test(text)) throw new InputError("createPlayer takes parsed JSON, and not its text. Use JSON.parse.");
  const parsed = parseStrategyText(text, (name) => Object.hasOwn(builtIns, name.toLowerCase()));
  const name = parsed.base.toLowerCase();
  const strategy = Object.hasOwn(builtIns, name) && builtIns[name];
  if (strategy) return { name, strategy, typed: singleValues(parsed, text) };
  throw new InputError(whyNotAtHand(parsed.base, builtIns));
}

/** A built-in strategy or an object, which needs no loading, with the parameters that were set for it. */
export function strategyAtHand(
  given: StrategyWithParams,
  builtIns: BuiltIns,
): { name: string; strategy: Strategy; params: Params } {
  const { name, strategy, typed } =
    typeof given.strategy === "string"
      ? builtIn(given.strategy, builtIns)
      : { name: given.strategy.name ?? "the strategy", strategy: given.strategy, typed: {} };
  return { name, strategy, params: checkParams(name, strategy.params ?? {}, { ...typed, ...given.params }) };
}

/** A model is unpacked once, however many players are made from it. */
const MODELS = new WeakMap<object, Strategy>();

function openStored(source: PlayerSource): unknown {
  if (!isPlainObject(source) || "create" in source || !("format" in source)) return source;
  if ("layers" in source) {
    if (!MODELS.has(source)) MODELS.set(source, { create: openModel(source as StoredModel).player });
    return MODELS.get(source);
  }
  if (source.format === TUNED_FORMAT && "params" in source) return { strategy: source.strategy, params: source.params };
  throw new InputError(
    "this JSON is neither a model nor a tuned file that this version reads. Give what train or tune --save wrote.",
  );
}

function checked(player: Player, rules: Rules, { skipsForcedMoves }: Strategy): CreatedPlayer {
  if (typeof player?.choose !== "function")
    throw new InputError("create must return an object with a choose function.");
  let agreeing = rules;
  return {
    choose(view, legal) {
      if (!legal?.length)
        throw new InputError(
          "choose needs a view and its legal moves, as in choose(view, legal), in a game that is not over.",
        );
      const [change] = view.rules === agreeing ? [] : changesBetween(rules, view.rules);
      if (change) throw new InputError(`the view has other rules than the player: ${change}. Give both the same.`);
      agreeing = view.rules;
      if (skipsForcedMoves && legal.length === 1) return legal[0];
      const answer = player.choose(view, legal);
      return typeof answer === "string" ? parseMove(answer, rules) : answer;
    },
    end: (result) => player.end?.(result),
  };
}

export function createPlayerIn(
  origin: RulesOrigin,
  builtIns: BuiltIns,
  source: PlayerSource,
  options: PlayerOptions,
): CreatedPlayer {
  checkKeys("createPlayer", KEYS, options ?? {});
  // A context's parameters are frozen.
  if (!Object.isFrozen((options as Partial<Context> | undefined)?.params))
    throw new InputError(
      "createPlayer takes parameters with the strategy, as in createPlayer({ strategy, params }, { rules }).",
    );
  if (!options?.rules) throw new InputError("createPlayer needs the rules, as in createPlayer(strategy, { rules }).");
  const found = strategyAtHand(readStrategy(openStored(source)), builtIns);
  const rules = rulesFrom(options.rules, origin);
  const { rng = createRng(chooseSeed(undefined)), note = () => {} } = options;
  if (typeof rng?.int !== "function") throw new InputError("rng must come from createRng(seed). Or leave it out.");
  const params = resolveParams(found.strategy, rules, found.params);
  return checked(found.strategy.create({ rng, rules, note, params }), rules, found.strategy);
}
