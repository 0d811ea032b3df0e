/** Everything that can happen at the table, hidden cards included. history.ts decides what a seat is told. */
export const Logged = {
  cut: 0,
  first: 1,
  deal: 2,
  turnUp: 3,
  redeal: 4,
  play: 5,
  draw: 6,
  penalty: 7,
  emptyDraw: 8,
  uno: 9,
  missedUno: 10,
  reshuffle: 11,
  skipped: 12,
  color: 13,
  challenge: 14,
  accept: 15,
  swap: 16,
  rotate: 17,
} as const;

/** One integer per event, which is cheap enough to keep in every game, read or not. */
export class Log {
  /** Only the first `length` entries count. */
  readonly entries: number[] = [];
  length = 0;

  /**
   * `color` is the one in force after the event. `detail` is the top card for a draw, the other seat for a play,
   * a challenge or a swap, and 1 for a rotation towards higher seats. A challenge's `card` is 1 for a bluff.
   */
  add(type: number, seat: number, card: number, color: number, detail: number): void {
    this.entries[this.length++] = type | (seat << 5) | (card << 9) | (color << 15) | (detail << 18);
  }

  note(type: number, seat: number): void {
    this.add(type, seat, 0, 0, 0);
  }
}

/** The `detail` of a play that hits no one. */
export const NO_DETAIL = 63;

export const typeIn = (entry: number): number => entry & 31;
export const seatIn = (entry: number): number => (entry >> 5) & 15;
export const cardIn = (entry: number): number => (entry >> 9) & 63;
export const colorIn = (entry: number): number => (entry >> 15) & 7;
export const detailIn = (entry: number): number => entry >> 18;
