// Another program's game, whether it came from a log, an adapter or a console.
import type { TimeLimits } from "../../bots/entrant.js";
import type { Card, Color, Move, Referee, Rules } from "../../core/index.js";
import type { Progress } from "../shared/options/shared.js";

/** How its games are to be checked. A log needs no games, seed or limits. */
export interface Plan {
  readonly rules: Rules;
  /** The sentences of the differences that are accepted. */
  readonly known: readonly string[];
  /** Whether to work out which switches no game put to the test. */
  readonly listsUntested: boolean;
  readonly games: number;
  readonly seed: string;
  readonly limits: TimeLimits;
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type Hands = readonly (readonly Card[])[];

/** The cards of all hands, after the one that is given. A loop is several times as quick as `flat` or `concat`. */
export function allCards(hands: Hands, first?: Card): Card[] {
  const cards = first ? [first] : [];
  for (const hand of hands) for (const card of hand) cards.push(card);
  return cards;
}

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
  /** Of a console program: what was printed and typed, from the table before to this one. */
  readonly transcript?: string;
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
  readonly transcript?: string;
}

/** A match after one of its hands. */
export interface MatchState {
  /** From 0. */
  readonly hand: number;
  readonly totals: readonly number[];
  readonly winner?: number | null;
  /** As far as the earlier hands show them: the totals before this one, and the seat that has its turn to go first. */
  readonly before?: readonly number[];
  readonly nextInTurn?: number;
}

export interface TheirGame {
  /** By seat. */
  readonly names?: readonly string[];
  readonly start: FirstTable;
  readonly steps: readonly Step[];
  /** The winner and the score, after the last step. */
  readonly end?: Shown;
  readonly match?: MatchState;
}

/** What a difference says to its reader. */
export interface Wording {
  /** The narrowest sentence for it. Users store these as known differences, so their words must not change. */
  readonly what: string;
  /** Other sentences that are true of it, narrower ones first. It goes by one of them if that has more to its name. */
  readonly wider?: readonly string[];
  /** What a wider sentence leaves out, such as the card. */
  readonly detail?: string;
  readonly rulesSay: string;
  readonly programDid: string;
  /** For a console program's fault that belongs to no step. */
  readonly transcript?: string;
}

export const allSentences = ({ what, wider = [] }: Wording): string[] => [what, ...wider];

export interface Difference extends Wording {
  /** The index of the step: `AT_START` for the first table, and one past the last for the ending. */
  readonly step: number;
  /** What a scenario has to expect to show it, if one can. */
  readonly about?: "deal" | "table" | "legal" | "allowed" | "refused";
  /** 2 where it is further from the rules than another difference that the same step could have. */
  readonly weight?: 2;
  /** Our game at that moment, and the moves that led to it. Only a follower that watches keeps them. */
  readonly ours?: { readonly referee: Referee; readonly moves: readonly Move[] };
}

export const totalWeight = (differences: readonly Difference[]): number =>
  differences.reduce((sum, { weight = 1 }) => sum + weight, 0);

/** A game or a run of the program, with what went wrong besides its moves. */
export interface Entry {
  readonly where: string;
  /** It may never have begun. */
  readonly game?: TheirGame;
  readonly troubles?: readonly Wording[];
}

export const AT_START = -1;

export const topText = ({ card, color }: Top): string => (color ? `${card} ${color}` : String(card));
