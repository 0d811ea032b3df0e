// The size of a table and who fills it: the strategy in question takes one seat, and the others fill the rest.
import type { Entrant } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { parseCount } from "../../io/numbers.js";
import { copyGroups, numberCopies, withoutCopyNumber } from "./copies.js";
import { count, custom, readList } from "./options/kinds.js";
import type { Option } from "./options/option.js";

/** The `players` option. */
export const tableSize = (max: number = LIMITS.players): Option<number | string, number> =>
  count(`seats at each table, from 2 to ${max}`, { min: 2, max, default: 2, hidesDefault: true });

/** The `players` option of a command whose default depends on the rest of its request. */
export const optionalTableSize = (help: string, defaultHelp: string): Option<number | string, number | undefined> =>
  count(`seats, from 2 to ${LIMITS.players}; ${help}`, { min: 2, max: LIMITS.players, defaultHelp });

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

interface Seated {
  /** Each entrant that was given, followed by its copies. */
  readonly entrants: Entrant[];
  /** Indexes into those. */
  readonly tables: number[][];
}

/** A table for each pair of indexes: the first of the pair takes one seat, and copies of the second fill the rest. */
export function seatPairs(
  given: readonly Entrant[],
  pairs: readonly (readonly [alone: number, others: number])[],
  players: number,
): Seated {
  const origins = given.flatMap((_, index) =>
    Array<number>(pairs.some(([, others]) => others === index) ? players - 1 : 1).fill(index),
  );
  const copiesOf = (index: number): number[] => [...origins.keys()].filter((copy) => origins[copy] === index);
  return {
    entrants: numberCopies(origins.map((index) => given[index])),
    tables: pairs.map(([alone, others]) => [origins.indexOf(alone), ...copiesOf(others)]),
  };
}

/** For each opponent in turn, a table for each of the `subjects`, which come first among the entrants. */
export function seatOpponents(
  subjects: Entrant | readonly Entrant[],
  opponents: readonly Entrant[],
  players: number,
): Seated {
  const repeated = copyGroups(opponents).find(({ length }) => length > 1);
  if (repeated) {
    const name = withoutCopyNumber(opponents[repeated[0]].label);
    throw new InputError(
      `--against names ${name} ${repeated.length} times, but each opponent has a table of its own. Name it once, and add --players ${Math.min(repeated.length + 1, LIMITS.players)} to fill the other seats with it.`,
    );
  }
  const first = [subjects].flat();
  const pairs = opponents.flatMap((_, opponent) => first.map((_, own) => [own, first.length + opponent] as const));
  return seatPairs([...first, ...opponents], pairs, players);
}
