import type { Context, Rules } from "uno-arena/strategy";

const weight = (description: string): { default: number; min: number; max: number; description: string } => ({
  default: 0,
  min: -10,
  max: 10,
  description,
});

/** A move's score is the sum of the weights that apply to it. "Urgency" is 1 over the cards that a player holds. */
export const PARAMS = {
  colorLength: weight("per card kept of the colour that the move leaves in force"),
  colorsKept: weight("per colour still held afterwards"),
  facesKept: weight("another card with the same face is still held"),
  followUp: weight("a card is kept that plays on this one"),
  goingOut: weight("the same, times the player's own urgency"),
  wild: weight("spending a wild"),
  wildFour: weight("the wild is a W+4"),
  bluff: weight("the W+4 would lose a challenge"),
  action: weight("spending a card that costs an opponent a turn"),
  chain: weight("that card gives another turn at once, with a card to play in it"),
  attack: weight("that card, times its victim's urgency"),
  answered: weight("the chance that the next player can answer, given what they have shown they lack"),
  answeredLate: weight("the same, times their urgency"),
  answeredLast: weight("the same, when it is their last card"),
  blockers: weight("open hands: a card is kept that the next player cannot answer"),
  blockAgain: weight("open hands: they cannot answer, and the card to follow blocks them again"),
  followAnswers: weight("open hands: the share of their answers that can be followed"),
  followToGoOut: weight("open hands: the same, times the player's own urgency"),
  cornered: weight("open hands: the share of their answers after which they cannot be blocked, times their urgency"),
  corneredLast: weight("open hands: the same share, when they would then go out"),
  draw: weight("drawing by choice"),
  drawLate: weight("the same, times the next player's urgency"),
  drawInCrowd: weight("the same, with more than one opponent"),
  keepDrawn: weight("keeping a drawn card that could be played"),
  challenge: weight("challenging a W+4"),
  challengeLate: weight("the same, times its player's urgency"),
  swap: weight("sevenZero: per card shed by changing hands"),
  lastNumber: weight("numberFinish: spending the only number held"),
  forgetUno: { default: 0, min: 0, max: 1, description: "the chance of forgetting to call UNO" },
};

export type Weights = Context<typeof PARAMS>["params"];

const CLASSIC: Weights = {
  colorLength: 1,
  colorsKept: 0,
  facesKept: 0,
  followUp: 0,
  goingOut: 0,
  wild: -6,
  wildFour: 0,
  bluff: 0,
  action: -1,
  chain: 4,
  attack: 1,
  answered: -1,
  answeredLate: -2,
  answeredLast: -2,
  blockers: 0,
  blockAgain: 0,
  followAnswers: 0,
  followToGoOut: 0,
  cornered: 0,
  corneredLast: 0,
  draw: -10,
  drawLate: 0,
  drawInCrowd: -10,
  keepDrawn: -10,
  challenge: -1,
  challengeLate: 0,
  swap: 3,
  lastNumber: -8,
  forgetUno: 0,
};
const SESAME: Weights = { ...CLASSIC };
const SIMPLE: Weights = { ...CLASSIC, colorLength: 0, answeredLast: -10, followAnswers: 1, corneredLast: -4, draw: -2 };

/** The weights of the built-in rule set that plays most like these rules. */
export function weightsFor(rules: Rules): Weights {
  if (rules.openHands) return SIMPLE;
  return rules.voluntaryDraw || "W+4" in rules.deck ? CLASSIC : SESAME;
}
