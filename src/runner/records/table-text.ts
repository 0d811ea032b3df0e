import { type Card, type Referee, ruleFeatures } from "../../core/index.js";
import { plural } from "../../io/text.js";

export interface TableStyle {
  /** A hidden hand shows only how many cards it has. */
  readonly isHidden?: (seat: number) => boolean;
  /** Styles a card's text. A wild on top comes with the colour that was named for it. */
  readonly paint?: (text: string, color: Card["color"]) => string;
}

/** The seat whose play has just left it one card. The call shows until someone plays or draws. */
function unoCaller(referee: Referee): number | undefined {
  for (let end = referee.eventCount; end > 0; end--) {
    const [event] = referee.history("all", end - 1);
    if (event.type === "play") return referee.handSize(event.seat) === 1 ? event.seat : undefined;
    if (event.type === "draw" || event.type === "empty-draw" || event.type === "missed-uno") break;
  }
  return undefined;
}

/** The table as the console game prints it: `Up: G8`, then `CG: * B9 G6` for each seat, starred if it moves now. */
export function tableLines(referee: Referee, names: readonly string[], style: TableStyle = {}): string[] {
  const { isHidden = () => false, paint = (text) => text } = style;
  const caller = unoCaller(referee);
  const seats = referee.hands.map((hand, seat) => {
    const place = hand.length === 0 && ruleFeatures(referee.rules).places && referee.places[seat];
    if (place) return `${names[seat]}: (out, place ${place})`;
    const star = seat === referee.turn && !referee.isOver ? ["*"] : [];
    const cards = isHidden(seat)
      ? [`(${plural(hand.length, "card")})`]
      : hand.map((card) => paint(String(card), card.color));
    return [`${names[seat]}:`, ...star, ...cards, ...(seat === caller ? ["UNO!"] : [])].join(" ");
  });
  const color = referee.color ?? referee.top.color;
  return [`Up: ${paint(referee.topText, color)}`, ...seats];
}
