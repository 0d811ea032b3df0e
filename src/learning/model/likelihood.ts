import type { View, World } from "../../core/index.js";
import { type Clues, FULL_WEIGHT, LEFT_BY_FACE, LEFT_BY_WILD, type SeatClues } from "./clues.js";
import { WILD } from "./deck-traits.js";

/** How likely a player is to do each of these, against doing the usual thing. They are set by hand, on the mild side. */
const ODDS = { namedUnheld: 0.1, namedShort: 0.3, wildOverColor: 0.15, faceOverColor: 0.6 } as const;

function handLikelihood(seat: SeatClues, lengths: readonly number[]): number {
  let odds = 1;
  const longest = Math.max(...lengths.slice(0, WILD));
  if (seat.namedWeight === FULL_WEIGHT && lengths[seat.named] < longest)
    odds *= lengths[seat.named] === 0 ? ODDS.namedUnheld : ODDS.namedShort;
  for (let color = 0; color < WILD; color++) {
    const others = seat.marks.length - lengths[color];
    if (seat.countMarked(LEFT_BY_WILD + color) > others) odds *= ODDS.wildOverColor;
    else if (seat.countMarked(LEFT_BY_FACE + color) > others) odds *= ODDS.faceOverColor;
  }
  return odds;
}

/** From 0 to 1: how well the hidden hands of a freshly sampled world fit the choices that their holders have made. */
export function worldLikelihood(world: World, view: View, clues: Clues): number {
  let likelihood = 1;
  for (let seat = 0; seat < view.players; seat++) {
    if (seat === view.seat) continue;
    const lengths = [0, 0, 0, 0, 0];
    for (const { colorIndex } of world.view(seat).hand) lengths[colorIndex]++;
    likelihood *= handLikelihood(clues.seats[seat], lengths);
  }
  return likelihood;
}
