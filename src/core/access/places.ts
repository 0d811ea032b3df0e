// Where players leave the table: what a game counts as for each seat, however it ended.
import { ruleFeatures } from "../game/features.js";
import { NO_SEAT } from "../game/move.js";
import { perRules } from "../rules/per-rules.js";
import type { Referee } from "./referee.js";

/** The places of a match's last hand say nothing about the match. */
export const reportsPlaces = perRules((rules) => ruleFeatures(rules).places && rules.matchTo === 0);

/** The seat that has the win, or `NO_SEAT`. One that has left in first place keeps it, whatever the others do next. */
export function keptWin(referee: Referee, seatsAtFault: readonly number[] = []): number {
  if (!reportsPlaces(referee.rules)) return seatsAtFault.length > 0 ? NO_SEAT : referee.winner;
  const first = referee.places.indexOf(1);
  return first < 0 || seatsAtFault.includes(first) ? NO_SEAT : first;
}

/**
 * A game that is cut short leaves the places that were taken as they are. A seat at fault gets the lowest one that is
 * still free, or the last if the game was over, and the others at the table each get the mean of the rest.
 */
export function finalPlaces({ places, isOver }: Referee, seatsAtFault: readonly number[] = []): number[] {
  if (seatsAtFault.length === 0 && places.every((place) => place !== undefined)) return places;
  let bestFree = 1;
  while (places.includes(bestFree)) bestFree++;
  const order = places.map((place, seat) => {
    if (!seatsAtFault.includes(seat)) return place ?? bestFree;
    return isOver ? Number.POSITIVE_INFINITY : bestFree + 0.5;
  });
  return order.map((own) => {
    const [ahead, level] = [order.filter((other) => other < own), order.filter((other) => other === own)];
    return ahead.length + (level.length + 1) / 2;
  });
}
