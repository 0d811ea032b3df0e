import { chooseSeed, seedKeys } from "./keys.js";
import { Stream } from "./stream.js";

/** A strategy's source of chance. Use it instead of `Math.random`, and every game can be replayed. */
export interface Rng {
  /** Uniform on [0, 1). */
  (): number;
  /** Uniform on 0 … count - 1. */
  int(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A face on a stream that gives no way to restart it or to read its state. */
export function rngFromStream(stream: Stream): Rng {
  const rng = (): number => stream.fraction();
  rng.int = (count: number): number => stream.below(count);
  rng.pick = <Item>(items: readonly Item[]): Item => items[stream.below(items.length)];
  return Object.freeze(rng);
}

/** A source of random numbers for a player or a sample outside a run. Without a seed it gets a fresh one. */
export function createRng(seed?: string | number): Rng {
  return rngFromStream(new Stream().restart(seedKeys(chooseSeed(seed), "rng").deck, 0, 0));
}
