import type { Interval } from "./intervals.js";

/** What each seat would win if all played equally well. */
export const fairShare = (seats: number): number => 1 / seats;

/** A win rate less the fair share, which can be compared between tables of different sizes. */
export function aboveFairShare(
  { value, ci }: { value: number | null; ci: Interval | null },
  seats: number,
): { value: number | null; ci: Interval | null } {
  const fair = fairShare(seats);
  return { value: value === null ? null : value - fair, ci: ci && [ci[0] - fair, ci[1] - fair] };
}
