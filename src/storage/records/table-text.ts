import { CARDS, type Card, COLORS } from "../../core/cards/cards.js";
import { Logged, seatIn, typeIn } from "../../core/game/log.js";
import { topText } from "../../core/game/refusal.js";
import { type GameState, Phase } from "../../core/game/state.js";
import { plural } from "../../output/text.js";

export interface TableStyle {
  /** A hidden hand shows only how many cards it has. */
  readonly isHidden?: (seat: number) => boolean;
  /** Dresses a card's text. A wild on top comes with the colour that was named for it. */
  readonly paint?: (text: string, color: Card["color"]) => string;
}

/** The seat whose play has just left it one card. The call shows until someone plays or draws. */
function unoCaller({ log, hands }: GameState): number | undefined {
  for (let index = log.length - 1; index >= 0; index--) {
    const type = typeIn(log.entries[index]);
    const seat = seatIn(log.entries[index]);
    if (type === Logged.play) return hands[seat].size === 1 ? seat : undefined;
    if (type === Logged.draw || type === Logged.emptyDraw || type === Logged.missedUno) break;
  }
  return undefined;
}

/** The table as the console game prints it: `Up: G8`, then `CG: * B9 G6` for each seat, starred if it moves now. */
export function tableLines(state: GameState, names: readonly string[], style: TableStyle = {}): string[] {
  const { isHidden = () => false, paint = (text) => text } = style;
  const caller = unoCaller(state);
  const seats = state.hands.map((hand, seat) => {
    const star = seat === state.current && state.phase !== Phase.over ? ["*"] : [];
    const cards = isHidden(seat)
      ? [`(${plural(hand.size, "card")})`]
      : hand.cards().map((card) => paint(String(card), card.color));
    return [`${names[seat]}:`, ...star, ...cards, ...(seat === caller ? ["UNO!"] : [])].join(" ");
  });
  const color = state.phase === Phase.color ? CARDS[state.top].color : COLORS[state.color];
  return [`Up: ${paint(topText(state), color)}`, ...seats];
}
