import { InputError, quote } from "./errors.js";
import { suggest } from "./nearest.js";

type Values = Readonly<Record<string, unknown>>;

/** A Map or an instance of a class would hide its contents from `Object.entries`. */
export const isPlainObject = (value: unknown): value is Values =>
  Object.prototype.toString.call(value) === "[object Object]";

/** Refuses anything but an object with known keys. `owner` names the function that takes it. */
export function checkKeys(owner: string, known: readonly string[], given: unknown): asserts given is Values {
  if (!isPlainObject(given))
    throw new InputError(`${owner} takes one object of options, as in ${owner}({ ${known[0]}: … }).`);
  const unknown = Object.keys(given).find((key) => given[key] !== undefined && !known.includes(key));
  if (unknown !== undefined)
    throw new InputError(`${owner} has no option ${quote(unknown)}. ${suggest(unknown, known)}`);
}
