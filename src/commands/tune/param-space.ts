import type { ParamSpec, ParamSpecs, Params } from "../../bots/strategy.js";

/** A real value keeps this many digits of its range, so that tuned files are short and readable. */
const DIGITS = 4;

/** Each whole number, and each of false and true, owns an equal stretch of the axis. */
function toAxis(spec: ParamSpec, value: Params[string]): number {
  if (!("min" in spec)) return value ? 0.6 : 0.4;
  const offset = Number(value) - spec.min;
  const width = spec.max - spec.min;
  return spec.type === "integer" ? (offset + 0.5) / (width + 1) : width > 0 ? offset / width : 0;
}

function fromAxis(spec: ParamSpec, position: number): number | boolean {
  if (!("min" in spec)) return position >= 0.5;
  const { min, max } = spec;
  if (spec.type === "integer" || min === max) return Math.min(max, min + Math.floor(position * (max - min + 1)));
  const decimals = Math.min(100, Math.max(0, DIGITS - Math.ceil(Math.log10(max - min))));
  return Math.min(max, Math.max(min, Number((min + position * (max - min)).toFixed(decimals)) + 0));
}

/** The parameters being tuned, as the unit cube that the optimiser climbs in. */
export function toPoint(specs: ParamSpecs, params: Params): number[] {
  return Object.entries(specs).map(([name, spec]) => toAxis(spec, params[name]));
}

export function paramsAt(specs: ParamSpecs, point: readonly number[]): Params {
  return Object.fromEntries(Object.entries(specs).map(([name, spec], axis) => [name, fromAxis(spec, point[axis])]));
}

/** Zero or false for each, or the nearest that its range allows. */
export function zeroParams(specs: ParamSpecs): Params {
  const entries = Object.entries(specs);
  return Object.fromEntries(
    entries.map(([name, spec]) => [name, "min" in spec && Math.min(spec.max, Math.max(spec.min, 0))]),
  );
}
