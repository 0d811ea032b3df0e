// A game with all its cards and moves, and the line of text that stores it.
import type { Failure } from "../../bots/entrant.js";
import {
  type Card,
  type Chance,
  type EngineMove,
  keptWin,
  NO_SEAT,
  type Position,
  parseCard,
  parseMove,
  type Referee,
  type Rules,
} from "../../core/index.js";
import type { Plain } from "../../io/plain.js";
import { endLine, sealedLine } from "./sealed-file.js";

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
  /** Where the others play on, a game that was cut short may have one too. */
  readonly winner: number | null;
  readonly turns: number;
  readonly score: number;
}

/** With its rules, all that it takes to play a game again: no seed, generator or strategy. */
export interface GameRecord extends GameDetails, GameResult, Chance {
  readonly moves: readonly EngineMove[];
}

export function gameResult(referee: Referee, fault?: RecordedFault): GameResult {
  const { isOver, winner, turns, score } = referee;
  if (winner !== NO_SEAT && !fault) return { outcome: "win", winner, turns, score };
  const outcome = fault ? "fault" : isOver ? "unfinished" : "abandoned";
  const kept = keptWin(referee, fault ? [fault.seat] : []);
  return { outcome, winner: kept === NO_SEAT ? null : kept, turns, score };
}

/** `moves` are those that were applied to `referee`. A game that is neither over nor faulted is stored as abandoned. */
export function recordGame(referee: Referee, moves: readonly EngineMove[], details: GameDetails): GameRecord {
  const { game, deal, players, position, fault, notes } = details;
  return {
    game,
    deal,
    players,
    ...gameResult(referee, fault),
    fault,
    position,
    ...referee.chance,
    moves: [...moves],
    notes,
  };
}

/** How a stored game begins, with the names by seat. */
export type NamedStart = Pick<GameRecord, "players" | "position" | "first" | "cards">;

/** It opens a record file, and comes again whenever the rules change. */
export function rulesLine(rules: Rules): string {
  return sealedLine("rules", { rules });
}

export function gameLine(record: GameRecord): string {
  return sealedLine("game", { ...record, cards: record.cards.join(" "), moves: record.moves.map(String) });
}

/** A whole record file. */
export function recordText(rules: Rules, records: readonly GameRecord[]): string {
  return rulesLine(rules) + records.map((record) => gameLine(record)).join("") + endLine(records.length);
}

/** A position as JSON has it, with each card as its text. */
export type StoredPosition = Plain<Position>;

export function parsePosition({ hands, top, discards, pile, ...rest }: StoredPosition, rules: Rules): Position {
  const cards = (texts: readonly string[]): Card[] => texts.map((text) => parseCard(text, rules));
  return { ...rest, hands: hands.map(cards), top: parseCard(top, rules), discards: cards(discards), pile: cards(pile) };
}

/** A record as the library gives it, with its cards and moves as text, made playable again. */
export function parseRecord(stored: Plain<GameRecord>, rules: Rules): GameRecord {
  const { game, players, first, cards, unnoticed, deal, outcome, winner, turns, score, fault, position, moves, notes } =
    stored;
  return {
    ...{ game, players, first, cards: cards.map((card) => parseCard(card, rules)) },
    ...(unnoticed && { unnoticed }),
    ...{ deal, outcome, winner, turns, score },
    ...(fault && { fault }),
    ...(position && { position: parsePosition(position, rules) }),
    moves: moves.map((move) => parseMove(move, rules)),
    ...(notes && { notes }),
  };
}

export const splitCards = (text: string): string[] => text.match(/\S+/g) ?? [];

/** Reads a line that we have just written. It needs no checks, so a worker need not load the schema library. */
export function parseGameLine(line: string, rules: Rules): GameRecord {
  const stored = JSON.parse(line);
  return parseRecord({ ...stored, cards: splitCards(stored.cards) }, rules);
}
