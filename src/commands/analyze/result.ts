// What `analyze` gives. A loss is in chance of winning, and is negative where the player's own move was the better.
import type { Rules } from "../../core/index.js";
import type { Estimate, Interval } from "../../stats/intervals.js";
import type { MistakeKind } from "./kinds.js";

export interface JudgedMove {
  readonly game: number;
  /** The move's number in the game, from 1. */
  readonly step: number;
  readonly strategy: string;
  /** As the player saw it. */
  readonly table: readonly string[];
  readonly played: string;
  /** The move of the judge, or of the strategy given as `versus`. */
  readonly better: string;
  /** Null if the two moves are the same. */
  readonly kind: MistakeKind | null;
  readonly loss: number;
  readonly ci: Interval;
  /** Whether the whole interval lies above 0. */
  readonly isMistake: boolean;
  /** Of winning, after the move that was played. */
  readonly chance: Estimate;
  /** What the two strategies noted. */
  readonly notes: readonly string[];
  readonly betterNotes: readonly string[];
  /** The command that shows the game. */
  readonly replay: string;
}

/** A player's moves, held against those of one other strategy. */
export interface Comparison {
  /** The decisions in which the two differ, and their share of all. */
  readonly differences: number;
  readonly differenceRate: Estimate | null;
  readonly lossPerGame: Estimate;
  /** Costliest first. Their losses are for a game, and add up to `lossPerGame`. */
  readonly kinds: readonly { kind: MistakeKind; count: number; loss: number; ci: Interval }[];
  readonly worst: readonly JudgedMove[];
}

export interface PlayerAnalysis extends Comparison {
  readonly strategy: string;
  /** The title of the rules. A strategy has an entry for each rule set. */
  readonly rules: string;
  readonly games: number;
  readonly deals: number;
  /** The times that it had a choice of moves, or UNO to call. */
  readonly decisions: number;
  /** `best` are the positions in which the player's own move gains most. */
  readonly versus?: Comparison & { readonly strategy: string; readonly best: readonly JudgedMove[] };
}

export interface AnalyzeResult {
  readonly format: 1;
  readonly kind: "analyze";
  readonly version: string;
  readonly command: string;
  readonly seed: string;
  /** It was interrupted, so there may be fewer games, and no worst decisions. */
  readonly partial: boolean;
  readonly rules: readonly Rules[];
  readonly judge: string;
  readonly playout: string;
  /** The players for whom `playout` stood in, when they were opponents in imagined games. */
  readonly standIns: readonly string[];
  readonly games: number;
  /** Of those, the games that nobody won. */
  readonly unfinished: number;
  /** Of those, the games that a fault ended or the players left. */
  readonly cutShort: number;
  /** Besides those, games without a move. */
  readonly unplayed: number;
  /** Least loss first. */
  readonly players: readonly PlayerAnalysis[];
  /** With the option `game`: each move of the analysed players, forced ones too. */
  readonly moves?: readonly JudgedMove[];
}
