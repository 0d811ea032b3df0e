import type { Context } from "uno-arena/strategy";

export interface Weight {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly description: string;
}

const weight = (description: string, reach = 10): Weight => ({
  default: 0,
  min: -reach,
  max: reach,
  description,
});

/** These come on top where there is more than one opponent. A table of two cannot tune them. */
const inCrowd = (what: string): Weight & { fixed: true } => ({
  ...weight(`three or more players: ${what}`, 60),
  fixed: true,
});

/** A move's score is the sum of the weights that apply to it. "Urgency" is 1 over the cards that a player holds. */
export const PARAMS = {
  colorLength: weight("per card kept of the colour that the move leaves in force", 3),
  colorsKept: weight("per colour still held afterwards"),
  reach: weight("per tenth of all cards on which the hand could then play"),
  lastPair: weight("the two cards then left match each other"),
  facesKept: weight("another card with the same face is still held"),
  followUp: weight("a card is kept that plays on this one"),
  goingOut: weight("the same, times the player's own urgency", 30),
  wild: weight("spending a wild", 30),
  wildFour: weight("the wild is a W+4"),
  bluff: weight("the W+4 would lose a challenge"),
  action: weight("spending a card that costs an opponent a turn"),
  chain: weight("that card gives another turn at once, with a card to play in it", 20),
  attack: weight("that card, times its victim's urgency", 20),
  answered: weight("the chance that the next player can answer, given what they have shown they lack"),
  answeredLate: weight("the same, times their urgency", 30),
  answeredLast: weight("the same, when it is their last card", 60),
  blockers: weight("open hands: a card is kept that the next player cannot answer"),
  blockAgain: weight("open hands: they cannot answer, and the card to follow blocks them again"),
  freeRun: weight(
    "open hands: they cannot answer, and a card is kept to follow with, times the player's own urgency",
    30,
  ),
  followAnswers: weight("open hands: the share of their answers that can be followed"),
  followToGoOut: weight("open hands: the same, times the player's own urgency", 30),
  followLast: weight("open hands: the same share, when it is the player's last card that would follow", 30),
  cornered: weight(
    "open hands: the share of their answers after which they cannot be blocked, times their urgency",
    30,
  ),
  corneredLast: weight("open hands: the same share, when they would then go out", 30),
  draw: weight("drawing by choice", 30),
  drawLate: weight("the same, times the next player's urgency", 30),
  drawShort: weight("the same, times the player's own urgency", 30),
  keepDrawn: weight("keeping a drawn card that could be played", 30),
  challenge: weight("challenging a W+4"),
  challengeLate: weight("the same, times its player's urgency"),
  drawInCrowd: inCrowd("drawing by choice"),
  actionInCrowd: inCrowd("spending a card that costs an opponent a turn"),
  colorInCrowd: inCrowd("per card kept of the colour in force"),
  challengeInCrowd: inCrowd("challenging a W+4"),
  nextInCrowd: { ...inCrowd("how much all that the next player can do still counts"), min: 0, max: 1 },
  swap: weight("sevenZero: per card shed by changing hands", 20),
  lastNumber: weight("numberFinish, wildFinish: spending the only card held that may be the last", 30),
  points: {
    ...weight("matchTo: per ten points that the card would score, times the next player's urgency"),
    fixed: true,
  },
  patience: {
    default: 0,
    min: 0,
    max: 2000,
    fixed: true,
    description:
      "with one opponent, up to this turn it may draw by choice at any time, and not only to hold up a player who is nearly out",
  },
  forgetUno: { default: 0, min: 0, max: 1, description: "the chance of forgetting to call UNO" },
};

export type Weights = Context<typeof PARAMS>["params"];
