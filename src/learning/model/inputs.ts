// What the network is told of the table as it stands after a move. No input names a card or a colour, so one layout
// serves any deck. A change here, or in how one is worked out, makes stored models useless: it needs a new format.

/** An input is a byte, in which this stands for 1. */
export const INPUT_SCALE = 128;

/** Gives each input its place. One that takes several places is a count, with a place for each value from 1 up. */
function layOut<Name extends string>(widths: Record<Name, number>): Readonly<Record<Name | "end", number>> {
  let end = 0;
  const places = Object.entries<number>(widths).map(([name, width]) => {
    end += width;
    return [name, end - width];
  });
  return Object.freeze(Object.fromEntries([...places, ["end", end]]));
}

export const SIZES = 12;
export const SMALL_SIZES = 5;
export const COUNTS = 3;

/** These come four times: for the colour in force, and then for the others, the longest in the hand first. */
export const ByColor = layOut({
  // The first eight are the same after every move, and are copied as two words.
  unseen: 1,
  /** The rival is the opponent who moves first. This is how many of the colour they should hold, and whether any. */
  rivalLength: 1,
  rivalHolds: 1,
  rivalNamed: 1,
  rivalSwitchedTo: 1,
  rivalLeftByWild: 1,
  rivalLeftByFace: 1,
  /** What the player has given away, by drawing on it. */
  shownLacking: 1,

  held: COUNTS,
  length: 1,
  /** Cards that cost an opponent a turn, and the cards that those make them draw. */
  stops: 1,
  penalties: 1,
  /** Cards whose face is also held in another colour. */
  bridges: 1,
  /** With open hands: cards that the rival could not answer. */
  blockers: 1,
});

export const Input = layOut({
  byColor: 4 * ByColor.end,
  bias: 1,

  // The move, where the table does not show it.
  draws: 1,
  drawsByChoice: 1,
  passes: 1,
  accepts: 1,
  challenges: 1,
  /** With a challenge: the chance that it was a bluff. */
  bluffChance: 1,
  invitesChallenge: 1,
  bluffs: 1,
  /** Cards that an opponent has to draw. */
  penalty: 1,
  takesOtherHand: 1,
  goesAgain: 1,
  /** It goes again, and holds a card to play. */
  goesAgainWithCard: 1,
  topIsWild: 1,

  // The hand.
  size: SIZES,
  length: 1,
  wilds: COUNTS,
  stoppingWilds: 2,
  /** Cards that are not wild and stop nobody. */
  plainCards: COUNTS + 1,
  stopBridges: 1,
  otherEffects: 1,
  colors: 4,
  faces: 1,
  /** Cards, wilds aside, that play on the top one; and those that do so by their face. */
  followers: COUNTS,
  faceFollowers: 1,
  /** The share of the rival's likely cards on which the hand could play without a wild. */
  reach: 1,
  /** The chance that the rival can answer a card of the hand: on average, at best, and at best for a follower. */
  meanAnswered: 1,
  safestCard: 1,
  safestFollower: 1,
  shownNoWild: 1,

  // The rival.
  rivalSize: SIZES,
  rivalLength: 1,
  lead: 1,
  rivalWilds: 1,
  rivalStops: 1,
  /** The share of their cards that they have drawn since the deal, and of those that they have held for long. */
  rivalFresh: 1,
  rivalOld: 1,
  /** They have been seen to draw while they could play. */
  rivalDeclines: 1,
  answered: 1,
  answeredLast: 1,
  answeredLate: 1,
  answeredByFace: 1,
  /** Shares of their answers: those that the hand can follow without a wild, and those that stop the player. */
  answersFollowed: 1,
  answersStopping: 1,
  lastCardFollows: 1,

  // The pile.
  drawFits: 1,
  unseenWilds: 1,
  unseenStops: 1,
  pile: 1,

  // With open hands.
  answers: COUNTS,
  answersBlocked: 1,
  someAnswerUnfollowed: 1,
  someAnswerUnblocked: 1,
  someAnswerCorners: 1,
  fewestBlocks: 1,
  blockers: COUNTS + 1,
  blockingFollowers: 1,
  rivalBlockers: 2,
  rivalColors: 4,
  rivalFaces: 1,

  // With three or more players: the opponent who moves second, the one who moves last, and the smallest hand.
  secondSize: SMALL_SIZES,
  secondLength: 1,
  secondAnswers: 1,
  lastSize: SMALL_SIZES,
  lastLength: 1,
  lastAnswers: 1,
  smallestSize: SMALL_SIZES,
  /** Opponents who move before the player does again, as a share of them all. */
  waits: 1,

  // Only for a model that counts points: those of the hand, of its cheap cards, and of those that cannot follow.
  points: 1,
  cheapPoints: 1,
  stuckPoints: 1,
  /** What would be left after the dearest card that can follow. */
  pointsAfterNext: 1,
  rivalPoints: 1,
  /** Of the opponents' hands. */
  meanLength: 1,
});

/** Rounded up to what the kernels take. */
export const INPUTS = Math.ceil(Input.end / 8) * 8;

// The writers below are kept small enough for V8 to inline always. Otherwise each fraction would be allocated to be passed.

/** A value from 0 to nearly 2. The array rounds it, and cuts off any other. */
export function put(inputs: Uint8ClampedArray, at: number, value: number): void {
  inputs[at] = value * INPUT_SCALE;
}

export function flag(inputs: Uint8ClampedArray, at: number, isSet: boolean): void {
  inputs[at] = +isSet * INPUT_SCALE;
}

/** Sets the place for this count, among `width` places of which the last stands for any more. For 0 it sets none. */
export function count(inputs: Uint8ClampedArray, at: number, width: number, value: number): void {
  if (value > 0) inputs[at + Math.min(value, width) - 1] = INPUT_SCALE;
}

/** `put(inputs, at, halves / 2)`, in whole numbers. */
export function putHalves(inputs: Uint8ClampedArray, at: number, halves: number): void {
  inputs[at] = halves * (INPUT_SCALE >> 1);
}

export function putQuarters(inputs: Uint8ClampedArray, at: number, quarters: number): void {
  inputs[at] = quarters * (INPUT_SCALE >> 2);
}
