import { seedKeys } from "../../src/core/random/keys.js";
import { rngFromStream } from "../../src/core/random/rng.js";
import { Stream } from "../../src/core/random/stream.js";

export const seeded = (seed) => rngFromStream(new Stream().restart(seedKeys(String(seed)).deck, 0, 0));

/** An index, with these chances. */
export function drawFrom(rng, chances) {
  let left = rng();
  const index = chances.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return index < 0 ? chances.length - 1 : index;
}
