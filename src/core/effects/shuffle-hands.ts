import { KindSet } from "../cards/kind-set.js";
import { cardIn, Logged, seatIn, typeIn } from "../game/log.js";
import type { Knowledge } from "../inference/knowledge.js";
import type { Effect } from "./effect.js";

/** Any new card may be any of the old ones, and the cards that the seat gave up are in hands, not in the pile. */
function teach(knowledge: Knowledge, index: number): void {
  const { seat, hands } = knowledge;
  const given = knowledge.cardsBefore(index)[seat];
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

export const shuffleHands: Effect = {
  appliesTo: (role) => role.shuffleHands,
  act(state, seat) {
    const gathered = state.hands.flatMap((hand) => hand.cards().map(({ id }) => id));
    for (const hand of state.hands) hand.clear();
    state.log.note(Logged.shuffleHands, seat);
    for (let to = state.seatAfter(seat); gathered.length > 0; to = state.seatAfter(to)) {
      const card = state.pile.drawAmong(gathered, to);
      state.hands[to].add(card);
      state.log.add(Logged.dealBack, to, card, 0, 0);
    }
  },
  reveals: {
    logged: Logged.shuffleHands,
    move(hands) {
      for (const hand of hands) hand.length = 0;
    },
    teach,
  },
};
