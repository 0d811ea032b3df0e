import { cardIn, colorIn, Logged, seatIn, typeIn } from "../game/log.js";
import type { Knowledge } from "../inference/knowledge.js";
import type { Effect } from "./effect.js";

/** The discards are shown, and afterwards their player holds none of that colour, even if nothing was discarded. */
function teach(knowledge: Knowledge, index: number): void {
  const entry = knowledge.entryAt(index);
  const seat = seatIn(entry);
  for (let at = index + 1; typeIn(knowledge.entryAt(at)) === Logged.discard; at++) {
    if (!knowledge.shed(seat, cardIn(knowledge.entryAt(at)))) return;
  }
  knowledge.hands[seat].exclude(knowledge.book.ofColor[colorIn(entry)]);
}

export const discardColor: Effect = {
  appliesTo: (role) => role.discardColor,
  act({ hand, pile, log, book, color }, seat) {
    log.add(Logged.discardColor, seat, 0, color, 0);
    for (const { id } of hand.cards()) {
      if (book.table.colorOf[id] !== color) continue;
      hand.remove(id);
      pile.discard(id);
      log.add(Logged.discard, seat, id, color, 0);
    }
  },
  reveals: { logged: Logged.discardColor, teach },
};
