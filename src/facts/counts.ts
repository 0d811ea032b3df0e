// The sums that are kept of each fact. Like all counts, they merge by adding.
import { InputError } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { formatCount } from "../io/numbers.js";

/** Summed deal by deal: the games `x` that were counted, their total `y`, and the products of the two. */
export type RatioCounts<N> = Record<"x" | "y" | "xx" | "xy" | "yy", N>;

export interface FactCounts<N> {
  /** How many of its values were of each type. */
  numbers: N;
  booleans: N;
  labels: N;
  /** How many of the numbers were negative. If none was, the mean's interval does not go below 0. */
  negatives: N;
  /** For each player, or one for the game. `y` is the fact's total, in its unit. */
  means: RatioCounts<N>[];
  /**
   * By the value as JSON, for labels and splits: the games with that value, and the share of them that was won.
   * The first entry is for all players together, and one for each player follows.
   */
  values: Record<string, RatioCounts<N>[]>;
}

export function tooManyValues(name: string): InputError {
  return new InputError(
    `the fact ${name} has more distinct values than the limit of ${formatCount(LIMITS.factValues)}. ` +
      "Group its values into ranges or kinds, in a file of facts.",
  );
}

/** Refuses a fact by its merged counts, so that the outcome does not depend on how games were divided into chunks. */
export function checkFactCounts(facts: Readonly<Record<string, FactCounts<bigint>>>): void {
  for (const [name, { numbers, booleans, labels, values }] of Object.entries(facts)) {
    if (Object.keys(values).length > LIMITS.factValues) throw tooManyValues(name);
    if (labels > 0n && numbers + booleans > 0n) {
      throw new InputError(
        `the fact ${name} gives text in some games and numbers or booleans in others. Make it give one kind, as with String(value).`,
      );
    }
  }
}
