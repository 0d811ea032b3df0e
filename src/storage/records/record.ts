import { createHash } from "node:crypto";
import type { Failure } from "../../bots/entrant.js";
import { CARDS, type Card } from "../../core/cards/cards.js";
import { apply } from "../../core/game/apply.js";
import { viewFrom } from "../../core/game/game.js";
import { legalMoves } from "../../core/game/legal.js";
import { cardIn, Logged, seatIn, typeIn } from "../../core/game/log.js";
import { type EngineMove, NO_SEAT } from "../../core/game/move.js";
import { deal, layTable, type Position } from "../../core/game/setup.js";
import { GameState, Phase } from "../../core/game/state.js";
import { snapshotOf } from "../../core/game/view.js";
import { Stream } from "../../core/random/stream.js";
import type { Rules } from "../../core/rules/rule-sets.js";

export const RECORD_FORMAT = 1;
export const OUTCOMES = ["win", "unfinished", "fault", "abandoned"] as const;

export interface RecordedFault {
  readonly seat: number;
  readonly kind: Failure["kind"];
  readonly message: string;
}

/** What a state does not know about its own game. */
export interface GameDetails {
  readonly game: number;
  readonly deal: number;
  /** Names by seat. */
  readonly players: readonly string[];
  /** For a game laid by hand, and not dealt. */
  readonly position?: Position;
  readonly fault?: RecordedFault;
}

export interface GameResult {
  readonly outcome: (typeof OUTCOMES)[number];
  /** The seat that went out. */
  readonly winner: number | null;
  readonly turns: number;
  readonly score: number;
}

/** With its rules, all that it takes to play a game again: no seed, generator or strategy. */
export interface GameRecord extends GameDetails, GameResult {
  /** The seat that chance put first, before an opening card took effect. */
  readonly first: number;
  /** Every card that came off the pile, in order. */
  readonly cards: readonly Card[];
  readonly moves: readonly EngineMove[];
}

const DRAWN_IN_PLAY = (1 << Logged.draw) | (1 << Logged.penalty);
const DRAWN_IN_SETUP = (1 << Logged.cut) | (1 << Logged.deal) | (1 << Logged.turnUp);

/** All of the game's chance so far. A table that was laid by hand took none to set up. */
export function chanceOf({ log }: GameState, wasLaid: boolean): Pick<GameRecord, "first" | "cards"> {
  const drawnTypes = wasLaid ? DRAWN_IN_PLAY : DRAWN_IN_PLAY | DRAWN_IN_SETUP;
  const cards: Card[] = [];
  let first = 0;
  for (let index = 0; index < log.length; index++) {
    const entry = log.entries[index];
    if (typeIn(entry) === Logged.first) first = seatIn(entry);
    if ((drawnTypes >> typeIn(entry)) & 1) cards.push(CARDS[cardIn(entry)]);
  }
  return { first, cards };
}

export function resultOf({ phase, winner, turns, score }: GameState, fault?: RecordedFault): GameResult {
  if (winner !== NO_SEAT) return { outcome: "win", winner, turns, score };
  const outcome = fault ? "fault" : phase === Phase.over ? "unfinished" : "abandoned";
  return { outcome, winner: null, turns, score };
}

/** `moves` are those that were applied to `state`. A game that is neither over nor faulted is stored as abandoned. */
export function recordOf(state: GameState, moves: readonly EngineMove[], details: GameDetails): GameRecord {
  const { game, deal, players, position, fault } = details;
  const chance = chanceOf(state, position !== undefined);
  return { game, deal, players, ...resultOf(state, fault), fault, position, ...chance, moves: [...moves] };
}

export type Start = Pick<GameRecord, "players" | "position" | "first" | "cards">;

/** The table before the first move, with `cards` stacked on the pile. Past them, the same cards come every time. */
export function startOf(rules: Rules, { players, position, first, cards }: Start): GameState {
  const state = new GameState(rules, players.length, new Stream().restart([1, 2, 3, 4], 0, 0));
  if (position) layTable(state, position);
  state.pile.stack(cards.map(({ id }) => id));
  if (!position) deal(state, first);
  return state;
}

/** Each decision as its seat saw it. `events` are those that the seat has not been told of before. */
function traceOf(rules: Rules, record: GameRecord): object[] {
  const state = startOf(rules, record);
  const views = record.players.map((_, seat) => viewFrom({ state, seat }));
  const told = views.map(() => 0);
  return record.moves.map((move) => {
    const seat = state.current;
    const events = views[seat].historyFrom(told[seat]);
    told[seat] += events.length;
    const decision = { seat, view: snapshotOf(views[seat]), events, legal: legalMoves(state), move };
    apply(state, move);
    return decision;
  });
}

/** It tells an edited line from a changed engine. It is no defence against someone who means to forge one. */
export function checksumOf(json: string): string {
  return createHash("sha256").update(json).digest("hex").slice(0, 8);
}

/** One line of a record file, with its line break. */
export function sealedLine(type: string, fields: object): string {
  const json = JSON.stringify({ format: RECORD_FORMAT, type, ...fields });
  return `${json.slice(0, -1)},"checksum":"${checksumOf(json)}"}\n`;
}

/** It opens a record file, and comes again whenever the rules change. */
export function rulesLine(rules: Rules): string {
  return sealedLine("rules", { rules });
}

/** It closes a record file, so that one cut short between two lines is noticed. */
export function endLine(games: number): string {
  return sealedLine("end", { games });
}

export function gameLine(record: GameRecord, extra: object = {}): string {
  return sealedLine("game", { ...record, cards: record.cards.join(" "), moves: record.moves.map(String), ...extra });
}

/** A whole record file. */
export function recordText(rules: Rules, records: readonly GameRecord[]): string {
  return rulesLine(rules) + records.map((record) => gameLine(record)).join("") + endLine(records.length);
}

/** A game's line with every decision's view and legal moves, worked out by playing the record again. */
export function tracedGameLine(rules: Rules, record: GameRecord): string {
  return gameLine(record, { trace: traceOf(rules, record) });
}
