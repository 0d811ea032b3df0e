// When an entrant is put out. Faults are charged in game order, so the outcome does not depend on the workers.
import type { Failure } from "../bots/entrant.js";

export interface Fault extends Failure {
  readonly game: number;
  /** The index of the one at fault among the table's players. */
  readonly player: number;
  /** The decision at which it came, from 1; 0 before the first. */
  readonly step: number;
  /** The game was not played, because of earlier faults. */
  readonly isForfeit: boolean;
}

/** A stall is a time-out or running out of memory. A restart is a program that died or printed rubbish. */
const PATIENCE = { stallsInRow: 3, stalls: 10, restartsInRow: 20 } as const;

export interface Conduct {
  readonly stalls: number;
  /** How many games in a row, up to `lastGame`, have cost a stall or a restart. */
  readonly streak: number;
  readonly lastGame: number;
  /** Why it forfeits every game after `lastGame`. */
  readonly out?: Failure;
}

export const CLEAN: Conduct = { stalls: 0, streak: 0, lastGame: -1 };

export function putOut(conduct: Conduct, { kind, message }: Failure, reason: string): Conduct {
  return { ...conduct, out: { kind, message: `${reason}: ${message}`, toll: "none" } };
}

export function charge(before: Conduct, fault: Fault): Conduct {
  if (before.out || fault.toll === "none") return before;
  const isStall = fault.toll === "stall";
  const stalls = before.stalls + Number(isStall);
  const streak = fault.game === before.lastGame + 1 ? before.streak + 1 : 1;
  const after = { stalls, streak, lastGame: fault.game };
  if (fault.toll === "load") return putOut(after, fault, "it cannot load");
  if (streak >= (isStall ? PATIENCE.stallsInRow : PATIENCE.restartsInRow)) {
    return putOut(after, fault, `it failed ${streak} games in a row`);
  }
  return stalls >= PATIENCE.stalls ? putOut(after, fault, `it stalled ${stalls} times`) : after;
}

/** Each player's conduct after these faults. */
export function chargeAll(before: readonly Conduct[], faults: readonly Fault[]): Conduct[] {
  const after = [...before];
  for (const fault of faults) after[fault.player] = charge(after[fault.player], fault);
  return after;
}

/** How many of the games from `firstGame` up to `endGame` it forfeits. */
export function forfeitsDue({ out, lastGame }: Conduct, firstGame: number, endGame: number): number {
  return out ? endGame - Math.max(firstGame, lastGame + 1) : 0;
}
