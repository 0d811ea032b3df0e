// Another program's game, whether it came from a log, an adapter or a console.
import type { TimeLimits } from "../../bots/entrant.js";
import type { Card, Color, Move, Rules } from "../../core/index.js";
import type { Progress } from "../shared/options/shared.js";

/** How its games are to be checked. A log needs no games, seed or limits. */
export interface Plan {
  readonly rules: Rules;
  readonly games: number;
  readonly seed: string;
  readonly limits: TimeLimits;
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type Hands = readonly (readonly Card[])[];

export interface Top {
  readonly card: Card;
  readonly color?: Color;
}

/** What the program shows of its table. What it leaves out is not checked. */
export interface Shown {
  readonly hands?: Hands;
  readonly top?: Top;
  /** Null once the game is over. */
  readonly turn?: number | null;
  readonly direction?: 1 | -1;
  readonly winner?: number | null;
  readonly score?: number;
}

/** A move that was tried, and the table after it. */
export interface Step extends Shown {
  readonly move: Move;
  readonly refused?: boolean;
  /** The moves that the program offered before it. */
  readonly legal?: readonly Move[];
}

/** As in a scenario: the seat that chance put first, and the cards as they came off the pile. */
export interface Deal {
  readonly first: number;
  readonly cards: readonly Card[];
}

export interface FirstTable {
  readonly hands: Hands;
  readonly top: Top;
  readonly turn: number;
  readonly direction?: 1 | -1;
  readonly discards?: readonly Card[];
  /** True for a table that has just been dealt, by cards that are not known. */
  readonly deal?: Deal | boolean;
}

/** A match after one of its hands. */
export interface MatchState {
  /** From 0. */
  readonly hand: number;
  readonly totals: readonly number[];
  readonly winner?: number | null;
}

export interface TheirGame {
  readonly start: FirstTable;
  readonly steps: readonly Step[];
  /** The winner and the score, after the last step. */
  readonly end?: Shown;
  readonly match?: MatchState;
}

/** What a difference says to its reader. */
export interface Wording {
  /** The same for every game that has the same fault. */
  readonly key: string;
  /** Keys of wider faults. If one of them is found too, this is taken as a symptom of it. */
  readonly symptomOf?: readonly string[];
  readonly what: string;
  readonly rulesSay: string;
  readonly programDid: string;
}

export interface Difference extends Wording {
  /** The index of the step: `AT_START` for the first table, and one past the last for the ending. */
  readonly step: number;
  /** What a scenario has to expect to show it. */
  readonly about: "deal" | "table" | "legal" | "allowed" | "refused";
}

export const AT_START = -1;

export const topText = ({ card, color }: Top): string => (color ? `${card} ${color}` : String(card));
