import { createHash } from "node:crypto";
import type { Failure } from "../../bots/entrant.js";
import { type Chance, type EngineMove, NO_SEAT, type Position, type Referee, type Rules } from "../../core/index.js";

export const RECORD_FORMAT = 1;
export const OUTCOMES = ["win", "unfinished", "fault", "abandoned"] as const;

export interface RecordedFault {
  readonly seat: number;
  readonly kind: Failure["kind"];
  readonly message: string;
}

/** What a player wrote with `note`, while it chose the move of this index in `moves`. */
export interface Note {
  readonly move: number;
  readonly seat: number;
  readonly text: string;
}

/** What a record holds besides the game's own state. */
export interface GameDetails {
  readonly game: number;
  readonly deal: number;
  /** Names by seat. */
  readonly players: readonly string[];
  /** For a game laid by hand, and not dealt. */
  readonly position?: Position;
  readonly fault?: RecordedFault;
  readonly notes?: readonly Note[];
}

export interface GameResult {
  readonly outcome: (typeof OUTCOMES)[number];
  /** The seat that went out. */
  readonly winner: number | null;
  readonly turns: number;
  readonly score: number;
}

/** With its rules, all that it takes to play a game again: no seed, generator or strategy. */
export interface GameRecord extends GameDetails, GameResult, Chance {
  readonly moves: readonly EngineMove[];
}

export function resultOf({ isOver, winner, turns, score }: Referee, fault?: RecordedFault): GameResult {
  if (winner !== NO_SEAT && !fault) return { outcome: "win", winner, turns, score };
  const outcome = fault ? "fault" : isOver ? "unfinished" : "abandoned";
  return { outcome, winner: null, turns, score };
}

/** `moves` are those that were applied to `state`. A game that is neither over nor faulted is stored as abandoned. */
export function recordOf(referee: Referee, moves: readonly EngineMove[], details: GameDetails): GameRecord {
  const { game, deal, players, position, fault, notes } = details;
  return {
    game,
    deal,
    players,
    ...resultOf(referee, fault),
    fault,
    position,
    ...referee.chance,
    moves: [...moves],
    notes,
  };
}

/** How a stored game begins, with the names by seat. */
export type NamedStart = Pick<GameRecord, "players" | "position" | "first" | "cards">;

/**
 * The checksum distinguishes an edited line from a changed engine. It does not stop deliberate forgery.
 * @internal It is left out of the declarations, which must not need Node's types.
 */
export function checksumOf(json: string, hashSoFar = createHash("sha256")): string {
  return hashSoFar.update(json).digest("hex").slice(0, 8);
}

/** How a line ends. */
export const sealOf = (checksum: string): string => `,"checksum":"${checksum}"}`;

/** One line of a record file, with its line break. */
export function sealedLine(type: string, fields: object): string {
  const json = JSON.stringify({ format: RECORD_FORMAT, type, ...fields });
  return `${json.slice(0, -1)}${sealOf(checksumOf(json))}\n`;
}

/** It opens a record file, and comes again whenever the rules change. */
export function rulesLine(rules: Rules): string {
  return sealedLine("rules", { rules });
}

/** It closes a record file, so that one cut short between two lines is noticed. */
export function endLine(games: number): string {
  return sealedLine("end", { games });
}

export function gameLine(record: GameRecord): string {
  return sealedLine("game", { ...record, cards: record.cards.join(" "), moves: record.moves.map(String) });
}

/** A whole record file. */
export function recordText(rules: Rules, records: readonly GameRecord[]): string {
  return rulesLine(rules) + records.map((record) => gameLine(record)).join("") + endLine(records.length);
}
