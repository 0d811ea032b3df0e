// What the next player can do about a move, when their hand is in sight.

import type { Weights } from "./features.js";
import { COLOR_TRAITS, FACE_TRAITS, type HandTraits, isAny, PartOfHand, WILD_TRAIT } from "./traits.js";

/** A card's face if the other hand lacks its colour, and its colour if that hand lacks its face. */
function loopholes(card: number, hand: number): number {
  const lacksColor = isAny(card & hand & COLOR_TRAITS) - 1;
  const lacksFace = isAny(card & hand & FACE_TRAITS) - 1;
  return card & ((FACE_TRAITS & lacksColor) | (COLOR_TRAITS & lacksFace));
}

/** Scores the replies to the moves of one turn. `showing` and `played` are traits, and `played` is 0 for no card. */
export class OpenHands {
  /** The `loopholes` of all my cards together, and those that two or more have. */
  private myLoopholes = 0;
  private repeatedLoopholes = 0;
  /** My cards that they cannot answer at all: now, and after one of their answers. */
  private readonly blockers = new PartOfHand();
  private readonly laterBlockers = new PartOfHand();

  constructor(
    private readonly weights: Weights,
    private readonly mine: HandTraits,
    private readonly theirs: HandTraits,
  ) {}

  look(): void {
    const { mine, theirs } = this;
    this.blockers.select(mine, theirs.traits);
    let all = 0;
    let repeated = 0;
    for (let index = 0; index < mine.size; index++) {
      const own = loopholes(mine.each[index], theirs.traits);
      repeated |= all & own;
      all |= own;
    }
    this.myLoopholes = all;
    this.repeatedLoopholes = repeated;
  }

  score(showing: number, played: number): number {
    const { weights: w, mine, theirs } = this;
    const size = mine.size - isAny(played);
    const kept = mine.without(played);
    const blockers = this.blockers.without(played);
    const reserve = w.blockers * isAny(blockers);
    if ((theirs.traits & showing) === 0)
      return reserve + (w.freeRun / size) * isAny(kept & showing) + w.blockAgain * isAny(blockers & showing);
    return theirs.size === 1 ? reserve : reserve + this.answers(showing, played, size);
  }

  private answers(showing: number, played: number, size: number): number {
    const { weights: w, mine, theirs } = this;
    const { each, repeated } = theirs;
    const kept = mine.without(played);
    const hasWilds = ((mine.traits | theirs.traits) & WILD_TRAIT) !== 0;
    // Without wilds, I can block after an answer only through a trait that it alone has in their hand.
    const blockable = ((this.myLoopholes & ~loopholes(played, theirs.traits)) | this.repeatedLoopholes) & ~repeated;
    let answers = 0;
    let followed = 0;
    let cornered = 0;
    for (let index = 0; index < theirs.size; index++) {
      const card = each[index];
      const answer = isAny(card & showing);
      answers += answer;
      followed += answer & isAny(kept & (card | WILD_TRAIT));
      cornered += answer & (hasWilds ? this.corners(card, played) : isAny(card & repeated) & ~isAny(card & blockable));
    }
    const follow = w.followAnswers + w.followToGoOut / size + (size === 1 ? w.followLast : 0);
    const corner = w.cornered / theirs.size + (theirs.size === 2 ? w.corneredLast : 0);
    return (follow * followed + corner * cornered) / answers;
  }

  /** 1 if they can follow their own answer, and I have no card to put on it that would stop them. */
  private corners(answer: number, played: number): number {
    const left = this.theirs.without(answer);
    const matching = answer | WILD_TRAIT;
    this.laterBlockers.select(this.mine, left);
    return isAny(left & matching) & ~isAny(this.laterBlockers.without(played) & matching);
  }
}
