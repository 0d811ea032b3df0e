// What a user's facts are given, and what their file exports.
import { type Card, type GameEvent, NO_SEAT, type Rules } from "../../core/index.js";
import type { GameScan } from "./scan.js";

/** A game that has ended, with every hidden card. Lists by player are in the order of the seats. */
export interface PlayedGame {
  readonly rules: Rules;
  /** The strategies' names. */
  readonly players: readonly string[];
  /** The seat that won, or null for an unfinished game. */
  readonly winner: number | null;
  /** The seat that was to go first, and the one that did once the opening card had acted. */
  readonly firstSeat: number;
  readonly starter: number;
  readonly turns: number;
  readonly score: number;
  /** The hands as they were dealt, and as they were at the end. */
  readonly openingHands: readonly (readonly Card[])[];
  readonly hands: readonly (readonly Card[])[];
  readonly events: readonly GameEvent[];
}

type Answer = number | boolean | string | null | undefined;

/** The default export of a file of facts. Each key is a fact's name. Null or undefined means that it has no value. */
export interface Facts {
  readonly game?: Readonly<Record<string, (game: PlayedGame) => Answer>>;
  readonly player?: Readonly<Record<string, (game: PlayedGame, seat: number) => Answer>>;
}

/** Each list is a new copy, so that one fact cannot change what the next one reads. */
export function playedGame(scan: GameScan, players: readonly string[]): PlayedGame {
  const { referee } = scan;
  const { rules, winner, firstSeat, starter, turns, score } = referee;
  let events: readonly GameEvent[] | undefined;
  return Object.freeze({
    rules,
    winner: winner === NO_SEAT ? null : winner,
    firstSeat,
    starter,
    turns,
    score,
    get players() {
      return [...players];
    },
    get openingHands() {
      return players.map((_, seat) => scan.dealtTo(seat));
    },
    get hands() {
      return referee.hands;
    },
    get events() {
      events ??= referee.history("all").map((event) => Object.freeze(event));
      return [...events];
    },
  });
}
