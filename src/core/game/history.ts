import { inHandOrder } from "../cards/card-table.js";
import { type Card, COLORS, type Color } from "../cards/cards.js";
import {
  BLUFF,
  cardIn,
  colorIn,
  detailIn,
  directionIn,
  exchangeHands,
  Logged,
  NO_DETAIL,
  seatIn,
  typeIn,
} from "./log.js";
import { NO_SEAT } from "./move.js";
import type { GameState } from "./state.js";

/** One thing that happened. A dealt or drawn `card` is there only for those who may see it. */
export type GameEvent = Readonly<
  /** A card drawn to find who starts; the seat that was found; a card turned up; all dealt again. */
  | { type: "cut"; seat: number; card: Card }
  | { type: "first"; seat: number }
  | { type: "deal"; seat: number; card?: Card }
  | { type: "turn-up"; card: Card }
  | { type: "redeal" }
  /** `color` is the one in force afterwards; `target` is the seat that a draw card or a swapping 7 hits. */
  | { type: "play"; seat: number; card: Card; color: Color; target?: number }
  /** The seat's "play" that follows is out of turn, or is one more card of the same number. */
  | { type: "jump" | "more"; seat: number }
  /** One card drawn on a turn while `top` and `color` were showing, or a draw when there was nothing to draw. */
  | { type: "draw"; seat: number; top: Card; color: Color; card?: Card }
  | { type: "empty-draw"; seat: number; top: Card; color: Color }
  /** One card drawn for a draw card, a lost challenge or a missed call. */
  | { type: "penalty"; seat: number; card?: Card }
  | { type: "uno" | "skipped" | "accept"; seat: number }
  /** `unnoticed` is there when the missed call cost nothing, under `unoCaught`. */
  | { type: "missed-uno"; seat: number; unnoticed?: true }
  | { type: "reshuffle" }
  | { type: "color"; seat: number; color: Color }
  /** `color` is the one that the W+4 was played on. */
  | { type: "challenge"; seat: number; target: number; color: Color; bluff: boolean }
  /** One card of a challenged hand, under `challengeShowsHand`. `target` is the challenger, who sees it. */
  | { type: "show"; seat: number; target: number; card?: Card }
  /** `hand` is there for a seat that gets a hand which was hidden from it. */
  | { type: "swap"; seat: number; target: number; hand?: Card[] }
  | { type: "rotate"; seat: number; direction: 1 | -1; hand?: Card[] }
  /** All hands are gathered. A "deal" follows for each card. */
  | { type: "shuffle-hands"; seat: number }
  /** The seat gives up the rest of this colour. A "discard" follows for each card, which goes beneath the top one. */
  | { type: "discard-color"; seat: number; color: Color }
  | { type: "discard"; seat: number; card: Card }
  /** The seat leaves the table: it went out under `playOn`, or was knocked out, and a "discard" follows for each card. */
  | { type: "out" | "knocked-out"; seat: number; place: number }
  /** In a match: who went out, if anyone did, what that scored, and every seat's total afterwards. */
  | { type: "hand-end"; winner?: number; score: number; scores: readonly number[] }
>;

/** By type of log entry. */
export const EVENT_TYPES: GameEvent["type"][] = [];
for (const [name, type] of Object.entries(Logged)) {
  const words = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  EVENT_TYPES[type] = type === Logged.dealBack ? "deal" : (words as GameEvent["type"]);
}

