// The loop in which a run spends its time. Its rules are those of `isLegal` and `apply`; only the asking is shorter.
import { applyInHand } from "./apply.js";
import { drawCard } from "./draw-card.js";
import { isLegal } from "./legal.js";
import { isOrdinaryTurn, legalMoves, wildPlays } from "./legal-moves.js";
import { endHand } from "./match.js";
import { BARE_PLAYS, DRAW, type EngineMove } from "./move.js";
import { Phase } from "./phase.js";
import { playCard } from "./play-card.js";
import type { GameState } from "./state.js";

/** Whoever seats the players. */
export interface Seated {
  /** One bit for each seat that is asked without a list on ordinary turns. */
  readonly quickSeats: number;
  /** Where there is a choice: an index into `colored` plays of coloured cards, and then four for each of `wilds`. */
  askQuickly(seat: number, colored: number, wilds: number): number;
  /** Gives the seat's move, if it has one at once. */
  ask(seat: number, legal: EngineMove[]): EngineMove | undefined;
  /** Hears each move just before it is made. */
  countMove(seat: number, move: EngineMove): void;
}

/** The current seat gave this move, which is not legal, or else none. */
export interface Halt {
  readonly move: EngineMove | undefined;
}

/** Plays until the hand ends, or until a seat gives no legal move. */
export function takeTurns(state: GameState, table: Seated): Halt | undefined {
  const { playable } = state;
  const { quickSeats } = table;
  while (state.phase !== Phase.over) {
    const seat = state.current;
    const isQuick = ((quickSeats >> seat) & 1) === 1;
    if (state.phase === Phase.turn && playable.isEmpty) {
      // Asking in a place of its own lets V8 fit a bot's code to this list, which gains a twentieth.
      const move = isQuick ? DRAW : table.ask(seat, [DRAW]);
      if (move !== DRAW) return { move };
      table.countMove(seat, DRAW);
      drawCard(state);
    } else if (isQuick && isOrdinaryTurn(state)) {
      const move = pickQuickly(state, table, seat);
      table.countMove(seat, move);
      playCard(state, move);
    } else {
      const move = table.ask(seat, legalMoves(state));
      if (move === undefined || !isLegal(state, move)) return { move };
      table.countMove(seat, move);
      applyInHand(state, move);
    }
  }
  if (state.isMatch) endHand(state);
  return undefined;
}

function pickQuickly({ playable }: GameState, table: Seated, seat: number): EngineMove {
  if (playable.isOneColoredKind) return BARE_PLAYS[playable.lastStandard()];
  const wilds = playable.standardWilds();
  const colored = playable.standardCount() - wilds;
  const index = table.askQuickly(seat, colored, wilds);
  return index < colored ? BARE_PLAYS[playable.standardAt(index)] : wildPlays(playable)[index - colored];
}
