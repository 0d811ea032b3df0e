// The situations that a rule decides. Each name is a noun phrase, so that it fits in a list and in a sentence.
import {
  type Card,
  effectsUnder,
  kindsInDeck,
  Refused,
  type Rules,
  refusalsUnder,
  ruleFeatures,
  VALUES,
} from "../../../core/index.js";

export const Met = {
  deal: "a deal",
  sameColor: "a card of the same colour",
  sameNumber: "a card of the same number",
  sameSymbol: "a card with the same symbol",
  namedColor: "a card of the colour named for a wild",
  onItsNumber: "a draw card on its number",
  holdingColor: "a W+4 from a hand with the colour in force",
  holdingMatch: "a W+4 from a hand with a coloured card that plays",
  twin: "one of two equal cards",
  reverseOfTwo: "a reverse with two players",
  backwards: "a card played in the reversed direction",
  aimed: "a card aimed past the next player",
  swap: "a 7 that swaps hands",
  rotate: "a 0 that passes the hands on",
  called: "an UNO call",
  missedCall: "a missed UNO call",
  forcedDraw: "a draw with no playable card",
  chosenDraw: "a draw by choice",
  longDraw: "a draw of several cards to find a match",
  drawnPlayed: "playing the card just drawn",
  drawnKept: "keeping a playable card just drawn",
  otherAfterDraw: "playing another card after a draw",
  drawnAgain: "drawing again",
  stoppedDrawing: "a pass with no playable card, in place of another draw",
  jump: "jumping in",
  jumpPassed: "passing up a jump",
  more: "a further card of the same number",
  morePassed: "keeping a further card of the same number",
  playedOn: "going out while others play on",
  knockOut: "a knock-out",
  handShown: "a hand shown to its challenger",
  reshuffle: "a reshuffle",
  emptyDraw: "a draw with nothing left to draw",
  accepted: "accepting a draw card",
  stacked: "a stacked draw card",
  stackAccepted: "accepting stacked draw cards",
  bluffChallenged: "a challenge of a bluff",
  honestChallenged: "a challenge of an honest W+4",
  openingColor: "naming the colour of an opening wild",
  lastNumber: "a last number card",
  lastDrawCard: "a last draw card",
  lastSpecial: "a last special card that draws nothing",
} as const;

/** A name is made once, because a new string is slow to look up in a set. */
function remembered<Key>(nameOf: (key: Key) => string): (key: Key) => string {
  const names = new Map<Key, string>();
  return (key) => names.get(key) ?? (names.set(key, nameOf(key)).get(key) as string);
}

const faceOfValue = remembered((value: Card["value"]) => {
  const isStandard = VALUES.some((standard) => standard === value);
  return isStandard ? `a ${value === "wild+4" ? "W+4" : value}` : `the invented card ${value}`;
});

/** `a skip`, `a +2`, `a W+4`. */
export const faceSituation = ({ value }: Card): string => faceOfValue(value);
export const openingOn = (card: Card): string => `an opening on ${faceSituation(card)}`;
export const refusing = remembered((refused: string) => `refusing ${refused}`);
export const bluffing = ({ bluffBy }: Rules): string => (bluffBy === "match" ? Met.holdingMatch : Met.holdingColor);

const where = (applies: boolean, ...names: string[]): string[] => (applies ? names : []);

/** The situations that can come about under these rules, at some table. */
export function situationsUnder(rules: Rules): string[] {
  const kinds = kindsInDeck(rules);
  const specials = kinds.filter((card) => !card.isNumber);
  const has = (...values: Card["value"][]): boolean => kinds.some(({ value }) => values.includes(value));
  const numbers = kinds.filter((card) => card.isNumber);
  const numberEffects = numbers.map((card) => effectsUnder(rules, card));
  const lastSpecials = specials.filter((card) => effectsUnder(rules, card).mayBeLast);
  const inTwoColors = (cards: readonly Card[]): boolean => new Set(cards.map(({ value }) => value)).size < cards.length;
  const reverses = specials.some((card) => card.effects.reverse);
  const { wilds, wildFours, challenges, stacks, aiming, openings } = ruleFeatures(rules);
  const twins = kinds.filter((card) => rules.unlimitedDeck || rules.deck[String(card)] > 1);
  const refusals = refusalsUnder(rules);
  const allowed = [
    Met.deal,
    ...openings.map(openingOn),
    ...where(
      openings.some((card) => card.isWild),
      Met.openingColor,
    ),
    Met.sameColor,
    ...where(inTwoColors(numbers), Met.sameNumber),
    ...where(inTwoColors(specials), Met.sameSymbol),
    ...where(wilds, Met.namedColor),
    ...where(has("+1", "+2") && rules.drawCardsOn !== "match", Met.onItsNumber),
    ...where(twins.length > 0, Met.twin),
    ...specials.map(faceSituation),
    ...where(wildFours && !refusals.includes(Refused.dishonest), bluffing(rules)),
    ...where(reverses, Met.reverseOfTwo, Met.backwards),
    ...where(aiming, Met.aimed),
    ...where(
      numberEffects.some(({ swapHands }) => swapHands),
      Met.swap,
    ),
    ...where(
      numberEffects.some(({ passHands }) => passHands),
      Met.rotate,
    ),
    ...where(rules.unoPenalty > 0, Met.called, Met.missedCall),
    Met.forcedDraw,
    ...where(rules.voluntaryDraw, Met.chosenDraw),
    ...where(rules.drawToMatch, Met.longDraw),
    ...where(rules.playDrawn, Met.drawnPlayed),
    ...where(rules.playDrawn && !rules.mustPlayDrawn, Met.drawnKept),
    ...where(rules.playAnyAfterDraw, Met.otherAfterDraw),
    ...where(rules.drawAgain, Met.drawnAgain, Met.stoppedDrawing),
    ...where(refusals.includes(Refused.noJump), Met.jump, Met.jumpPassed),
    ...where(refusals.includes(Refused.noMore), Met.more, Met.morePassed),
    ...where(rules.playOn, Met.playedOn),
    ...where(rules.knockOutAt > 0, Met.knockOut),
    ...where(challenges && rules.challengeShowsHand, Met.handShown),
    ...where(!rules.unlimitedDeck && rules.reshuffle, Met.reshuffle),
    ...where(!rules.unlimitedDeck, Met.emptyDraw),
    ...where(stacks || challenges, Met.accepted),
    ...where(stacks, Met.stacked, Met.stackAccepted),
    ...where(challenges, Met.bluffChallenged, Met.honestChallenged),
    Met.lastNumber,
    ...where(
      lastSpecials.some((card) => card.effects.draw > 0),
      Met.lastDrawCard,
    ),
    ...where(
      lastSpecials.some((card) => card.effects.draw === 0),
      Met.lastSpecial,
    ),
  ];
  return [...new Set([...allowed, ...refusals.map(refusing)])];
}
