import { InputError, quote } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { CARDS, type Card, COLORS, type Color, findCard, findColor, NO_CARD, NO_COLOR } from "../cards/cards.js";
import { highBit, lowBit } from "../cards/kind-set.js";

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
  /** Its card as a kind set, if it aims at no one and names a colour exactly where it must. Otherwise empty. */
  readonly plainLow: number;
  readonly plainHigh: number;
}
export type EngineMove = Move & MoveCode;

const INTERNED: EngineMove[] = [];

class InternedMove {
  readonly id = INTERNED.length;
  readonly card: Card | undefined;
  readonly color: Color | undefined;
  readonly target: number | undefined;
  readonly plainLow: number;
  readonly plainHigh: number;
  readonly #text: string;

  constructor(
    readonly kind: MoveKind,
    readonly cardId = NO_CARD,
    readonly colorId: number = NO_COLOR,
    readonly targetSeat = NO_SEAT,
    readonly callsUno = true,
  ) {
    this.card = cardId === NO_CARD ? undefined : CARDS[cardId];
    this.color = colorId === NO_COLOR ? undefined : COLORS[colorId];
    this.target = targetSeat === NO_SEAT ? undefined : targetSeat;
    const isPlain = this.target === undefined && this.card?.isWild === (this.color !== undefined);
    this.plainLow = isPlain ? lowBit(cardId) : 0;
    this.plainHigh = isPlain ? highBit(cardId) : 0;
    const words = [this.card, this.color, this.target !== undefined && `@${targetSeat}`, !callsUno && "no-uno"];
    this.#text = words.filter(Boolean).join(" ") || kind;
    Object.freeze(this);
  }

  get withoutUno(): Move {
    return this.card ? playMove(this.cardId, this.colorId, this.targetSeat, false) : INTERNED[this.id];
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

const COLOR_SLOTS = COLORS.length + 1;
const TARGET_SLOTS = LIMITS.players + 1;
const PLAYS = new Array<EngineMove | undefined>(CARDS.length * COLOR_SLOTS * TARGET_SLOTS * 2).fill(undefined);

export function playMove(card: number, color: number = NO_COLOR, target = NO_SEAT, callsUno = true): EngineMove {
  const slot = ((card * COLOR_SLOTS + color) * TARGET_SLOTS + target + 1) * 2 + (callsUno ? 1 : 0);
  PLAYS[slot] ??= intern("play", card, color, target, callsUno);
  return PLAYS[slot];
}

const PLAIN_MOVES = PLAIN_KINDS.map((kind) => intern(kind));
export const [DRAW, PASS, CHALLENGE, ACCEPT] = PLAIN_MOVES;
export const COLOR_MOVES = COLORS.map((_, color) => intern("color", NO_CARD, color));
/** By card id: the play that names no colour and no seat. */
export const BARE_PLAYS = CARDS.map(({ id }) => playMove(id));

/** Whether this is one of our own objects, and not a copy or something else. */
export function isMove(value: unknown): value is EngineMove {
  return INTERNED[(value as MoveCode | undefined)?.id ?? 0] === value && value !== undefined;
}

const PLAY_TEXT = /^(\S+)(?: ([a-z]+))?(?: ?@ ?(\d))?( no-uno)?$/;

export function findMove(text: string): EngineMove | undefined {
  const words = text.trim().toLowerCase().split(/\s+/).join(" ");
  const plain = [...PLAIN_MOVES, ...COLOR_MOVES].find((move) => String(move) === words);
  if (plain) return plain;
  const [, cardText = "", colorText, target, noUno] = PLAY_TEXT.exec(words) ?? [];
  const card = findCard(cardText);
  const color = colorText === undefined ? undefined : findColor(colorText);
  if (!card || (colorText !== undefined && !color)) return undefined;
  return playMove(card.id, color ? COLORS.indexOf(color) : NO_COLOR, target ? Number(target) : NO_SEAT, !noUno);
}

export function parseMove(text: string): EngineMove {
  const move = findMove(text);
  if (move) return move;
  throw new InputError(
    `${quote(text)} is not a move. Write moves like B7, W red, Y+2 @2, B7 no-uno, draw, pass, challenge, accept or red.`,
  );
}
