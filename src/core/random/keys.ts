import seedrandom from "seedrandom";
import { InputError } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import type { Key } from "./stream.js";

/** The deck and each seat have a key of their own, so a seat's stream says nothing about the cards or other seats. */
export interface Keys {
  readonly deck: Key;
  readonly seats: readonly Key[];
}

/** Turns a user's seed into keys. Each `purpose` ("tuning", "confirmation") gets unrelated ones. */
export function keysOf(seed: string, purpose = ""): Keys {
  // seedrandom reads only the low byte of a character and repeats its key, so it gets delimited UTF-8.
  const generator = seedrandom(String.fromCharCode(...new TextEncoder().encode(JSON.stringify([purpose, seed]))));
  const nextKey = (): Key => [generator.int32(), generator.int32(), generator.int32(), generator.int32()];
  return { deck: nextKey(), seats: Array.from({ length: LIMITS.players }, nextKey) };
}

/** The given seed, checked, or a fresh one that is short enough to retype. */
export function chooseSeed(seed: string | undefined): string {
  if (seed === undefined) return (seedrandom().int32() >>> 0).toString(36).padStart(7, "0");
  if (seed === "" || seed.length > LIMITS.seedLength) {
    throw new InputError(`the seed must have 1 to ${LIMITS.seedLength} characters. Try --seed 1, or leave it out.`);
  }
  return seed;
}
