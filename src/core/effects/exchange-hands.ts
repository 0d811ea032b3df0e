import { detailIn, Logged, seatIn, typeIn } from "../game/log.js";
import type { Knowledge } from "../inference/knowledge.js";
import type { Effect } from "./effect.js";

/** Moves whole hands as a swap's or a rotation's log entry says. */
function exchange<Hand>(hands: Hand[], entry: number): void {
  const [seat, detail] = [seatIn(entry), detailIn(entry)];
  if (typeIn(entry) === Logged.swap) [hands[seat], hands[detail]] = [hands[detail], hands[seat]];
  else if (detail === 1) hands.unshift(...hands.splice(-1));
  else hands.push(...hands.splice(0, 1));
}

/** What is known of each hand moves with it, and a seat knows every card of the hand that it gave away. */
function teach(knowledge: Knowledge, index: number): void {
  const { seat, hands } = knowledge;
  const own = hands[seat];
  const cards = knowledge.cardsBefore(index);
  const given = cards[seat];
  exchange(hands, knowledge.entryAt(index));
  exchange(cards, knowledge.entryAt(index));
  if (own === hands[seat]) return;
  own.show(given.sort((a, b) => a - b));
  for (const card of cards[seat]) knowledge.locate(card);
  knowledge.giveAway(given);
}

export const swapHands: Effect = {
  appliesTo: (role) => role.swapHands,
  act({ hands, log }, seat, target) {
    log.add(Logged.swap, seat, 0, 0, target);
    exchange(hands, log.last);
  },
  reveals: { logged: Logged.swap, move: exchange, teach },
};

export const passHands: Effect = {
  appliesTo: (role) => role.passHands,
  act({ hands, log, direction }, seat) {
    log.add(Logged.rotate, seat, 0, 0, direction === 1 ? 1 : 0);
    exchange(hands, log.last);
  },
  reveals: { logged: Logged.rotate, move: exchange, teach },
};
