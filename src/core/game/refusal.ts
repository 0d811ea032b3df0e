import { type Card, COLORS, NO_COLOR } from "../cards/cards.js";
import { isLegal } from "./legal.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** The top card as a table shows it: `R5`, or `W red`. */
export function topText({ top, color, phase, book }: GameState): string {
  const card = book.table.byId[top];
  return card.isWild && phase !== Phase.color ? `${card} ${COLORS[color]}` : String(card);
}

function whyNotCard(state: GameState, card: Card): string {
  const { hand, book, top, color, phase, rules } = state;
  const cards = book.table.byId;
  if (cards[card.id] !== card || !hand.kinds.has(card.id)) return `${card} is not in the hand`;
  if (phase === Phase.drawn) return `only the card just drawn, ${cards[state.drawnCard]}, may be played now`;
  if (rules.numberFinish && hand.size === 1 && !card.isNumber) return "only a number can be the last card";
  if (phase === Phase.answer && !book.stacksOn(top, color).has(card.id))
    return `${card} does not stack on ${cards[top]}; answer the draw card first`;
  if (phase === Phase.turn && !book.matchesOn(top, color).has(card.id))
    return `${card} does not play on ${topText(state)}`;
  if (card.effects.discardColor) return `${card} would empty the hand, and only a number can be the last card`;
  const lacking = rules.bluffBy === "match" ? "coloured card that plays" : `${COLORS[color]} card`;
  return `${card} may be played only without a ${lacking} in the hand`;
}

function whyNotPlay(state: GameState, move: EngineMove, card: Card): string {
  if (!state.playable.has(card.id) || state.book.table.byId[card.id] !== card) return whyNotCard(state, card);
  if (card.isWild && move.colorId === NO_COLOR) return `a wild must name a colour, as in "${card} red"`;
  if (!card.isWild && move.colorId !== NO_COLOR) return "only a wild names a colour";
  if (move.targetSeat === NO_SEAT)
    return `${card} must name an opponent, as in "${[card, move.color].join(" ").trim()} @${state.seatAfter(state.current)}"`;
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
        ? `a card was already drawn this turn; play it${state.rules.mustPlayDrawn ? "" : " or pass"}`
        : "a player who holds a playable card may not draw";
    case "pass":
      if (state.phase === Phase.drawn) return "a drawn card that fits has to be played";
      return "a pass is possible only after drawing a playable card";
    case "challenge":
      return "there is no W+4 that may be challenged";
    case "accept":
      return "there is no draw card to accept";
    case "color":
      return "a colour is named on its own only for an opening wild";
  }
}
