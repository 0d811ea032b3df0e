import { CARDS, type Card, COLORS, NO_COLOR } from "../cards/cards.js";
import { canPlay, isLegal } from "./legal.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { playsOn } from "./rulebook.js";
import { type GameState, Phase } from "./state.js";

/** The top card as a table shows it: `R5`, or `W red`. */
export function topText({ top, color, phase }: GameState): string {
  return CARDS[top].isWild && phase !== Phase.color ? `${CARDS[top]} ${COLORS[color]}` : String(CARDS[top]);
}

function whyNotCard(state: GameState, card: Card): string {
  const hand = state.hand;
  if (!hand.holds(card.id)) return `${card} is not in the hand`;
  if (state.phase === Phase.drawn) return `only the card just drawn, ${CARDS[state.drawnCard]}, may be played now`;
  if (state.rules.numberFinish && hand.size === 1 && !card.isNumber) return "only a number can be the last card";
  if (state.phase === Phase.answer) return `${card} does not stack on ${CARDS[state.top]}; answer the draw card first`;
  if (!playsOn(state.rules, card, CARDS[state.top], COLORS[state.color]))
    return `${card} does not play on ${topText(state)}`;
  return `${card} may be played only without a ${COLORS[state.color]} card in the hand`;
}

function whyNotPlay(state: GameState, move: EngineMove, card: Card): string {
  if (!canPlay(state, card.id)) return whyNotCard(state, card);
  if (card.isWild && move.colorId === NO_COLOR) return `a wild must name a colour, as in "${card} red"`;
  if (!card.isWild && move.colorId !== NO_COLOR) return "only a wild names a colour";
  if (move.targetSeat === NO_SEAT)
    return `${card} must name an opponent, as in "${card} @${state.seatAfter(state.current)}"`;
  return `${card} cannot be aimed at seat ${move.targetSeat}`;
}

/** Why the move is refused, or undefined if it is legal. It tells nothing that the current seat does not know. */
export function refusalOf(state: GameState, move: EngineMove): string | undefined {
  if (isLegal(state, move)) return undefined;
  if (state.phase === Phase.over) return "the game is over";
  if (state.phase === Phase.color) return "the opening wild needs its colour named first";
  switch (move.kind) {
    case "play":
      return whyNotPlay(state, move, move.card);
    case "draw":
      if (state.phase === Phase.answer) return 'answer the draw card first; "accept" takes its penalty';
      return state.phase === Phase.drawn
        ? "a card was already drawn this turn; play it or pass"
        : "a player who holds a playable card may not draw";
    case "pass":
      return "a pass is possible only after drawing a playable card";
    case "challenge":
      return "there is no W+4 that may be challenged";
    case "accept":
      return "there is no draw card to accept";
    case "color":
      return "a colour is named on its own only for an opening wild";
  }
}
