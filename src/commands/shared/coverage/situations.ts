// The situations that a rule decides. Each name is a noun phrase, so that it fits in a list and in a sentence.
import { type Card, kindsOf, type Rules, roleOf, VALUES } from "../../../core/index.js";

export const Met = {
  deal: "a deal",
  sameColor: "a card of the same colour",
  sameNumber: "a card of the same number",
  sameSymbol: "a card with the same symbol",
  namedColor: "a card of the colour named for a wild",
  onItsNumber: "a draw card on its number",
  holdingColor: "a W+4 from a hand with the colour in force",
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

export const Refused = {
  notHeld: "a card that is not in the hand",
  noMatch: "a card that does not match",
  noColor: "a wild without a colour",
  dishonest: "a W+4 that the hand does not allow",
  specialLast: "a special card as the last",
  badTarget: "a card with a wrong or missing target",
  chosenDraw: "a draw while holding a playable card",
  secondDraw: "a second draw in one turn",
  otherCard: "another card than the one just drawn",
  earlyPass: "a pass without a draw",
  keptDrawn: "keeping a drawn card that must be played",
  noStack: "a move that does not answer the draw card",
  challenge: "a challenge with nothing to challenge",
  outOfPlace: "a move that was not asked for",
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
export const faceOf = ({ value }: Card): string => faceOfValue(value);
export const openingOn = (card: Card): string => `an opening on ${faceOf(card)}`;
export const refusing = remembered((refused: string) => `refusing ${refused}`);
export const isWildFour = (card: Card): boolean => card.value === "wild+4";

const where = (applies: boolean, ...names: string[]): string[] => (applies ? names : []);

/** The situations that can come about under these rules, at some table. */
export function situationsUnder(rules: Rules): string[] {
  const kinds = kindsOf(rules);
  const specials = kinds.filter((card) => !card.isNumber);
  const draws = specials.filter((card) => card.effects.draw > 0);
  const has = (...values: Card["value"][]): boolean => kinds.some(({ value }) => values.includes(value));
  const inTwoColors = (cards: readonly Card[]): boolean => new Set(cards.map(({ value }) => value)).size < cards.length;
  const hasWilds = specials.some((card) => card.isWild);
  const reverses = specials.some((card) => card.effects.reverse);
  const challenges = has("wild+4") && rules.wildFour === "challenge";
  const stacks = rules.stacking && draws.length > 0;
  const isOfficial = rules.opening === "official";
  const canFinishSpecial = !rules.numberFinish;
  const hasTwins = kinds.some((card) => rules.unlimitedDeck || rules.deck[String(card)] > 1);
  const aims =
    rules.maxPlayers > 2 &&
    kinds.map((card) => roleOf(rules, card)).some(({ hits, swapHands }) => hits === "chosen" || swapHands);
  const openings = specials.filter((card) =>
    isOfficial ? !(card.isWild && card.effects.draw > 0) : rules.opening === "keep-plus-one" && card.value === "+1",
  );
  const allowed = [
    Met.deal,
    ...openings.map(openingOn),
    ...where(
      openings.some((card) => card.isWild),
      Met.openingColor,
    ),
    Met.sameColor,
    ...where(inTwoColors(kinds.filter((card) => card.isNumber)), Met.sameNumber),
    ...where(inTwoColors(specials), Met.sameSymbol),
    ...where(hasWilds, Met.namedColor),
    ...where(has("+1", "+2") && rules.drawCardsOn !== "match", Met.onItsNumber),
    ...where(hasTwins, Met.twin),
    ...specials.map(faceOf),
    ...where(has("wild+4") && rules.wildFour !== "honest", Met.holdingColor),
    ...where(reverses, Met.reverseOfTwo, Met.backwards),
    ...where(aims, Met.aimed),
    ...where(rules.sevenZero && has(7), Met.swap),
    ...where(rules.sevenZero && has(0), Met.rotate),
    ...where(rules.unoPenalty > 0, Met.called, Met.missedCall),
    Met.forcedDraw,
    ...where(rules.voluntaryDraw, Met.chosenDraw),
    ...where(rules.drawToMatch, Met.longDraw),
    ...where(rules.playDrawn, Met.drawnPlayed),
    ...where(rules.playDrawn && !rules.mustPlayDrawn, Met.drawnKept),
    ...where(!rules.unlimitedDeck && rules.reshuffle, Met.reshuffle),
    ...where(!rules.unlimitedDeck, Met.emptyDraw),
    ...where(stacks || challenges, Met.accepted),
    ...where(stacks, Met.stacked, Met.stackAccepted),
    ...where(challenges, Met.bluffChallenged, Met.honestChallenged),
    Met.lastNumber,
    ...where(canFinishSpecial && draws.length > 0, Met.lastDrawCard),
    ...where(canFinishSpecial && specials.length > draws.length, Met.lastSpecial),
  ];
  const refused = [
    Refused.notHeld,
    Refused.noMatch,
    ...where(hasWilds, Refused.noColor),
    ...where(has("wild+4") && rules.wildFour === "honest", Refused.dishonest),
    ...where(!canFinishSpecial && specials.length > 0, Refused.specialLast),
    ...where(aims, Refused.badTarget),
    ...where(!rules.voluntaryDraw, Refused.chosenDraw),
    ...where(rules.playDrawn, Refused.secondDraw, Refused.otherCard, Refused.earlyPass),
    ...where(rules.playDrawn && rules.mustPlayDrawn, Refused.keptDrawn),
    ...where(stacks || challenges, Refused.noStack),
    ...where(challenges, Refused.challenge),
  ];
  return [...new Set([...allowed, ...refused.map(refusing)])];
}
