import type { Card } from "../cards/cards.js";
import { cardIn, detailIn, Logged, typeIn } from "./log.js";
import type { GameState } from "./state.js";

/** What chance decided in a game. */
export interface Chance {
  /** The seat that chance put first, before an opening card took effect. */
  readonly first: number;
  /** Every card that came off the pile, or out of shuffled hands, in order. */
  readonly cards: readonly Card[];
  /** Where `unoCaught` is under 100: which of the missed calls, counted from 0, went unnoticed. */
  readonly unnoticed?: readonly number[];
}

const DRAWN_IN_PLAY = (1 << Logged.draw) | (1 << Logged.penalty) | (1 << Logged.dealBack);
const DRAWN_ANYWHERE = DRAWN_IN_PLAY | (1 << Logged.cut) | (1 << Logged.deal) | (1 << Logged.turnUp);

/** A table that was laid by hand took no chance to set up, although the later hands of a match did. */
export function chanceInLog({ log, book, rules, firstSeat }: GameState, wasLaid: boolean): Chance {
  let drawnTypes = wasLaid ? DRAWN_IN_PLAY : DRAWN_ANYWHERE;
  const cards: Card[] = [];
  const unnoticed: number[] = [];
  for (let index = 0, missed = 0; index < log.length; index++) {
    const entry = log.entries[index];
    const type = typeIn(entry);
    if ((drawnTypes >> type) & 1) cards.push(book.table.byId[cardIn(entry)]);
    if (type === Logged.handEnd) drawnTypes = DRAWN_ANYWHERE;
    if (type === Logged.missedUno && detailIn(entry) === 1) unnoticed.push(missed);
    if (type === Logged.missedUno) missed++;
  }
  return rules.unoCaught < 100 ? { first: firstSeat, cards, unnoticed } : { first: firstSeat, cards };
}
