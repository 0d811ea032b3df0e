// The size of a table and who fills it: the strategy in question takes one seat, and the others fill the rest.
import type { Entrant } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { parseCount } from "../../io/numbers.js";
import { count, custom, readList } from "./options/kinds.js";
import type { Option } from "./options/option.js";

/** The `players` option. */
export const tableSize = (max: number = LIMITS.players): Option<number | string, number> =>
  count(`seats at each table, from 2 to ${max}`, { min: 2, max, default: 2, hidesDefault: true });

/** The `players` option of a command that plays at several sizes. */
export function tableSizes(
  help: string,
  defaultHelp?: string,
): Option<number | string | readonly number[], number[] | undefined> {
  const read = (value: unknown, name: string): number[] =>
    readList(value, name).map((size) => parseCount(size, name, 2, LIMITS.players));
  return custom("repeated", help, read, { defaultHelp });
}

/** The first takes one seat, and the others fill the rest in turn. One that is alone plays itself. */
export function fillSeats<Seated>([first, ...rest]: readonly Seated[], players: number): Seated[] {
  if (rest.length >= players)
    throw new InputError(`${rest.length + 1} strategies do not fit ${players} seats. Name fewer, or raise --players.`);
  const others = rest.length > 0 ? rest : [first];
  return [first, ...Array.from({ length: players - 1 }, (_, seat) => others[seat % others.length])];
}

/** A table for each opponent, at which copies of it fill every seat but the first. Tables are indexes into `entrants`. */
export function seatOpponents(
  first: Entrant,
  opponents: readonly Entrant[],
  players: number,
): { entrants: Entrant[]; tables: number[][] } {
  const numberedCopy = (entrant: Entrant, copy: number): Entrant => {
    const number = copy + Number(entrant.label === first.label);
    return number === 0 ? entrant : { ...entrant, label: `${entrant.label}#${number + 1}` };
  };
  const seats = [...Array(players - 1).keys()];
  return {
    entrants: [first, ...opponents.flatMap((opponent) => seats.map((copy) => numberedCopy(opponent, copy)))],
    tables: opponents.map((_, index) => [0, ...seats.map((seat) => 1 + index * seats.length + seat)]),
  };
}
