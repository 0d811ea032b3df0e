import type { Failure } from "../../bots/entrant.js";
import type { Loaded, RemoteBot } from "../../bots/seated-bot.js";
import type { Move } from "../../core/index.js";
import type { Seating } from "../seating.js";
import type { Table } from "./table.js";

/** A file that plays in a worker of its own. Unlike a program it has a copy of the game, and can fail in `create`. */
export interface Isolated extends RemoteBot {
  /** Comes before each game. `moves` grows as the game is played. */
  follow(moves: readonly Move[], deal: number, rotation: number): void;
  /** Waits until its `create` or its `end` has run. */
  catchUp(): Promise<Failure | undefined>;
}

/** By player. */
export const isolatedAmong = (loaded: readonly Loaded[]): (Isolated | undefined)[] =>
  loaded.map((code) => ("remote" in code && "follow" in code.remote ? (code.remote as Isolated) : undefined));

/** Charges the first seat that has failed, as a table of bots in this thread would have. */
export async function catchUpWith(
  bots: readonly (Isolated | undefined)[],
  table: Table,
  seating: Seating,
): Promise<void> {
  const failures = await Promise.all(seating.map((player) => bots[player]?.catchUp()));
  for (const [seat, failure] of failures.entries()) if (failure) table.blameLate(seat, failure);
}
