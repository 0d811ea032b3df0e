// Turns that need no list of legal moves. The rules are those of every other turn; only the asking is shorter.
import { CARDS, NO_CARD } from "../cards/cards.js";
import { drawCard } from "./draw-card.js";
import { isOrdinaryTurn, wildPlays } from "./legal-moves.js";
import { endHand } from "./match.js";
import { BARE_PLAYS, DRAW, type EngineMove } from "./move.js";
import { Phase } from "./phase.js";
import { layCard, playCard } from "./play-card.js";
import type { GameState } from "./state.js";

const COLOR_OF = Int32Array.from(CARDS, ({ colorIndex }) => colorIndex);

/** Whoever seats the players. */
export interface QuickTable {
  /** One bit for each seat that is asked without a list. */
  readonly quickSeats: number;
  /** Gives an index into `colored` plays of coloured cards, followed by four plays for each of `wilds` wilds. */
  askQuickly(seat: number, colored: number, wilds: number): number;
  /** Hears each move just before it is made. */
  countMove(seat: number, move: EngineMove, card: number): void;
}

/** Plays until the hand ends or a player has to be asked with a list. */
export function takeQuickTurns(state: GameState, table: QuickTable): void {
  const { playable } = state;
  const { quickSeats } = table;
  while (isOrdinaryTurn(state) && ((quickSeats >> state.current) & 1) === 1) {
    const seat = state.current;
    if (playable.isEmpty) {
      table.countMove(seat, DRAW, NO_CARD);
      drawCard(state);
      continue;
    }
    const wilds = playable.standardWilds();
    const colored = playable.standardCount() - wilds;
    const index = table.askQuickly(seat, colored, wilds);
    if (index >= colored) {
      const move = wildPlays(playable)[index - colored];
      table.countMove(seat, move, move.cardId);
      playCard(state, move);
      continue;
    }
    const card = colored + wilds === 1 ? playable.lastStandard() : playable.standardAt(index);
    table.countMove(seat, BARE_PLAYS[card], card);
    layCard(state, card, COLOR_OF[card], BARE_PLAYS[card]);
  }
  if (state.phase === Phase.over && state.isMatch) endHand(state);
}
