// Checks what a strategy or a program says about itself. A key that we do not know would be ignored, so it is refused.
import { InputError, quote } from "../io/errors.js";
import { isPlainObject } from "../io/keys.js";
import { LIMITS } from "../io/limits.js";
import { nearMiss, suggest } from "../io/nearest.js";
import { oneLine } from "../io/text.js";
import type { ParamSpecs, Strategy } from "./strategy.js";

/** What a strategy says about itself. */
export interface Declaration {
  readonly name?: string;
  readonly description?: string;
  readonly specs: ParamSpecs;
}

type Fields = Readonly<Record<string, unknown>>;

const STRATEGY_KEYS = ["name", "description", "params", "defaultsFor", "skipsForcedMoves", "create"];
/** Those of an answer to `describe`, and of the line that opts in to protocol 2. */
export const PROGRAM_KEYS = ["params", "name", "description", "type", "protocol", "fields"];
const SPEC_KEYS = ["default", "min", "max", "type", "log", "choices", "description", "fixed"];
const TYPES: Readonly<Record<string, readonly unknown[]>> = {
  number: ["real", "integer"],
  boolean: ["boolean"],
  string: ["string"],
};

/** Every message about such a key holds these words, by which it is told from other failures to load. */
export const UNKNOWN_KEY = "has the unknown key";

export function refuseUnknownKeys(owner: string, keys: readonly string[], known: readonly string[]): void {
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new InputError(`${owner} ${UNKNOWN_KEY} ${quote(unknown)}. ${suggest(unknown, known)}`);
}

function findProblemInChoices({ default: value, choices }: Fields): string | undefined {
  if (choices === undefined) return undefined;
  if (!Array.isArray(choices) || ![value, ...choices].every((choice) => typeof choice === "string"))
    return 'needs texts as its choices, as in { default: "a", choices: ["a", "b"] }';
  if (new Set(choices).size < choices.length) return "has the same choice twice";
  return choices.includes(value) ? undefined : `needs its default, ${quote(String(value))}, among its choices`;
}

function findProblemInFlags({ min, log = false, fixed = false }: Fields): string | undefined {
  if (typeof fixed !== "boolean") return "needs true or false for fixed";
  if (typeof log !== "boolean") return "needs true or false for log";
  return log && !(Number(min) > 0) ? "is on a log scale, so it must be a number whose min is above 0" : undefined;
}

function findProblem({ default: value, min, max, type, description = "" }: Fields): string | undefined {
  const types = TYPES[typeof value];
  const range = [min, value, max] as number[];
  if (!types || (typeof value === "number" ? !range.every(Number.isFinite) : (min ?? max) !== undefined))
    return 'must be like { default: 1, min: 0, max: 5 }, { default: true } or { default: "text" }';
  if (type !== undefined && !types.includes(type))
    return `cannot have the type ${quote(String(type))}. ${suggest(String(type), types.map(String))}`;
  if (range[0] > range[1] || range[1] > range[2]) return "needs min <= default <= max";
  if (type === "integer" && !range.every(Number.isInteger))
    return "is an integer, so its default, min and max must be whole";
  return typeof description === "string" ? undefined : "needs a text as its description";
}

/** It throws an error that says what to mend, and otherwise gives plain data. */
function readDeclaration(declared: object): Declaration {
  const { name, description, params = {} } = declared as Fields;
  for (const [key, text] of Object.entries({ name, description }))
    if (text !== undefined && typeof text !== "string") throw new InputError(`${key} must be text`);
  if (!isPlainObject(params) || !Object.keys(params).every((key) => /^[A-Za-z]\w*$/.test(key)))
    throw new InputError("params must be an object with keys of letters, digits and _");
  if (Object.keys(params).length > LIMITS.params)
    throw new InputError(`params is over the limit of ${LIMITS.params} parameters`);
  const specs = Object.entries(params).map(([key, given]) => {
    const spec = isPlainObject(given) ? given : {};
    refuseUnknownKeys(`params.${key}`, Object.keys(spec), SPEC_KEYS);
    const problem = findProblemInChoices(spec) ?? findProblem(spec) ?? findProblemInFlags(spec);
    if (problem) throw new InputError(`params.${key} ${problem}`);
    return [
      key,
      Object.fromEntries(SPEC_KEYS.flatMap((field) => (spec[field] === undefined ? [] : [[field, spec[field]]]))),
    ];
  });
  const shownName = oneLine(String(name ?? ""), LIMITS.nameLength) || undefined;
  return { name: shownName, description: description as string | undefined, specs: Object.fromEntries(specs) };
}

export function readProgramDeclaration(answer: object): Declaration {
  refuseUnknownKeys("its answer to describe", Object.keys(answer), PROGRAM_KEYS);
  return { ...readDeclaration(answer), name: undefined };
}

/** A strategy may have keys that its own functions use, and a class or a module may have any that is no misspelling. */
export function readStrategyDeclaration(strategy: Strategy): Declaration {
  const isPlain =
    Object.getPrototypeOf(strategy) === Object.prototype &&
    !("__esModule" in strategy || Symbol.toStringTag in strategy);
  const isIgnored = (key: string): boolean => {
    if (STRATEGY_KEYS.includes(key)) return false;
    const code = [strategy.constructor, ...Object.values({ ...strategy, [key]: undefined })]
      .filter((value) => typeof value === "function")
      .join();
    return nearMiss(key, STRATEGY_KEYS) ? !code.includes(`.${key}`) : isPlain && !code.split(/[^\w$]+/).includes(key);
  };
  refuseUnknownKeys("the strategy", Object.keys(strategy).filter(isIgnored), STRATEGY_KEYS);
  if (typeof (strategy.skipsForcedMoves ?? false) !== "boolean")
    throw new InputError("skipsForcedMoves must be true or false");
  return readDeclaration(strategy);
}
