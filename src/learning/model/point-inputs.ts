import type { Afterstate } from "./afterstate.js";
import type { CurrentTable } from "./current-table.js";
import { WILD } from "./deck-traits.js";
import { Input, put } from "./inputs.js";

/** The inputs of a model that counts points. They are in cards' worth, so that they serve any deck. */
export function describePoints(
  inputs: Uint8ClampedArray,
  before: CurrentTable,
  { hand, sizes, rival, opponents }: Afterstate,
  showing: number,
): void {
  const { points, traits, colors, meanPoints } = before.deck;
  let total = 0;
  let cheap = 0;
  let stuck = 0;
  let dearestNext = 0;
  for (let index = 0; index < hand.length; index++) {
    const { id } = hand[index];
    total += points[id];
    if (points[id] < meanPoints) cheap += points[id];
    if (colors[id] === WILD || (traits[id] & showing) !== 0) dearestNext = Math.max(dearestNext, points[id]);
    else stuck += points[id];
  }
  let theirCards = -sizes[before.seat];
  for (let seat = 0; seat < sizes.length; seat++) theirCards += sizes[seat];
  put(inputs, Input.points, total / (12 * meanPoints));
  put(inputs, Input.cheapPoints, cheap / (2 * meanPoints));
  put(inputs, Input.stuckPoints, stuck / (6 * meanPoints));
  put(inputs, Input.pointsAfterNext, (total - dearestNext) / (6 * meanPoints));
  put(inputs, Input.rivalPoints, (sizes[rival] * before.likelyHand(rival).meanPoints) / (12 * meanPoints));
  put(inputs, Input.meanLength, (0.1 * theirCards) / opponents);
}
