import type { Effects } from "../cards/cards.js";
import type { GameState } from "../game/state.js";
import type { Knowledge } from "../inference/knowledge.js";

/** A card's effects under some rules. `passHands` is what `sevenZero` makes a 0 do. */
export type CardRole = Effects & { readonly passHands: boolean };

/** One thing that a card can do, and what the table learns from it. */
export interface Effect {
  appliesTo(role: CardRole): boolean;
  /** `seat` has just played the top card. `target` is the seat that it named, or else the next one. */
  act(state: GameState, seat: number, target: number): void;
  /** For an effect that moves cards: the type of log entry that it writes, and how to read one. */
  readonly reveals?: {
    readonly logged: number;
    /** Moves the true cards, by seat, as the entry did, unless entries of their own follow for them. */
    move?(hands: number[][], entry: number): void;
    /** Updates what one seat knows, for the entry at this index of the log. */
    teach(knowledge: Knowledge, index: number): void;
  };
}
