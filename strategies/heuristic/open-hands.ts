// What the next player can do about a move, when their hand is in sight.

import type { Weights } from "./features.js";
import { type Holding, traitsOf, WILD_TRAIT } from "./traits.js";

/** `showing` are the traits on the table after the move, and `played` those of its card, or 0 for none. */
export function openReplies(w: Weights, mine: Holding, theirs: Holding, showing: number, played: number): number {
  const size = mine.size - Number(played !== 0);
  const kept = mine.without(played);
  const blockers = mine.traitsAvoiding(theirs.traits, played);
  const reserve = w.blockers * Number(blockers !== 0);
  if ((theirs.traits & showing) === 0) {
    return (
      reserve + (w.freeRun / size) * Number((kept & showing) !== 0) + w.blockAgain * Number((blockers & showing) !== 0)
    );
  }
  if (theirs.size === 1) return reserve;

  let answers = 0;
  let followed = 0;
  let cornered = 0;
  for (let index = 0; index < theirs.size; index++) {
    const answer = traitsOf(theirs.cards[index]);
    if ((answer & showing) === 0) continue;
    const left = theirs.without(answer);
    const matching = answer | WILD_TRAIT;
    answers++;
    followed += Number((kept & matching) !== 0);
    if ((left & matching) !== 0) cornered += Number((mine.traitsAvoiding(left, played) & matching) === 0);
  }
  const follow = w.followAnswers + w.followToGoOut / size + (size === 1 ? w.followLast : 0);
  const corner = w.cornered / theirs.size + (theirs.size === 2 ? w.corneredLast : 0);
  return reserve + (follow * followed + corner * cornered) / answers;
}
