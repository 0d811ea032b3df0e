// Its main module would add six other generators to an app's bundle.
import seedrandom from "seedrandom/seedrandom.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type Key, Stream } from "./stream.js";

/** The deck and each seat have a key of their own, so a seat's stream says nothing about the cards or other seats. */
export interface Keys {
  readonly deck: Key;
  readonly seats: readonly Key[];
}

/** After this prefix a seed is used as it is, however long. Stored games whose seed was not hashed need that. */
export const UNHASHED = "unhashed:";

/** seedrandom uses its text as an RC4 key, and long keys that differ in a few bytes can give the same numbers. */
const LONGEST_UNHASHED = 40;

export const isLongSeed = (seed: string): boolean => [...seed].length > LONGEST_UNHASHED;

function hashOf(seed: string): Key {
  const stream = new Stream();
  let key: Key = [0, 0, 0, 0];
  for (let index = 0; index < seed.length; index++) {
    stream.restart(key, seed.charCodeAt(index), 0);
    key = [stream.word(), stream.word(), stream.word(), stream.word()];
  }
  return key;
}

let latest: { readonly seed: string; readonly purpose: string; readonly keys: Keys } | undefined;

/** Turns a user's seed into keys. Each `purpose` ("tuning", "confirmation") gets unrelated ones. */
export function seedKeys(seed: string, purpose = ""): Keys {
  // Making keys takes longer than a game, and callers often ask for one seed's many times in a row.
  if (latest?.seed !== seed || latest.purpose !== purpose) latest = { seed, purpose, keys: makeKeys(seed, purpose) };
  return latest.keys;
}

function makeKeys(seed: string, purpose: string): Keys {
  const short = seed.startsWith(UNHASHED) ? seed.slice(UNHASHED.length) : isLongSeed(seed) ? hashOf(seed) : seed;
  // seedrandom reads only the low byte of a character and repeats its key, so it gets delimited UTF-8.
  const generator = seedrandom(String.fromCharCode(...new TextEncoder().encode(JSON.stringify([purpose, short]))));
  const nextKey = (): Key => [generator.int32(), generator.int32(), generator.int32(), generator.int32()];
  return { deck: nextKey(), seats: Array.from({ length: LIMITS.players }, nextKey) };
}

/** The given seed, checked, or a fresh one that is short enough to retype. */
export function chooseSeed(given: string | number | undefined): string {
  if (given === undefined || given === null) return (seedrandom().int32() >>> 0).toString(36).padStart(7, "0");
  // Every object has the same text, and so would deal the same games.
  if (typeof given === "object")
    throw new InputError('a seed is a text or a number, like 1 or "trial", not an object.');
  const seed = String(given);
  if (seed === "" || seed.length > LIMITS.seedLength) {
    throw new InputError(`the seed must have 1 to ${LIMITS.seedLength} characters. Try --seed 1, or leave it out.`);
  }
  return seed;
}
