// Questions about the past, answered from the log of the hand in play.
import { type Log, Logged, typeIn } from "../game/log.js";

/**
 * The cards that a W+4's player has drawn since, for a missed call. They do not count in a challenge. It is undefined
 * in a sampled game that began after the W+4, which does not show what was held before it.
 */
export function drawnSincePlay({ entries, handStart }: Log, end: number): number | undefined {
  let drawn = 0;
  for (let index = end - 1; index >= handStart; index--) {
    if (typeIn(entries[index]) === Logged.play) return drawn;
    if (typeIn(entries[index]) === Logged.penalty) drawn++;
  }
  return undefined;
}
