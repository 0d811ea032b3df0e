import { CARDS, type Card, COLORS, type Color } from "../cards/cards.js";
import { cardIn, colorIn, detailIn, type Log, Logged, NO_DETAIL, seatIn, typeIn } from "./log.js";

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
  /** One card drawn on a turn while `top` and `color` were showing, or a draw when there was nothing to draw. */
  | { type: "draw"; seat: number; top: Card; color: Color; card?: Card }
  | { type: "empty-draw"; seat: number; top: Card; color: Color }
  /** One card drawn for a draw card, a lost challenge or a missed call. */
  | { type: "penalty"; seat: number; card?: Card }
  | { type: "uno" | "missed-uno" | "skipped" | "accept"; seat: number }
  | { type: "reshuffle" }
  | { type: "color"; seat: number; color: Color }
  /** `color` is the one that the W+4 was played on. */
  | { type: "challenge"; seat: number; target: number; color: Color; bluff: boolean }
  | { type: "swap"; seat: number; target: number }
  | { type: "rotate"; seat: number; direction: 1 | -1 }
>;

function eventOf(entry: number, showsCard: boolean): GameEvent {
  const seat = seatIn(entry);
  const card = CARDS[cardIn(entry)];
  const color = COLORS[colorIn(entry)];
  const detail = detailIn(entry);
  const ifShown = showsCard ? { card } : {};
  switch (typeIn(entry)) {
    case Logged.cut:
      return { type: "cut", seat, card };
    case Logged.first:
      return { type: "first", seat };
    case Logged.deal:
      return { type: "deal", seat, ...ifShown };
    case Logged.turnUp:
      return { type: "turn-up", card };
    case Logged.redeal:
      return { type: "redeal" };
    case Logged.play:
      return { type: "play", seat, card, color, ...(detail === NO_DETAIL ? {} : { target: detail }) };
    case Logged.draw:
      return { type: "draw", seat, top: CARDS[detail], color, ...ifShown };
    case Logged.emptyDraw:
      return { type: "empty-draw", seat, top: CARDS[detail], color };
    case Logged.penalty:
      return { type: "penalty", seat, ...ifShown };
    case Logged.uno:
      return { type: "uno", seat };
    case Logged.missedUno:
      return { type: "missed-uno", seat };
    case Logged.skipped:
      return { type: "skipped", seat };
    case Logged.accept:
      return { type: "accept", seat };
    case Logged.reshuffle:
      return { type: "reshuffle" };
    case Logged.color:
      return { type: "color", seat, color };
    case Logged.challenge:
      return { type: "challenge", seat, target: detail, color, bluff: cardIn(entry) === 1 };
    case Logged.swap:
      return { type: "swap", seat, target: detail };
    default:
      return { type: "rotate", seat, direction: detail === 1 ? 1 : -1 };
  }
}

/** The events from index `from` on, as `viewer` saw them; "all" sees every card. */
export function historyOf(log: Log, viewer: number | "all", from = 0): GameEvent[] {
  const events: GameEvent[] = [];
  for (let index = Math.max(0, from); index < log.length; index++) {
    const entry = log.entries[index];
    events.push(eventOf(entry, viewer === "all" || viewer === seatIn(entry)));
  }
  return events;
}
