// Reads a log's steps straight from their text. `JSON.parse` alone would take most of the time that a game may cost.
// Whatever is unusual or wrong makes it give up, and is left to the `Reader`, which has the errors.
import { type Card, findCard, findColor, findMove, type Move, type Rules } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import type { Hands, Step, Top } from "./game.js";

const END = 0;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const LAST_ASCII = 0x7e;
const BYTE_VALUES = 256;
/** The letters of more spellings than an honest program has. */
const TRIE_NODES = 4096;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)/y;
const KEYS = ["move", "hands", "top", "turn", "refused", "legal", "direction", "winner", "score"] as const;
const ENCODER = new TextEncoder();
const GIVE_UP = new Error("the text is left to the general reader");

/** All that one string can stand for. */
interface Word {
  readonly key: (typeof KEYS)[number] | undefined;
  readonly card: Card | undefined;
  readonly move: Move | undefined;
  readonly top: Top | undefined;
}

function topIn(text: string, rules: Rules): Top | undefined {
  const [name, ...rest] = text.split(" ");
  const card = findCard(name, rules);
  if (rest.length === 0) return card && { card };
  const color = findColor(rest.join(" "));
  return card?.isWild && color ? { card, color } : undefined;
}

function giveUp(): never {
  throw GIVE_UP;
}

export class StepScanner {
  /** The length of the last list. */
  at = 0;
  private text = "";
  /** The text again, as bytes are faster to read. They keep its offsets up to the first character that is not ASCII. */
  private bytes = new Uint8Array(0);
  private lastHands: Hands = [];
  private readonly cards: Card[] = [];
  /** By node and character: the next node. Walking it reads a string without making one. */
  private readonly trie = new Uint16Array(TRIE_NODES * BYTE_VALUES);
  private readonly words: (Word | undefined)[] = [undefined];

  constructor(private readonly rules: Rules) {}

  /** The list that the text starts with. Its seats, and the number of its hands, are left for the caller to check. */
  steps(text: string): Step[] | undefined {
    this.text = text;
    this.at = 0;
    if (this.bytes.length < text.length + 2) this.bytes = new Uint8Array(2 * text.length + 2);
    this.bytes[ENCODER.encodeInto(text, this.bytes.subarray(0, text.length)).written] = END;
    try {
      const steps: Step[] = [];
      for (let hasMore = this.opensList(); hasMore; hasMore = this.goesOn(CLOSE_LIST)) steps.push(this.step());
      return steps;
    } catch (error) {
      if (error === GIVE_UP) return undefined;
      throw error;
    }
  }

  private step(): Step {
    const step: { -readonly [Key in keyof Step]: Step[Key] | undefined } = {
      move: undefined,
      refused: false,
      legal: undefined,
      hands: undefined,
      top: undefined,
      turn: undefined,
      direction: undefined,
      winner: undefined,
      score: undefined,
    };
    if (this.next() !== OPEN_OBJECT) giveUp();
    do {
      const { key } = this.word();
      if (this.next() !== COLON) giveUp();
      if (key === "move") step.move = this.word().move;
      else if (key === "hands") step.hands = this.hands();
      else if (key === "top") step.top = this.word().top ?? giveUp();
      else if (key === "turn") step.turn = this.count();
      else if (key === "legal") step.legal = this.moves();
      else if (key === "winner") step.winner = this.count();
      else if (key === "score") step.score = this.count() ?? undefined;
      else if (key === "refused") step.refused = this.either(true, false);
      else if (key === "direction") step.direction = this.either(1, -1);
      else if (this.peek() === QUOTE) this.word();
      else this.scalar();
    } while (this.goesOn(CLOSE_OBJECT));
    return step.move && (step.hands || step.refused) ? (step as Step) : giveUp();
  }

  private hands(): Hands {
    const { lastHands } = this;
    const hands = lastHands.slice();
    let seats = 0;
    if (!this.opensList()) giveUp();
    do {
      hands[seats] = this.hand(seats < lastHands.length ? lastHands[seats] : undefined);
      seats++;
    } while (this.goesOn(CLOSE_LIST));
    if (seats < hands.length) hands.length = seats;
    this.lastHands = hands;
    return hands;
  }

  /** A hand that is as it was in the last step is the same array, which saves making it and comparing it. */
  private hand(last: readonly Card[] | undefined): readonly Card[] {
    const { cards } = this;
    let size = 0;
    let isSame = true;
    for (let hasMore = this.opensList(); hasMore; hasMore = this.goesOn(CLOSE_LIST)) {
      const card = this.word().card ?? giveUp();
      isSame &&= last !== undefined && size < last.length && last[size] === card;
      cards[size++] = card;
      if (size > LIMITS.deckCards) giveUp();
    }
    return isSame && last?.length === size ? last : cards.slice(0, size);
  }

  private moves(): Move[] {
    const moves: Move[] = [];
    for (let hasMore = this.opensList(); hasMore; hasMore = this.goesOn(CLOSE_LIST))
      moves.push(this.word().move ?? giveUp());
    return moves;
  }

  private word(): Word {
    if (this.next() !== QUOTE) giveUp();
    const { bytes, trie, words, at: start } = this;
    let at = start;
    let node = 0;
    for (let code = bytes[at]; code !== QUOTE; code = bytes[++at]) {
      const edge = node * BYTE_VALUES + code;
      node = trie[edge] || this.grow(edge, code);
    }
    this.at = at + 1;
    return words[node] ?? this.learn(node, this.text.slice(start, at));
  }

  private learn(node: number, text: string): Word {
    const { rules } = this;
    const key = KEYS.find((name) => name === text);
    const word = { key, card: findCard(text, rules), move: findMove(text, rules), top: topIn(text, rules) };
    this.words[node] = word;
    return word;
  }

  private grow(edge: number, code: number): number {
    if (code < SPACE || code > LAST_ASCII || code === BACKSLASH || this.words.length === TRIE_NODES) giveUp();
    this.trie[edge] = this.words.push(undefined) - 1;
    return this.trie[edge];
  }

  private count(): number | null {
    const digit = this.peek() - ZERO;
    const after = this.bytes[this.at + 1];
    if (digit >= 0 && digit <= 9 && (after === COMMA || after === CLOSE_OBJECT)) return this.next() - ZERO;
    const value = this.scalar();
    return value === null || (typeof value === "number" && value >= 0) ? value : giveUp();
  }

  private either<const Value>(one: Value, other: Value): Value {
    const value = this.scalar();
    return value === one ? one : value === other ? other : giveUp();
  }

  private scalar(): unknown {
    this.peek();
    SCALAR.lastIndex = this.at;
    const [text] = SCALAR.exec(this.text) ?? giveUp();
    this.at += text.length;
    return text === "null" ? null : text === "true" ? true : text === "false" ? false : Number(text);
  }

  /** Says whether the list has an item. */
  private opensList(): boolean {
    if (this.next() !== OPEN_LIST) giveUp();
    if (this.peek() !== CLOSE_LIST) return true;
    this.at++;
    return false;
  }

  private goesOn(close: number): boolean {
    const code = this.next();
    return code === COMMA || (code === close ? false : giveUp());
  }

  private peek(): number {
    const code = this.next();
    this.at--;
    return code;
  }

  private next(): number {
    let code = this.bytes[this.at++];
    while (code === SPACE) code = this.bytes[this.at++];
    return code;
  }
}
