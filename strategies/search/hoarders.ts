import type { Card, View } from "uno-arena/strategy";

/** One needless draw may be an oversight. */
const NEEDLESS_DRAWS = 2;
const NEARLY_OUT = 2;

function takeBack(hand: Card[], card: Card | undefined): void {
  hand.splice(hand.indexOf(card as Card), 1);
}

/**
 * Whether an opponent, with its hand in sight, has been drawing while it could play and nobody had to be held up.
 * It goes back through the history, and undoes each event, as far as the last time that hands changed places.
 */
export function facesHoarder(view: View): boolean {
  if (!view.rules.openHands || !view.rules.voluntaryDraw) return false;
  const hands = view.hands as Card[][];
  const draws = hands.map(() => 0);
  for (const event of view.history.reverse()) {
    if (event.type === "swap" || event.type === "rotate" || event.type === "shuffle-hands") break;
    if (event.type === "play" || event.type === "discard") hands[event.seat].push(event.card);
    if (event.type === "draw" || event.type === "penalty") takeBack(hands[event.seat], event.card);
    if (event.type !== "draw" || event.seat === view.seat) continue;
    const { seat, top, color } = event;
    const isNeedless =
      hands[view.seatAfter(seat)].length > NEARLY_OUT && hands[seat].some((card) => view.playsOn(card, top, color));
    if (isNeedless && ++draws[seat] === NEEDLESS_DRAWS) return true;
  }
  return false;
}
