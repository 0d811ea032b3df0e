import { InputError, quote } from "./errors.js";

const SUFFIX_ZEROS: Readonly<Record<string, number>> = { "": 0, k: 3, m: 6, b: 9, t: 12 };
const COUNT = /^\+?(\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.(\d+))?(?:e\+?(\d{1,4}))?([kmbt]?)$/i;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Shifts the point in the text itself, because 1.1 * 1000 is not 1100 in floating point. */
function readCount(text: string): number {
  const match = COUNT.exec(text);
  if (!match) return Number.NaN;
  const [, whole, fraction = "", exponent = "0", suffix] = match;
  const zeros = Number(exponent) + SUFFIX_ZEROS[suffix.toLowerCase()];
  // "10.000" is ten to some people and ten thousand to others.
  if (fraction.length === 3 && zeros === 0) return Number.NaN;
  return Number(`${whole.replace(/[,_]/g, "")}.${fraction}0e${zeros}`);
}

/** A whole number as people type it: 5000, 10,000, 100k, 2.5m or 1e6. `what` names it in errors. */
export function parseCount(value: string | number, what: string, min: number, max: number): number {
  const text = String(value).trim();
  const count = typeof value === "number" ? value : readCount(text);
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  const typed = Number.isNaN(count) ? parseDecimal(text) : count;
  const closest = typed === undefined ? undefined : Math.min(max, Math.max(min, Math.round(typed)));
  const example = max >= 1e6 ? "Write it like 5000, 10,000, 100k or 1e6." : `Write it like ${Math.min(max, min + 2)}.`;
  const fix = closest === undefined ? example : `The nearest is ${formatCount(closest)}.`;
  throw new InputError(
    `${what} must be a whole number from ${formatCount(min)} to ${formatCount(max)}, not ${quote(text)}. ${fix}`,
  );
}

/** A finite decimal number, or undefined. Unlike `Number`, it does not take "" for 0 or "0x10" for 16. */
export function parseDecimal(text: string): number | undefined {
  const trimmed = text.trim();
  return DECIMAL.test(trimmed) && Number.isFinite(Number(trimmed)) ? Number(trimmed) : undefined;
}

export function parseBoolean(value: unknown): boolean | undefined {
  const word = String(value).trim().toLowerCase();
  if (["true", "yes", "on", "1"].includes(word)) return true;
  return ["false", "no", "off", "0"].includes(word) ? false : undefined;
}

/** A rate, as 0.005 or 0.5%. */
export function parseFraction(text: string, what: string, min: number, max: number): number {
  const isPercent = text.trim().endsWith("%");
  const number = parseDecimal(isPercent ? text.trim().slice(0, -1) : text);
  const value = number === undefined ? Number.NaN : Number((isPercent ? number / 100 : number).toPrecision(15));
  if (value >= min && value <= max) return value;
  const percent = (rate: number): string => `${Number((rate * 100).toPrecision(6))}%`;
  const fix =
    !isPercent && value / 100 >= min && value / 100 <= max ? `Did you mean ${number}%?` : "Write it like 5% or 0.05.";
  throw new InputError(`${what} must be from ${percent(min)} to ${percent(max)}, not ${quote(text)}. ${fix}`);
}
