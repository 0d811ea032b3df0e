// What is asked about each game, as plain data that can cross to a thread, a file or another machine.

import type { Code } from "../bots/entrant.js";
import { isInPackage } from "../bots/files/specifiers.js";

/** A number, a yes or no, or a label. It is null where the game has no such value. */
export type FactValue = number | boolean | string | null;

export const FACT_OWNERS = ["game", "player"] as const;

export interface FactSpec {
  readonly name: string;
  /** Whether it has one value in a game, or one for each player. */
  readonly of: (typeof FACT_OWNERS)[number];
  /** Whether win rates are split by it. */
  readonly splits: boolean;
  /** Whether it is a user's fact that is given only the deal. */
  readonly isOfDeal?: boolean;
  /** Undefined for a built-in fact. */
  readonly file?: Code;
}

/** Whether they have the same code, packages and data. A stored fact may have no hashes of its packages. */
export function isSameVersion(one: FactSpec, other: FactSpec | undefined): boolean {
  const inputs = [one, other].map((fact) => Object.entries(fact?.file?.inputs ?? {}));
  const hasPackages = inputs.every((entries) => entries.some(([path]) => isInPackage(path)));
  const [first, second] = inputs.map((entries) =>
    entries.flatMap(([path, hash]) => (hasPackages || !isInPackage(path) ? hash : [])).join(),
  );
  return one.file?.hash === other?.file?.hash && first === second;
}

/** Users' numbers are kept in millionths, because sums of whole numbers do not depend on the order of adding. */
export const factUnit = ({ file }: FactSpec): number => (file ? 1e6 : 1);

/** A fact's columns in games.csv. A player's fact has one for each seat. */
export function factColumns({ name, of }: Pick<FactSpec, "name" | "of">, seats: number): string[] {
  return of === "game" ? [name] : Array.from({ length: seats }, (_, seat) => `${name}_${seat}`);
}
