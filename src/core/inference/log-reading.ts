// Questions about the past, answered from the log of the hand in play.
import { cardIn, exchangeHands, type Log, Logged, seatIn, typeIn } from "../game/log.js";
import type { GameState } from "../game/state.js";

const TAKEN = (1 << Logged.deal) | (1 << Logged.draw) | (1 << Logged.penalty) | (1 << Logged.dealBack);

export function removeOne(cards: number[], card: number): void {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
}

/** The true hands, by seat, just before a log entry. */
export function handsBefore({ log, players }: GameState, end: number): number[][] {
  const hands = Array.from({ length: players }, (): number[] => []);
  for (let index = log.handStart; index < end; index++) {
    const entry = log.entries[index];
    const type = typeIn(entry);
    if ((TAKEN >> type) & 1) hands[seatIn(entry)].push(cardIn(entry));
    else if (type === Logged.play || type === Logged.discard) removeOne(hands[seatIn(entry)], cardIn(entry));
    else if (type === Logged.swap || type === Logged.rotate) exchangeHands(hands, entry);
    else if (type === Logged.redeal || type === Logged.shuffleHands) for (const hand of hands) hand.length = 0;
  }
  return hands;
}

/**
 * The cards that a W+4's player has drawn since, for a missed call. They do not count in a challenge. It is undefined
 * in a sampled game that began after the W+4, which does not show what was held before it.
 */
export function drawnSincePlay({ entries, handStart }: Log, end: number): number | undefined {
  let drawn = 0;
  for (let index = end - 1; index >= handStart; index--) {
    if (typeIn(entries[index]) === Logged.play) return drawn;
    if (typeIn(entries[index]) === Logged.penalty) drawn++;
  }
  return undefined;
}
