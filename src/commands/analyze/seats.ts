// One player's part in one game.
import { type EngineMove, type Referee, reportsPlaces } from "../../core/index.js";
import { groupBy } from "../../io/lists.js";
import { gameLine } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { plainForm } from "./judging/opinion.js";
import type { PickedGame } from "./pick-games.js";

export interface Seat {
  readonly game: PickedGame;
  readonly seat: number;
}

export interface OwnMove extends Seat {
  /** The move's number in the game, from 1. */
  readonly step: number;
  /** In the one form in which it can be compared. */
  readonly played: EngineMove;
  /** There was nothing to choose and no UNO to call, or the win was already settled. */
  readonly isForced: boolean;
}

export const seatsIn = (game: PickedGame): Seat[] => game.record.players.map((_, seat) => ({ game, seat }));
export const playerIn = ({ game, seat }: Seat): string => game.record.players[seat];

/** Each move comes with the game as it stood before it, which holds only until the next is asked for. */
export function* ownMoves({ game, seat }: Seat): Generator<[OwnMove, Referee]> {
  const { rules, record } = game;
  const before = stepThrough(rules, record);
  for (const [index, move] of record.moves.entries()) {
    const referee = before(index + 1);
    if (referee.turn !== seat) continue;
    const hasChoice = referee.legalMoves().length > 1 || referee.view(seat).needsUno(move);
    const isForced = !hasChoice || (reportsPlaces(rules) && referee.places.includes(1));
    yield [{ game, seat, step: index + 1, played: plainForm(referee, move), isForced }, referee];
  }
}

export function* ownDecisions(seats: readonly Seat[]): Generator<[OwnMove, Referee]> {
  for (const seat of seats) for (const found of ownMoves(seat)) if (!found[0].isForced) yield found;
}

/** The game as a worker is told of it. */
export const aboutGame = ({ rules, record }: PickedGame, seed: string) => ({
  rules,
  game: gameLine({ ...record, notes: undefined }),
  seed,
});

/** Games of one deal are not independent, so intervals count deals. */
export function byDeal<Item extends Pick<Seat, "game">>(items: readonly Item[]): Item[][] {
  return groupBy(items, ({ game: { record } }) => JSON.stringify([record.deal, record.players.toSorted()]));
}
