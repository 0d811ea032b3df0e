// What a seat learns when cards move other than by a play or a draw.
import { KindSet } from "../cards/kind-set.js";
import { cardIn, colorIn, exchangeHands, Logged, seatIn, typeIn } from "../game/log.js";
import type { Knowledge } from "./knowledge.js";

/** What is known of each hand moves with it, and a seat knows every card of the hand that it gave away. */
export function learnExchange(knowledge: Knowledge, index: number): void {
  const { seat, hands } = knowledge;
  const own = hands[seat];
  const cards = knowledge.state.handsBefore(index);
  const given = cards[seat];
  exchangeHands(hands, knowledge.entryAt(index));
  exchangeHands(cards, knowledge.entryAt(index));
  if (own === hands[seat]) return;
  own.show(given.sort((a, b) => a - b));
  for (const card of cards[seat]) knowledge.locate(card);
  knowledge.giveAway(given);
}

/** Any new card may be any of the old ones, and the cards that the seat gave up are in hands, not in the pile. */
export function learnShuffle(knowledge: Knowledge, index: number): void {
  const { seat, hands } = knowledge;
  const given = knowledge.state.handsBefore(index)[seat];
  const pooled = new KindSet();
  for (const card of given) pooled.add(card);
  for (const [other, hand] of hands.entries()) {
    for (let age = 0; age < hand.size && other !== seat; age++) pooled.addAll(hand.cards[age]);
    hand.size = 0;
  }
  knowledge.giveAway(given);
  for (let at = index + 1; typeIn(knowledge.entryAt(at)) === Logged.dealBack; at++) {
    const entry = knowledge.entryAt(at);
    hands[seatIn(entry)].add().copy(pooled);
    if (seatIn(entry) === seat) knowledge.locate(cardIn(entry));
  }
}

/** The discards are shown, and afterwards their player holds none of that colour, even if nothing was discarded. */
export function learnDiscards(knowledge: Knowledge, index: number): void {
  const entry = knowledge.entryAt(index);
  const seat = seatIn(entry);
  for (let at = index + 1; typeIn(knowledge.entryAt(at)) === Logged.discard; at++) {
    if (!knowledge.shed(seat, cardIn(knowledge.entryAt(at)))) return;
  }
  knowledge.hands[seat].exclude(knowledge.state.book.table.ofColor[colorIn(entry)]);
}

/** The whole hand comes into sight. */
export function learnKnockOut(knowledge: Knowledge, index: number): void {
  const seat = seatIn(knowledge.entryAt(index));
  knowledge.hands[seat].size = 0;
  knowledge.needsRecount = true;
  if (seat !== knowledge.seat) for (const card of knowledge.state.handsBefore(index)[seat]) knowledge.locate(card);
}

/** The pile is empty, so every card that the seat cannot see is in a hand. */
export function learnReshuffle(knowledge: Knowledge, index: number): void {
  const hidden = knowledge.state.handsBefore(index).filter((hand, seat) => seat !== knowledge.seat && hand.length > 0);
  const cards = hidden.flat().sort((a, b) => a - b);
  const kinds = new KindSet();
  for (const card of cards) kinds.add(card);
  for (const [seat, hand] of knowledge.hands.entries()) {
    if (seat !== knowledge.seat && hand.size > 0 && hidden.length === 1) hand.show(cards);
    else hand.confine(kinds);
  }
  knowledge.outOfPile = cards;
  knowledge.needsRecount = true;
}
