// Decides when an entrant forfeits its remaining games. Faults count in game order, so workers make no difference.
import type { Failure } from "../bots/entrant.js";

export interface Fault extends Failure {
  readonly game: number;
  /** The index of the one at fault among the table's players. */
  readonly player: number;
  /** The number of the decision at which it happened, from 1. It is 0 before the first decision. */
  readonly step: number;
  /** The game was not played, because of earlier faults. */
  readonly isForfeit: boolean;
}

/** A stall is a time-out or running out of memory. A restart is a program that died or printed rubbish. */
const PATIENCE = { stallsInRow: 3, stalls: 10, restartsInRow: 20 } as const;

export interface Strikes {
  readonly stalls: number;
  /** How many games in a row, up to `lastGame`, have cost a stall or a restart. */
  readonly streak: number;
  readonly lastGame: number;
  /** Why it forfeits every game after `lastGame`. */
  readonly out?: Failure;
}

export const CLEAN: Strikes = { stalls: 0, streak: 0, lastGame: -1 };

export function putOut(strikes: Strikes, { kind, message }: Failure, reason: string): Strikes {
  return { ...strikes, out: { kind, message: `${reason}: ${message}`, severity: "none" } };
}

export function charge(before: Strikes, fault: Fault): Strikes {
  if (before.out || fault.severity === "none") return before;
  const isStall = fault.severity === "stall";
  const stalls = before.stalls + Number(isStall);
  const streak = fault.game === before.lastGame + 1 ? before.streak + 1 : 1;
  const after = { stalls, streak, lastGame: fault.game };
  if (fault.severity === "load") return putOut(after, fault, "it cannot load");
  if (streak >= (isStall ? PATIENCE.stallsInRow : PATIENCE.restartsInRow)) {
    return putOut(after, fault, `it failed ${streak} games in a row`);
  }
  return stalls >= PATIENCE.stalls ? putOut(after, fault, `it stalled ${stalls} times`) : after;
}

/** Each player's strikes after these faults. */
export function chargeAll(before: readonly Strikes[], faults: readonly Fault[]): Strikes[] {
  const after = [...before];
  for (const fault of faults) after[fault.player] = charge(after[fault.player], fault);
  return after;
}

/** How many of the games from `firstGame` up to `endGame` it forfeits. */
export function forfeitsDue({ out, lastGame }: Strikes, firstGame: number, endGame: number): number {
  return out ? endGame - Math.max(firstGame, lastGame + 1) : 0;
}
