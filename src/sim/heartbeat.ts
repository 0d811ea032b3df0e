// What a thread is doing, in memory that its watchdog shares. Saying so costs one store a move.

/** `game` counts from the chunk's first. `beat` is a step and a seat, or while loading, a player. */
export const Slot = { game: 0, beat: 1 } as const;
export const LOADING = -1;
/** The beat while no strategy's code runs. */
export const NOBODY = -1;

/** The step at which players are told that the game is over. No game has so many decisions. */
export const ENDING = 2 ** 26;

/** In place of a seat while a user's fact runs. The step is then the fact's index. */
export const FACT_SEAT = 15;

export type Heartbeat = Int32Array;

export function newHeartbeat(): Heartbeat {
  return new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)).fill(NOBODY);
}

export const beatOf = (step: number, seat: number): number => (step << 4) | seat;

export interface Reading {
  readonly game: number;
  readonly step: number;
  readonly seat: number;
}

export function readHeartbeat(heartbeat: Heartbeat): Reading | undefined {
  const beat = Atomics.load(heartbeat, Slot.beat);
  return beat === NOBODY ? undefined : { game: Atomics.load(heartbeat, Slot.game), step: beat >> 4, seat: beat & 15 };
}
