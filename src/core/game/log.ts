import { doubled, newIntegers } from "../cards/integers.js";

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
  shuffleHands: 18,
  dealBack: 19,
  discardColor: 20,
  discard: 21,
  handEnd: 22,
  jump: 23,
  more: 24,
  out: 25,
  knockedOut: 26,
  show: 27,
} as const;

/** How one hand of a match ended, with every seat's total after it. */
export interface HandResult {
  readonly winner: number;
  readonly score: number;
  readonly scores: readonly number[];
}

const FIRST_CAPACITY = 128;

/** One integer per event, which is cheap enough to keep in every game, read or not. It covers a whole match. */
export class Log {
  /** Only the first `length` entries count. */
  entries = newIntegers(FIRST_CAPACITY);
  length = 0;
  /** Where the hand in play begins. */
  handStart = 0;
  private results: HandResult[] = [];

  get last(): number {
    return this.entries[this.length - 1];
  }

  /**
   * `color` is the one in force after the event. `detail` is the top card for a draw, the other seat for a play, a swap
   * or a shown card, the place of a seat that leaves, `rotation` for a rotation, and 1 for a missed call that nobody
   * noticed. A challenge has the card and colour that the W+4 was played on, and as its `detail` the W+4's player, plus
   * `BLUFF` if it was one.
   */
  add(type: number, seat: number, card: number, color: number, detail: number): void {
    if (this.length === this.entries.length) this.grow();
    this.entries[this.length++] = type | (seat << 5) | (card << 9) | (color << 16) | (detail << 19);
  }

  grow(): void {
    this.entries = doubled(this.entries);
  }

  note(type: number, seat: number): void {
    this.add(type, seat, 0, 0, 0);
  }

  endHand(result: HandResult): void {
    this.add(Logged.handEnd, 0, 0, 0, this.results.length);
    this.results.push(result);
  }

  get lastResult(): HandResult | undefined {
    return this.results.length === 0 ? undefined : this.results.at(-1);
  }

  resultIn(entry: number): HandResult {
    return this.results[detailIn(entry)];
  }

  clear(): void {
    this.length = 0;
    this.handStart = 0;
    if (this.results.length > 0) this.results = [];
  }

  copyFrom(other: Log): void {
    this.entries = newIntegers(other.entries.length);
    this.entries.set(other.entries);
    this.length = other.length;
    this.handStart = other.handStart;
    this.results = [...other.results];
  }
}

/** The `detail` of a play that hits no one. */
export const NO_DETAIL = 127;
export const BLUFF = 16;

export const typeIn = (entry: number): number => entry & 31;
export const seatIn = (entry: number): number => (entry >> 5) & 15;
export const cardIn = (entry: number): number => (entry >> 9) & 127;
export const colorIn = (entry: number): number => (entry >> 16) & 7;
export const detailIn = (entry: number): number => entry >> 19;

/** The `detail` of a rotation: its direction, and the seats that it passes over. */
export const rotation = (direction: 1 | -1, gone: number): number => (direction === 1 ? 1 : 0) | (gone << 1);
export const directionIn = (entry: number): 1 | -1 => ((detailIn(entry) & 1) === 1 ? 1 : -1);

/** Moves whole hands as a swap's or a rotation's entry says. */
export function exchangeHands<Hand>(hands: Hand[], entry: number): void {
  const [seat, detail] = [seatIn(entry), detailIn(entry)];
  const swapWith = (other: number): void => {
    [hands[seat], hands[other]] = [hands[other], hands[seat]];
  };
  if (typeIn(entry) === Logged.swap) {
    swapWith(detail);
    return;
  }
  // Swapping with each of the others in turn moves every hand on by one.
  for (let chairs = 1; chairs < hands.length; chairs++) {
    const other = (seat + chairs * directionIn(entry) + hands.length) % hands.length;
    if (((detail >> (other + 1)) & 1) === 0) swapWith(other);
  }
}

const TAKEN = (1 << Logged.deal) | (1 << Logged.draw) | (1 << Logged.penalty) | (1 << Logged.dealBack);
const EMPTYING = (1 << Logged.redeal) | (1 << Logged.shuffleHands) | (1 << Logged.handEnd);

export function removeOne(cards: number[], card: number): void {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
}

/** The hands, by seat, just before an entry. */
export function handsInLog({ entries, handStart }: Log, players: number, end: number): number[][] {
  const hands = Array.from({ length: players }, (): number[] => []);
  for (let index = end < handStart ? 0 : handStart; index < end; index++) {
    const entry = entries[index];
    const type = typeIn(entry);
    if ((TAKEN >> type) & 1) hands[seatIn(entry)].push(cardIn(entry));
    else if (type === Logged.play || type === Logged.discard) removeOne(hands[seatIn(entry)], cardIn(entry));
    else if (type === Logged.swap || type === Logged.rotate) exchangeHands(hands, entry);
    else if ((EMPTYING >> type) & 1) for (const hand of hands) hand.length = 0;
  }
  return hands;
}
