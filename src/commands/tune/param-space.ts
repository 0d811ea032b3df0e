// The parameters being tuned, as the unit cube that the optimiser climbs in. A number or a boolean has one axis.
// Choices have no order, so each has an axis of its own, and the one that lies highest is taken.
import { listChoices } from "../../bots/params.js";
import type { NumberSpec, ParamSpec, ParamSpecs, Params } from "../../bots/strategy.js";

type Value = Params[string];
export type Point = readonly number[];

/** A real value keeps this many digits of its range, so that tuned files are short and readable. */
const DIGITS = 4;
/** The values that are tried for a number lie this far apart, as a part of its range. */
const GRID = 0.1;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Where a number lies in its range, from 0 to 1. A whole number owns the stretch up to the next one. */
export function toAxis({ min, max, type, log }: NumberSpec, value: number): number {
  const stretch = Number(type === "integer");
  if (max + stretch === min) return 0;
  if (log) return Math.log((Math.max(min, value) + stretch / 2) / min) / Math.log((max + stretch) / min);
  return (value - min + stretch / 2) / (max - min + stretch);
}

function fromAxis({ min, max, type, log }: NumberSpec, position: number): number {
  if (min === max) return min;
  const stretch = Number(type === "integer");
  const width = log ? Math.log((max + stretch) / min) : max - min + stretch;
  const offset = log ? min * Math.expm1(position * width) : position * width;
  if (type === "integer") return clamp(min + Math.floor(offset), min, max);
  const decimals = clamp(DIGITS - Math.ceil(Math.log10(log ? (min + offset) * width : width)), 0, 100);
  return clamp(Number((min + offset).toFixed(decimals)) + 0, min, max);
}

function toAxes(spec: ParamSpec, value: Value): number[] {
  if ("min" in spec) return [toAxis(spec, Number(value))];
  return (listChoices(spec) ?? [true]).map((choice) => (choice === value ? 0.6 : 0.4));
}

function fromAxes(spec: ParamSpec, axes: Point): Value {
  if ("min" in spec) return fromAxis(spec, axes[0]);
  return listChoices(spec)?.[axes.indexOf(Math.max(...axes))] ?? axes[0] >= 0.5;
}

export function toPoint(specs: ParamSpecs, params: Params): number[] {
  return Object.entries(specs).flatMap(([name, spec]) => toAxes(spec, params[name]));
}

export function paramsAt(specs: ParamSpecs, point: Point): Params {
  const axes = [...point];
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, fromAxes(spec, axes.splice(0, listChoices(spec)?.length ?? 1))]),
  );
}

/** Other values that a person might try: a number at even steps up and down to its bounds, or each other choice. */
export function otherValues(spec: ParamSpec, value: Value): Value[] {
  const steps = Array.from({ length: 2 / GRID + 1 }, (_, step) => step * GRID - 1).filter((step) => step !== 0);
  const values: readonly Value[] =
    "min" in spec
      ? steps.map((step) => fromAxis(spec, clamp(toAxis(spec, Number(value)) + step, 0, 1)))
      : (listChoices(spec) ?? [false, true]);
  return [...new Set(values)].filter((other) => other !== value);
}

/** Zero or false for each, or the nearest that its range allows. Choices have no zero, and are left out. */
export function zeroParams(specs: ParamSpecs): Params {
  const entries = Object.entries(specs).filter(([, spec]) => !listChoices(spec));
  return Object.fromEntries(entries.map(([name, spec]) => [name, "min" in spec && clamp(0, spec.min, spec.max)]));
}
