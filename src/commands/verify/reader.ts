// JSON into tables and steps. It is written by hand because a schema library would take most of a log's time.
import {
  type Card,
  checkPlayerCount,
  isPairs,
  type Move,
  NO_SEAT,
  parseCard,
  parseMove,
  parseTop,
  type Rules,
} from "../../core/index.js";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import type { Deal, FirstTable, Hands, MatchState, Shown, Step, Top } from "./game.js";
import { cached, type Fields, KEYS } from "./keys.js";

/** A list or an object is not spelt out, as it may be of any size or depth. */
function shown(value: unknown): string {
  if (typeof value === "string") return quote(value, 40);
  return Array.isArray(value) ? "this list" : isPairs(value) ? "this object" : String(value);
}

export function refuseValue(key: string, value: unknown, fix: string): never {
  throw new InputError(`"${key}" ${value === undefined ? "is missing" : `cannot be ${shown(value)}`}. ${fix}`);
}

function textReader<Value>(parse: (text: string) => Value, what: string): (text: unknown) => Value {
  return cached((text) => {
    if (typeof text !== "string") throw new InputError(`${shown(text)} is not ${what}.`);
    return parse(text);
  });
}

function readDirection({ direction }: Fields): 1 | -1 | undefined {
  if (direction === 1 || direction === -1 || direction == null) return direction ?? undefined;
  return refuseValue("direction", direction, "Write 1 (towards higher seats) or -1.");
}

function readScore({ score }: Fields): number | undefined {
  if (typeof score === "number" || score == null) return score ?? undefined;
  return refuseValue("score", score, "Write the winner's points, as a number.");
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function readSeat(key: string, seat: unknown, players: number): number | null | undefined {
  if (seat == null) return seat;
  if (seat === NO_SEAT) return null;
  if (isCount(seat) && seat < players) return seat;
  return refuseValue(key, seat, `Write a seat, from 0 to ${players - 1}.`);
}

/** Each method throws an `InputError` that names the key and the fix. The caller adds the place. */
export class Reader {
  private readonly card: (text: unknown) => Card;
  private readonly topCard: (text: unknown) => Top;
  private readonly move: (text: unknown) => Move;

  constructor(readonly rules: Rules) {
    this.card = textReader((text) => parseCard(text, rules), 'a card. Write it as text, like "B7"');
    this.topCard = textReader((text) => parseTop(text, rules), "a card");
    this.move = textReader((text) => parseMove(text, rules), 'a move. Write it as text, like "W red"');
  }

  /** `isDeal` decides for a table that does not say whether it has just been dealt. */
  firstTable(fields: Fields, isDeal: (table: Pick<FirstTable, "hands" | "top">) => boolean): FirstTable {
    const hands = this.hands(fields.hands);
    checkPlayerCount(this.rules, hands.length);
    const empty = hands.findIndex((hand) => hand.length === 0);
    if (empty >= 0) throw new InputError(`seat ${empty} starts with no cards. Give the table before the first move.`);
    const top = this.top(fields.top);
    return {
      hands,
      top,
      turn:
        readSeat("turn", fields.turn, hands.length) ?? refuseValue("turn", fields.turn, "Give the seat that starts."),
      direction: readDirection(fields),
      discards: fields.discards == null ? undefined : this.cards("discards", fields.discards),
      deal: this.deal(fields.deal, hands.length) ?? isDeal({ hands, top }),
    };
  }

  step(fields: Fields, players: number): Step {
    const { move, refused, hands, top } = fields;
    if (move == null) refuseValue("move", move, 'Write the move that was tried, like "R2" or "draw".');
    if (refused != null && typeof refused !== "boolean") refuseValue("refused", refused, "Write true or false.");
    return {
      move: this.move(move),
      refused: refused === true,
      legal: this.legal(fields),
      // Without the hands there is no telling which card was drawn.
      hands: refused && hands == null ? undefined : this.hands(hands, players),
      top: top == null ? undefined : this.top(top),
      turn: readSeat("turn", fields.turn, players),
      direction: readDirection(fields),
      winner: readSeat("winner", fields.winner, players),
      score: readScore(fields),
    };
  }

  ending(fields: Fields, players: number): Shown {
    return { winner: readSeat("winner", fields.winner, players), score: readScore(fields) };
  }

  match({ match }: Fields, players: number): MatchState | undefined {
    if (match == null) return undefined;
    if (this.rules.matchTo === 0)
      throw new InputError(
        'this game has "match", and the rules play single games. Add --set matchTo=500, or the like.',
      );
    const { hand, totals, winner } = isPairs(match) ? KEYS.match(match) : ({} as Fields);
    if (isCount(hand) && Array.isArray(totals) && totals.length === players && totals.every(isCount))
      return { hand, totals, winner: readSeat("winner", winner, players) };
    return refuseValue("match", match, 'Give the hand and each seat\'s total, like {"hand": 0, "totals": [57, 0]}.');
  }

  legal({ legal }: Fields): Move[] | undefined {
    if (legal == null) return undefined;
    return Array.isArray(legal)
      ? legal.map(this.move)
      : refuseValue("legal", legal, 'List moves, like ["R2", "draw"].');
  }

  private cards(key: string, value: unknown): Card[] {
    const texts = typeof value === "string" ? (value.match(/[^\s,]+/g) ?? []) : value;
    if (!Array.isArray(texts)) return refuseValue(key, value, 'List the cards, like ["B1", "R2"].');
    if (texts.length > LIMITS.deckCards)
      throw new InputError(`"${key}" is over the limit of ${LIMITS.deckCards} cards.`);
    return texts.map(this.card);
  }

  private hands(value: unknown, players?: number): Hands {
    if (!Array.isArray(value)) refuseValue("hands", value, 'List each seat\'s cards, like [["B1", "R2"], ["G3"]].');
    if (players !== undefined && value.length !== players) {
      throw new InputError(`"hands" has ${value.length} seats, and the game has ${players}. List them all, in order.`);
    }
    return value.map((hand) => this.cards("hands", hand));
  }

  private top(value: unknown): Top {
    if (typeof value === "string") return this.topCard(value);
    return refuseValue("top", value, 'Write the card that is showing, like "R5", or "W red" for a wild.');
  }

  private deal(value: unknown, players: number): Deal | boolean | undefined {
    if (value == null || typeof value === "boolean") return value ?? undefined;
    if (!isPairs(value)) refuseValue("deal", value, 'Write true, false or {"first": 0, "cards": [...]}.');
    const { first, cards } = KEYS.deal(value);
    return { first: readSeat("first", first, players) ?? 0, cards: this.cards("cards", cards) };
  }
}
