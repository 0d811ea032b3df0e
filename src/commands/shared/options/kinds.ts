// The kinds of option. Each takes a value as a program passes it or as it is typed, and refuses it in the same words.

import { errorMessage, InputError, quote } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { parseBoolean, parseCount, parseDecimal, parseFraction } from "../../../io/numbers.js";
import type { Option } from "./option.js";

interface About<Default> extends Omit<Option, "form" | "help" | "read" | "given"> {
  readonly default?: Default;
}

interface Range<Default> extends About<Default> {
  readonly min: number;
  readonly max: number;
}

type Form = Option["form"];

/** An option of any kind. `read` is called only for a value that was given. */
export function custom<Given, Value, Default extends Value | undefined = undefined>(
  form: Form,
  help: string,
  read: (value: unknown, name: string) => Value,
  { default: byDefault, ...about }: About<Default> = {},
): Option<Given, Value | Default> {
  return {
    form,
    help,
    defaultHelp: byDefault === undefined ? undefined : String(byDefault),
    ...about,
    read: (value, name) => (value === undefined ? (byDefault as Default) : read(value, name)),
  };
}

/** What the command takes without a flag. It is required. */
export function argument<Given, Value>(
  usage: string,
  help: string,
  read: (value: unknown, name: string) => Value,
): Option<Given, Value> & { readonly form: "argument" } {
  return {
    form: "argument",
    usage,
    help,
    read(value, name) {
      if (value === undefined) throw new InputError(`${name} is missing. Give ${help}.`);
      return read(value, name);
    },
  };
}

export const requiredPath = (usage: string, help: string) => argument<string, string>(usage, help, readText);

export function readText(value: unknown, name: string): string {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint")
    throw new InputError(`${name} must be text, not ${Array.isArray(value) ? "a list" : typeof value}.`);
  if (value === "") throw new InputError(`${name} is empty. Give it a value, or leave it out.`);
  return String(value);
}

export const readTexts = (value: unknown, name: string): string[] => [value].flat().map((item) => readText(item, name));

/** Values in a list, or in text with commas between them. */
export function readList(value: unknown, name: string): string[] {
  const items = [value].flat().flatMap((item) => (item === "" ? "" : readText(item, name).split(",")));
  if (items.length === 0 || items.some((item) => item.trim() === ""))
    throw new InputError(`${name} has an empty value. Put one comma between values, and no space.`);
  return items.map((item) => item.trim());
}

export function text<Default extends string | undefined = undefined>(
  help: string,
  about?: About<Default>,
): Option<string, string | Default> {
  return custom("value", help, readText, about);
}

export function list(help: string, about?: About<undefined>): Option<string | readonly string[], string[] | undefined> {
  return custom("repeated", help, readList, about);
}

/** A whole number, which may be written like "100k". By default its range is that of the games at a table. */
export function count<Default extends number | undefined = undefined>(
  help: string,
  { min = 1, max = LIMITS.gamesPerTable, ...about }: Partial<Range<Default>>,
): Option<number | string, number | Default> {
  const read = (value: unknown, name: string): number =>
    parseCount(typeof value === "number" ? value : errorMessage(value), name, min, max);
  return custom("value", help, read, about);
}

/** A rate, which may be written like "0.5%". */
export function fraction<Default extends number | undefined = undefined>(
  help: string,
  { min, max, ...about }: Range<Default>,
): Option<number | string, number | Default> {
  return custom("value", help, (value, name) => parseFraction(readText(value, name), name, min, max), about);
}

export function decimal<Default extends number | undefined = undefined>(
  help: string,
  { min, max, ...about }: Range<Default>,
): Option<number, number | Default> {
  function read(given: unknown, name: string): number {
    const typed = readText(given, name);
    const value = parseDecimal(typed);
    if (value !== undefined && value >= min && value <= max) return value;
    throw new InputError(`${name} must be a number from ${min} to ${max}, not ${quote(typed)}. Write it like 2.5.`);
  }
  return custom("value", help, read, about);
}

/** With `default: true` the flag is `--no-name`, and `help` says what that flag does. */
export function toggle(
  help: string,
  { default: isOn = false, ...about }: About<boolean> = {},
): Option<boolean, boolean> {
  function read(value: unknown, name: string): boolean {
    const answer = parseBoolean(value ?? isOn);
    if (answer === undefined) throw new InputError(`${name} must be true or false, not ${quote(errorMessage(value))}.`);
    return answer;
  }
  return { form: "toggle", help, ...about, isOnByDefault: isOn, read };
}

export function callback<Callback extends (...values: never[]) => unknown>(
  help: string,
): Option<Callback, Callback | undefined> {
  return custom(undefined, help, (value, name) => {
    if (typeof value === "function") return value as Callback;
    throw new InputError(`${name} must be a function.`);
  });
}
