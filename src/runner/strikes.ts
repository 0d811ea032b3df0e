// Decides when an entrant forfeits its remaining games. Faults count in game order, so workers make no difference.
import type { z } from "zod";
import type { Failure } from "../bots/entrant.js";
import type { faultSchema, strikesSchema } from "./schemas.js";

export type Fault = z.infer<typeof faultSchema>;
export type Strikes = z.infer<typeof strikesSchema>;

/** A stall is a time-out or running out of memory. A restart is a program that died or printed rubbish. */
const PATIENCE = { stallsInRow: 3, stalls: 10, restartsInRow: 20 } as const;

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

export const seatsAtFault = (faults: readonly Fault[], seating: readonly number[]): number[] =>
  faults.map(({ player }) => seating.indexOf(player));
