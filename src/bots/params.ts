import type { Rules } from "../core/index.js";
import { InputError, quote, unlessBadInput } from "../io/errors.js";
import { suggest } from "../io/nearest.js";
import { parseBoolean, parseCount, parseDecimal } from "../io/numbers.js";
import type { ParamSpec, ParamSpecs, Params, Strategy } from "./strategy.js";

export const HOW_TO_DECLARE =
  "Declare one beside create, as in params: { greed: { default: 1, min: 0, max: 5 } }, and read it as params.greed. " +
  'A cmd: bot answers {"type":"describe"} with {"params":{"greed":{"default":1,"min":0,"max":5}}}.';

export const listChoices = (spec: ParamSpec): readonly string[] | undefined =>
  "choices" in spec ? spec.choices : undefined;

export const isFreeText = (spec: ParamSpec): boolean => typeof spec.default === "string" && !listChoices(spec);

export function describeRange(spec: ParamSpec): string {
  if (isFreeText(spec)) return "any text";
  const choices = listChoices(spec);
  if (choices) return `one of ${choices.map((choice) => quote(choice)).join(", ")}`;
  if (!("min" in spec)) return "true or false";
  return `a ${spec.type === "integer" ? "whole " : ""}number from ${spec.min} to ${spec.max}${spec.log ? ", on a log scale" : ""}`;
}

const readNumber = (text: string): number | undefined =>
  parseDecimal(text) ?? unlessBadInput(() => parseCount(text, "", 0, Number.MAX_SAFE_INTEGER));

function parseParam(what: string, spec: ParamSpec, text: string): Params[string] {
  if (isFreeText(spec) || listChoices(spec)?.includes(text)) return text;
  const refuse = (fix: string): never => {
    throw new InputError(`${what} must be ${describeRange(spec)}, not ${quote(text)}. ${fix}`);
  };
  if (listChoices(spec)) return refuse(`Its default is ${quote(String(spec.default))}.`);
  if (!("min" in spec)) return parseBoolean(text) ?? refuse(`Its default is ${spec.default}.`);
  const value = readNumber(text) ?? refuse(`Its default is ${spec.default}.`);
  const nearest = Math.min(spec.max, Math.max(spec.min, spec.type === "integer" ? Math.round(value) : value));
  return nearest === value ? value : refuse(`The nearest is ${nearest}.`);
}

export function findSpec(owner: string, specs: ParamSpecs, name: string): ParamSpec {
  if (Object.hasOwn(specs, name)) return specs[name];
  const names = Object.keys(specs);
  const fix = names.length > 0 ? suggest(name, names) : `It declares none. ${HOW_TO_DECLARE}`;
  throw new InputError(`${owner} has no parameter ${quote(name)}. ${fix}`);
}

/** Values as typed or stored, checked against what `owner` declares. */
export function checkParams(owner: string, specs: ParamSpecs, given: Readonly<Record<string, unknown>>): Params {
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      parseParam(`${name} of ${owner}`, findSpec(owner, specs, name), String(value)),
    ]),
  );
}

/** Every parameter's value under these rules. */
export function resolveParams(strategy: Pick<Strategy, "params" | "defaultsFor">, rules: Rules, given: Params): Params {
  const forRules = strategy.defaultsFor?.(rules);
  const entries = Object.entries(strategy.params ?? {});
  return Object.freeze(
    Object.fromEntries(entries.map(([name, spec]) => [name, given[name] ?? forRules?.[name] ?? spec.default])),
  );
}
