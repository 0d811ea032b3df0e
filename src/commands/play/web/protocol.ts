// What the page and the server say to each other. The page may import only the types.
import { z } from "zod";
import type { Color, GameEvent, View } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";

const count = z.int().nonnegative();
/** A point in a game: its id, and the moves so far. A message that is sent from an earlier one changes nothing. */
const moment = z.strictObject({ game: z.string(), moves: count });
const messageSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("look") }),
  z.strictObject({ type: z.literal("start"), opponent: count }),
  z.strictObject({ type: z.literal("move"), at: moment, move: z.string().max(40) }),
  z.strictObject({ type: z.literal(["wait", "hint", "uno", "next-hand"]), at: moment }),
]);

export type Moment = z.infer<typeof moment>;
export type Message = z.infer<typeof messageSchema>;

export function parseMessage(text: string): Message {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError("that is not a message of this game. Reload the page.");
  }
}

export type Side = "you" | "computer";

export interface Face {
  readonly code: string;
  /** Its place in hand order. */
  readonly order: number;
  readonly color: Color | "wild";
  readonly corner: string;
  readonly name: string;
  /** Null for an invented card, which gets a plain face. */
  readonly picture: string | null;
  readonly label: string;
  /** What it does, or nothing for a plain number. */
  readonly help: string;
}

/** A card that lies face down is null. */
export type SeenCard = Face | null;

/** The cards on the table. */
export interface Layout {
  readonly hands: Readonly<Record<Side, readonly SeenCard[]>>;
  /** The last few, with the top card last. */
  readonly discards: readonly Face[];
  readonly color: Color | null;
  /** Null for an unlimited deck. */
  readonly pileSize: number | null;
}

export interface ShownStep {
  readonly type: GameEvent["type"] | "unnoticed-uno";
  readonly side: Side | null;
  readonly cards: readonly SeenCard[];
  readonly color: Color | null;
  readonly text: string;
  /** The match's scores, at the end of a hand. */
  readonly scores?: string;
}

export interface Ending {
  readonly title: string;
  readonly text: string;
  readonly isWin?: boolean;
}

export interface Question {
  readonly text: string;
  /** The rule behind a choice that is not obvious, or nothing. */
  readonly help: string;
  /** Each button's move and label. A move may be a bare card, whose colour is still to be picked. */
  readonly buttons: readonly (readonly [move: string, label: string])[];
}

export interface Scene extends Layout {
  readonly at: Moment;
  readonly opponent: string;
  /** What the person is asked, or "wait" while the computer is to move. */
  readonly phase: View["phase"] | "wait";
  readonly question: Question | null;
  readonly legal: readonly string[];
  /** The cards that a missed call costs. */
  readonly unoPenalty: number;
  /** Whether the person should press UNO! now, or has done so. */
  readonly uno: "due" | "called" | null;
  /** All the cards in the game, or null for an unlimited deck. */
  readonly deckSize: number | null;
  /** Null unless the game is a match. */
  readonly scores: string | null;
  readonly story: readonly ShownStep[];
  /** The place in `story` of a hand's end at which the person has yet to ask for the next hand. */
  readonly pauseAt: number | null;
  /** What each kind of special card in the deck does. */
  readonly guide: readonly { readonly face: Face; readonly text: string }[];
  readonly houseRules: string;
  readonly ending: Ending | null;
}

export interface Reply {
  readonly opponents: readonly string[];
  readonly scene: Scene | null;
  /** Why a move or a call was refused. */
  readonly problem?: string;
  readonly hint?: { readonly move: string; readonly text: string };
}
