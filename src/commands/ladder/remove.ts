// `ladder remove` deletes nothing: the ladder's copy may be all that is left of a version.
import { InputError, quote } from "../../io/errors.js";
import { suggest } from "../../io/nearest.js";
import { type Ladder, members } from "./ladder-file.js";

/** Marks the entrants with these labels in the ladder in memory, and gives their indexes. */
export function removeEntrants(ladder: Ladder, labels: readonly string[]): number[] {
  const present = members(ladder);
  const known = present.map((index) => ladder.entrants[index].label);
  const unknown = labels.find((label) => !known.includes(label));
  if (unknown !== undefined)
    throw new InputError(`the ladder has no entrant ${quote(unknown)}. ${suggest(unknown, known)}`);
  const removed = present.filter((_, place) => labels.includes(known[place]));
  if (removed.length === present.length)
    throw new InputError("that would leave the ladder empty. Keep one entrant, or start another ladder.");
  for (const index of removed) ladder.entrants[index].isRemoved = true;
  return removed;
}
