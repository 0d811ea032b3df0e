import type { Card } from "../../core/index.js";
import type { Afterstate } from "./afterstate.js";
import { COLOR_TRAITS, countBits, type DeckTraits, FACE_TRAITS, WILD_TRAIT } from "./deck-traits.js";
import { COUNTS, count, flag, Input, put } from "./inputs.js";

/** The inputs that need the rival's hand in sight. To block is to play a card that they cannot answer. */
export function describeOpenHand(
  inputs: Uint8ClampedArray,
  { traits, shows, colors }: DeckTraits,
  { hand }: Afterstate,
  theirs: readonly Card[],
  showing: number,
  blockersByColor: Int32Array,
): void {
  let all = 0;
  let repeated = 0;
  for (let index = 0; index < theirs.length; index++) {
    repeated |= all & traits[theirs[index].id];
    all |= traits[theirs[index].id];
  }
  let mine = 0;
  let blockers = 0;
  let blockingFollowers = 0;
  for (let index = 0; index < hand.length; index++) {
    const { id } = hand[index];
    const blocks = +(((shows[id] | WILD_TRAIT) & all) === 0);
    mine |= traits[id];
    blockers += blocks;
    blockersByColor[colors[id]] += blocks;
    blockingFollowers += blocks & +((traits[id] & showing) !== 0);
  }

  let answers = 0;
  let blocked = 0;
  let fewestBlocks = hand.length;
  let rivalBlockers = 0;
  let isUnfollowed = false;
  let isCornered = false;
  for (let index = 0; index < theirs.length; index++) {
    const { id } = theirs[index];
    const opened = shows[id] | WILD_TRAIT;
    rivalBlockers += +((mine & opened) === 0);
    if ((traits[id] & (showing | WILD_TRAIT)) === 0) continue;
    const left = (all & ~traits[id]) | repeated;
    let blocks = 0;
    for (let own = 0; own < hand.length; own++) {
      blocks += +((traits[hand[own].id] & opened) !== 0) & +(((shows[hand[own].id] | WILD_TRAIT) & left) === 0);
    }
    answers++;
    blocked += +(blocks > 0);
    fewestBlocks = Math.min(fewestBlocks, blocks);
    isUnfollowed ||= (mine & opened) === 0;
    isCornered ||= blocks === 0 && (left & opened) !== 0;
  }

  count(inputs, Input.answers, COUNTS, answers);
  if (answers > 0) put(inputs, Input.answersBlocked, blocked / answers);
  if (answers > 0) put(inputs, Input.fewestBlocks, fewestBlocks / 2);
  flag(inputs, Input.someAnswerUnfollowed, isUnfollowed);
  flag(inputs, Input.someAnswerUnblocked, blocked < answers);
  flag(inputs, Input.someAnswerCorners, isCornered);
  count(inputs, Input.blockers, COUNTS + 1, blockers);
  put(inputs, Input.blockingFollowers, blockingFollowers / 2);
  count(inputs, Input.rivalBlockers, 2, rivalBlockers);
  count(inputs, Input.rivalColors, 4, countBits(all & COLOR_TRAITS));
  put(inputs, Input.rivalFaces, countBits(all & FACE_TRAITS) / 6);
}
