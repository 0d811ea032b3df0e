// What a thread is doing, kept in memory that it shares with its watchdog. It costs one write for each move.

export const Slot = {
  /** Counted from the chunk's first game, or `LOADING`. */
  game: 0,
  /** A step and a seat, or while loading, a player. */
  beat: 1,
  /** Which of the thread's tasks those two are about. */
  task: 2,
  /** It changes for as long as the thread's event loop turns. */
  pulse: 3,
  /** 1 once a `choose` has returned a promise. From then on a bot's code may run at any time. */
  hasPromises: 4,
} as const;
export const LOADING = -1;
/** The beat while no strategy's code runs. */
export const NOBODY = -1;

/** The step at which players are told that the game is over. No game has so many decisions. */
export const ENDING = 2 ** 26;

/** In place of a seat while a user's fact runs. The step is then the fact's index. */
export const FACT_SEAT = 15;

export type Heartbeat = Int32Array;

export function newHeartbeat(): Heartbeat {
  return new Int32Array(new SharedArrayBuffer(Object.keys(Slot).length * Int32Array.BYTES_PER_ELEMENT)).fill(NOBODY);
}

export const packBeat = (step: number, seat: number): number => (step << 4) | seat;

/** `who` is a player, or `FACT_SEAT`. Each `index` has the whole time limit. */
export function markLoading(heartbeat: Heartbeat, who: number, index = 0): void {
  heartbeat[Slot.game] = LOADING;
  heartbeat[Slot.beat] = packBeat(index, who);
}

export interface Reading {
  readonly task: number;
  readonly game: number;
  readonly step: number;
  readonly seat: number;
}

export function readHeartbeat(heartbeat: Heartbeat): Reading | undefined {
  const beat = Atomics.load(heartbeat, Slot.beat);
  if (beat === NOBODY) return undefined;
  const [task, game] = [Atomics.load(heartbeat, Slot.task), Atomics.load(heartbeat, Slot.game)];
  return { task, game, step: beat >> 4, seat: beat & 15 };
}
