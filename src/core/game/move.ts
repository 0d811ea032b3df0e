import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { findCard, type HasCards } from "../cards/card-table.js";
import { CARDS, type Card, COLORS, type Color, colorIndexOf, findColor, NO_CARD, NO_COLOR } from "../cards/cards.js";

const PLAIN_KINDS = ["draw", "pass", "challenge", "accept"] as const;
type MoveKind = "play" | "color" | (typeof PLAIN_KINDS)[number];

interface MoveOf<Kind extends MoveKind, Played extends Card | undefined> {
  readonly kind: Kind;
  readonly card: Played;
  /** The colour named for a wild. */
  readonly color: Color | undefined;
  /** The seat aimed at, where there is a choice of seats. */
  readonly target: number | undefined;
  /** The same move with the UNO call left out. */
  readonly withoutUno: Move;
  /** `B7`, `W red`, `Y+2 @2`, `B7 no-uno`, `draw`, `pass`, `challenge`, `accept` or `red`. */
  toString(): string;
  toJSON(): string;
}

/** There is one frozen object per move, so `===` compares moves. */
export type Move = MoveOf<"play", Card> | MoveOf<Exclude<MoveKind, "play">, undefined>;

export const NO_SEAT = -1;

/** The integers behind a move, which are what the engine reads. */
export interface MoveCode {
  readonly id: number;
  readonly cardId: number;
  readonly colorId: number;
  readonly targetSeat: number;
  readonly callsUno: boolean;
  /** The colour in force once its card is played. */
  readonly colorAfter: number;
  /** Whether it plays a standard card, aims at no one, and names a colour exactly where it must. */
  readonly isPlain: boolean;
}
export type EngineMove = Move & MoveCode;

const INTERNED: EngineMove[] = [];

class InternedMove {
  readonly id = INTERNED.length;
  readonly cardId: number;
  readonly color: Color | undefined;
  readonly target: number | undefined;
  readonly colorAfter: number;
  readonly isPlain: boolean;
  readonly #text: string;

  constructor(
    readonly kind: MoveKind,
    readonly card: Card | undefined = undefined,
    readonly colorId: number = NO_COLOR,
    readonly targetSeat = NO_SEAT,
    readonly callsUno = true,
  ) {
    this.cardId = card?.id ?? NO_CARD;
    this.color = colorId === NO_COLOR ? undefined : COLORS[colorId];
    this.target = targetSeat === NO_SEAT ? undefined : targetSeat;
    this.colorAfter = card && !card.isWild ? card.colorIndex : colorId;
    const isStandard = card !== undefined && card === CARDS[card.id];
    this.isPlain = isStandard && this.target === undefined && card.isWild === (this.color !== undefined);
    const words = [this.card, this.color, this.target !== undefined && `@${targetSeat}`, !callsUno && "no-uno"];
    this.#text = words.filter(Boolean).join(" ") || kind;
    Object.freeze(this);
  }

  get withoutUno(): Move {
    return this.card ? playMove(this.card, this.colorId, this.targetSeat, false) : INTERNED[this.id];
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): string {
    return this.#text;
  }
}
Object.freeze(InternedMove.prototype);

function intern(...code: ConstructorParameters<typeof InternedMove>): EngineMove {
  const move = new InternedMove(...code) as EngineMove;
  INTERNED.push(move);
  return move;
}

/** By card, and then by the rest of the move. They are made when first needed. */
const PLAYS = new Map<Card, EngineMove[]>();

export function playMove(card: Card, color: number = NO_COLOR, target = NO_SEAT, callsUno = true): EngineMove {
  let plays = PLAYS.get(card);
  if (!plays) {
    plays = [];
    PLAYS.set(card, plays);
  }
  const slot = (color * (LIMITS.players + 1) + target + 1) * 2 + (callsUno ? 1 : 0);
  plays[slot] ??= intern("play", card, color, target, callsUno);
  return plays[slot];
}

const PLAIN_MOVES = PLAIN_KINDS.map((kind) => intern(kind));
export const [DRAW, PASS, CHALLENGE, ACCEPT] = PLAIN_MOVES;
export const COLOR_MOVES = COLORS.map((_, color) => intern("color", undefined, color));
/** By standard card id: the play that names no colour and no seat. */
export const BARE_PLAYS = CARDS.map((card) => playMove(card));

/** Whether this is one of our own objects, and not a copy or something else. */
export function isMove(value: unknown): value is EngineMove {
  return INTERNED[(value as MoveCode | undefined)?.id ?? 0] === value && value !== undefined;
}

const PLAY_TEXT = /^(\S+)(?: ([a-z]+))?(?: ?@ ?(\d))?( no-uno)?$/;

/** Without rules, only moves with standard cards are found. */
export function findMove(text: string, rules?: HasCards): EngineMove | undefined {
  const words = text.trim().toLowerCase().split(/\s+/).join(" ");
  const plain = [...PLAIN_MOVES, ...COLOR_MOVES].find((move) => String(move) === words);
  if (plain) return plain;
  const [, cardText = "", colorText, target, noUno] = PLAY_TEXT.exec(words) ?? [];
  const card = findCard(cardText, rules);
  const color = colorText === undefined ? undefined : findColor(colorText);
  if (!card || (colorText !== undefined && !color)) return undefined;
  return playMove(card, colorIndexOf(color), target ? Number(target) : NO_SEAT, !noUno);
}

export function parseMove(text: string, rules?: HasCards): EngineMove {
  const move = findMove(text, rules);
  if (move) return move;
  throw new InputError(
    `${quote(text)} is not a move. Write moves like B7, W red, Y+2 @2, B7 no-uno, draw, pass, challenge, accept or red.`,
  );
}

/** A move from a caller who may have given its text. */
export function readMove(given: unknown, rules: HasCards): EngineMove {
  if (isMove(given)) return given;
  if (given instanceof Promise) throw new InputError("the move is a promise. Await it first.");
  return parseMove(String(given), rules);
}
