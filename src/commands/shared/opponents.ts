import type { Entrant } from "../../bots/entrant.js";

/** A table for each opponent, at which copies of it fill every seat but the first. Tables are indexes into `entrants`. */
export function seatOpponents(
  first: Entrant,
  opponents: readonly Entrant[],
  players: number,
): { entrants: Entrant[]; tables: number[][] } {
  const copyOf = (entrant: Entrant, copy: number): Entrant => {
    const number = copy + Number(entrant.label === first.label);
    return number === 0 ? entrant : { ...entrant, label: `${entrant.label}#${number + 1}` };
  };
  const seats = [...Array(players - 1).keys()];
  return {
    entrants: [first, ...opponents.flatMap((opponent) => seats.map((copy) => copyOf(opponent, copy)))],
    tables: opponents.map((_, index) => [0, ...seats.map((seat) => 1 + index * seats.length + seat)]),
  };
}
