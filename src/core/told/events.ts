// A history as an app keeps it.
import { suggest } from "../../io/nearest.js";
import { cardTableFor, inHandOrder } from "../cards/card-table.js";
import type { Card, Color } from "../cards/cards.js";
import { EVENT_TYPES, type GameEvent } from "../game/history.js";
import { type Cards, checkSeat } from "../game/position.js";
import { isPairs } from "../rules/define-rules.js";
import type { Rules } from "../rules/rule-sets.js";
import { show } from "../rules/validate.js";
import { inKey, readCards, readColor, readLaidCard, refuse, withoutNulls } from "./given.js";

/** An event of `view.history`, as it is or as JSON. What follows from the rules may be left out. */
export interface PlainEvent {
  readonly type: GameEvent["type"] | (string & {});
  readonly seat?: number;
  readonly card?: Card | string;
  readonly color?: string;
  readonly target?: number;
  readonly top?: Card | string;
  readonly hand?: Cards;
  readonly bluff?: boolean;
  readonly unnoticed?: boolean;
  readonly direction?: number;
  readonly place?: number;
}

/** An event whose keys have been checked. */
export interface ToldEvent extends PlainEvent {
  /** Its place in the app's list. */
  readonly index: number;
  readonly type: GameEvent["type"] | "pass";
  readonly seat: number;
  readonly card?: Card;
  readonly color?: Color;
  readonly hand?: Card[];
}

const TYPES: readonly string[] = [...new Set(EVENT_TYPES), "pass"];
const OF_NO_SEAT = ["turn-up", "redeal", "reshuffle"];
const FACE_UP = ["cut", "turn-up", "play", "discard"];
const FACE_DOWN = ["deal", "draw", "penalty", "show"];

function readEvent(given: PlainEvent, index: number, rules: Rules, players: number, viewer: number): ToldEvent {
  if (!isPairs(given)) refuse(`${show(given)} is no event. Write one like { type: "play", seat: 1, card: "R5" }.`);
  const event = withoutNulls<PlainEvent>(given);
  const { type, seat = -1, target, top, hand } = event;
  const need = (key: keyof PlainEvent, why = ""): unknown =>
    event[key] ?? refuse(`this "${type}" needs its ${key}.${why}`);
  if (!TYPES.includes(type)) refuse(`there is no event of the type ${show(type)}. ${suggest(String(type), TYPES)}`);
  if (type === "hand-end")
    refuse("a hand ends here. Give the events of the hand in play alone, and the totals as scores.");
  if (!OF_NO_SEAT.includes(type)) checkSeat(need("seat") as number, players);
  if (target !== undefined) checkSeat(target, players);
  if (type === "color") need("color");
  if (type === "challenge" && typeof event.bluff !== "boolean") refuse('this "challenge" needs bluff: true or false.');
  const isSeen =
    FACE_DOWN.includes(type) && (rules.openHands || seat === viewer || (type === "show" && target === viewer));
  const why = isSeen ? ` Seat ${viewer}, whose view this is, sees it${rules.openHands ? " under openHands" : ""}.` : "";
  const laid =
    (isSeen || FACE_UP.includes(type)) &&
    readLaidCard(need("card", why), type === "play" ? event.color : undefined, rules);
  return {
    ...event,
    index,
    type: type as ToldEvent["type"],
    seat,
    // A card that the seat cannot see is dropped, so that a server may keep one history for all seats.
    card: laid ? laid.card : undefined,
    color: type === "play" && laid ? laid.color : event.color === undefined ? undefined : readColor(event.color),
    top: top && readLaidCard(top, undefined, rules).card,
    hand: hand === undefined ? undefined : inHandOrder(readCards(hand, rules), rules),
  };
}

/** The engine deals one hand after another, and lays a hand open in hand order. An app need not. */
function inEngineOrder(events: readonly ToldEvent[], rules: Rules): ToldEvent[] {
  const { placeOf } = cardTableFor(rules);
  let start = 0;
  const ranked = events.map((event, at) => {
    const { type, seat, card } = event;
    if (type !== events[start].type) start = at;
    if (type === "deal" && events[start - 1]?.type !== "shuffle-hands") return { event, start, rank: seat };
    return { event, start, rank: card && (type === "discard" || type === "show") ? placeOf[card.id] : 0 };
  });
  return ranked.sort((a, b) => a.start - b.start || a.rank - b.rank).map(({ event }) => event);
}

export function readEvents(history: readonly PlainEvent[], rules: Rules, players: number, seat: number): ToldEvent[] {
  const read = (event: PlainEvent, index: number): ToldEvent =>
    inKey(`history[${index}]`, () => readEvent(event, index, rules, players, seat));
  return inEngineOrder(Array.from(history, read), rules);
}