function readEvent({ book, log }: GameState, entry: number, showsCard: boolean): GameEvent {
  const seat = seatIn(entry);
  const cards = book.table.byId;
  const card = cards[cardIn(entry)];
  const color = COLORS[colorIn(entry)];
  const detail = detailIn(entry);
  const ifShown = showsCard ? { card } : {};
  switch (typeIn(entry)) {
    case Logged.cut:
      return { type: "cut", seat, card };
    case Logged.deal:
    case Logged.dealBack:
      return { type: "deal", seat, ...ifShown };
    case Logged.turnUp:
      return { type: "turn-up", card };
    case Logged.redeal:
      return { type: "redeal" };
    case Logged.play:
      return { type: "play", seat, card, color, ...(detail === NO_DETAIL ? {} : { target: detail }) };
    case Logged.draw:
      return { type: "draw", seat, top: cards[detail], color, ...ifShown };
    case Logged.emptyDraw:
      return { type: "empty-draw", seat, top: cards[detail], color };
    case Logged.penalty:
      return { type: "penalty", seat, ...ifShown };
    case Logged.missedUno:
      return { type: "missed-uno", seat, ...(detail === 1 ? { unnoticed: true } : {}) };
    case Logged.reshuffle:
      return { type: "reshuffle" };
    case Logged.color:
      return { type: "color", seat, color };
    case Logged.challenge:
      return { type: "challenge", seat, target: detail & ~BLUFF, color, bluff: (detail & BLUFF) !== 0 };
    case Logged.show:
      return { type: "show", seat, target: detail, ...ifShown };
    case Logged.out:
      return { type: "out", seat, place: detail };
    case Logged.knockedOut:
      return { type: "knocked-out", seat, place: detail };
    case Logged.swap:
      return { type: "swap", seat, target: detail };
    case Logged.discardColor:
      return { type: "discard-color", seat, color };
    case Logged.discard:
      return { type: "discard", seat, card };
    case Logged.handEnd: {
      const { winner, score, scores } = log.resultIn(entry);
      return { type: "hand-end", ...(winner === NO_SEAT ? {} : { winner }), score, scores: [...scores] };
    }
    case Logged.rotate:
      return { type: "rotate", seat, direction: directionIn(entry) };
    default:
      // The rest tell only a seat.
      return { type: EVENT_TYPES[typeIn(entry)], seat } as GameEvent;
  }
}

function findHandReceived(state: GameState, index: number, viewer: number): { hand?: Card[] } {
  const hands = state.handsBefore(index);
  const own = hands[viewer];
  exchangeHands(hands, state.log.entries[index]);
  const cards = hands[viewer].map((id) => state.book.table.byId[id]);
  return hands[viewer] === own ? {} : { hand: inHandOrder(cards, state.rules) };
}

/** The events from index `from` on, as `viewer` saw them; "all" sees every card. */
export function eventsSeenBy(state: GameState, viewer: number | "all", from = 0): GameEvent[] {
  const { log } = state;
  const events: GameEvent[] = [];
  for (let index = Math.max(0, from); index < log.length; index++) {
    const entry = log.entries[index];
    const type = typeIn(entry);
    const isShown = type === Logged.show && viewer === detailIn(entry);
    const event = readEvent(state, entry, viewer === "all" || viewer === seatIn(entry) || isShown);
    const isExchange = viewer !== "all" && (type === Logged.swap || type === Logged.rotate);
    events.push(isExchange ? { ...event, ...findHandReceived(state, index, viewer) } : event);
  }
  return events;
}

/**
 * `card` is there for the events that have one, hidden or not. `detail` is a play's or a swap's target (else -1), the
 * direction of a rotation, 1 for a challenge that found a bluff or a missed call that went unnoticed, a hand's winner,
 * or the place of a seat that leaves.
 */
export type EventVisitor = (type: GameEvent["type"], seat: number, card: Card, detail: number) => void;

function visibleDetail({ log }: GameState, entry: number): number {
  const detail = detailIn(entry);
  switch (typeIn(entry)) {
    case Logged.challenge:
      return Number((detail & BLUFF) !== 0);
    case Logged.rotate:
      return directionIn(entry);
    case Logged.handEnd:
      return log.resultIn(entry).winner;
    default:
      return detail === NO_DETAIL ? NO_SEAT : detail;
  }
}

/** `change` is -1 for a card that the seat plays, and 1 for one that it draws as its move. */
export type MoveVisitor = (seat: number, change: number) => void;

/**
 * Goes through every event without making an object for each. Plays and draws go to `visitMove`, with no branch
 * between the two, because the processor cannot foresee which comes next.
 */
export function visitEvents(state: GameState, visit: EventVisitor, visitMove: MoveVisitor): void {
  const { entries, length } = state.log;
  const cards = state.book.table.byId;
  for (let index = 0; index < length; index++) {
    const entry = entries[index];
    const fromPlay = typeIn(entry) - Logged.play;
    if (fromPlay >>> 0 <= Logged.draw - Logged.play) visitMove(seatIn(entry), 2 * fromPlay - 1);
    else visit(EVENT_TYPES[typeIn(entry)], seatIn(entry), cards[cardIn(entry)], visibleDetail(state, entry));
  }
}
