import { CARDS, type Card } from "../cards/cards.js";
import { cardIn, Logged, seatIn, typeIn } from "./log.js";
import type { GameState } from "./state.js";

/** What chance decided in a game. */
export interface Chance {
  /** The seat that chance put first, before an opening card took effect. */
  readonly first: number;
  /** Every card that came off the pile, in order. */
  readonly cards: readonly Card[];
}

const DRAWN_IN_PLAY = (1 << Logged.draw) | (1 << Logged.penalty);
const DRAWN_IN_SETUP = (1 << Logged.cut) | (1 << Logged.deal) | (1 << Logged.turnUp);

/** A table that was laid by hand took no chance to set up. */
export function chanceOf({ log }: GameState, wasLaid: boolean): Chance {
  const drawnTypes = wasLaid ? DRAWN_IN_PLAY : DRAWN_IN_PLAY | DRAWN_IN_SETUP;
  const cards: Card[] = [];
  let first = 0;
  for (let index = 0; index < log.length; index++) {
    const entry = log.entries[index];
    if (typeIn(entry) === Logged.first) first = seatIn(entry);
    if ((drawnTypes >> typeIn(entry)) & 1) cards.push(CARDS[cardIn(entry)]);
  }
  return { first, cards };
}
