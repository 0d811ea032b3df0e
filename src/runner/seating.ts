/** The players by seat. */
export type Seating = readonly number[];

function permutations(players: readonly number[]): number[][] {
  if (players.length <= 1) return [[...players]];
  return players.flatMap((first) =>
    permutations(players.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

/** Every rotation of the given order, or every order. */
export function listSeatings(seats: number, everyOrder = false): Seating[] {
  const players = [...Array(seats).keys()];
  return everyOrder ? permutations(players) : players.map((shift) => players.map((seat) => (seat + shift) % seats));
}

/** Under duplicate play a deal is played once in each seating. */
export function gamesPerDeal(duplicate: boolean, seats: number, everyOrder = false): number {
  return duplicate ? listSeatings(seats, everyOrder).length : 1;
}

interface Range {
  readonly duplicate: boolean;
  readonly firstGame: number;
  readonly firstDeal: number;
  readonly rotation?: number;
}

/** The deal of a game in a chunk, and its index among `seatings` many. */
export function locateGame(range: Range, seatings: number, game: number): { deal: number; rotation: number } {
  const { duplicate, firstGame, firstDeal } = range;
  const offset = game - firstGame;
  if (!duplicate) return { deal: firstDeal + offset, rotation: range.rotation ?? (firstDeal + offset) % seatings };
  const rotation = offset % seatings;
  return { deal: firstDeal + (offset - rotation) / seatings, rotation };
}
