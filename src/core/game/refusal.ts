// Why a move is refused. Nothing here tells what the current seat does not know.
import { LIMITS } from "../../io/limits.js";
import { COLORS, NO_COLOR } from "../cards/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { type Features, ruleFeatures } from "./features.js";
import { isBarredFinish } from "./legal.js";
import { type EngineMove, NO_SEAT } from "./move.js";
import { isBeforeEffect, Phase } from "./phase.js";
import type { GameState } from "./state.js";

/** The top card as a table shows it: `R5`, or `W red`. */
export function topText({ top, color, phase, book }: GameState): string {
  const card = book.table.byId[top];
  return card.isWild && phase !== Phase.color ? `${card} ${COLORS[color]}` : String(card);
}

interface Refusal {
  /** What is refused, as a noun phrase that fits in a list and in a sentence. */
  readonly what: string;
  /** Whether these rules give occasion for it, at some table. */
  arises(rules: Rules, features: Features): boolean;
  reason(state: GameState, move: EngineMove): string;
}

function whyOutOfPlace({ phase }: GameState, { kind }: EngineMove): string {
  if (phase === Phase.over) return "the game is over";
  if (phase === Phase.color) return "the opening wild needs its colour named first";
  if (kind === "play") return "only a wild names a colour";
  return kind === "accept"
    ? "there is no draw card to accept"
    : "a colour is named on its own only for an opening wild";
}

function whyNoSecondDraw({ rules, canDraw }: GameState): string {
  if (!rules.drawAgain)
    return `a card was already drawn this turn; play ${rules.playAnyAfterDraw ? "a card" : "it"}${rules.mustPlayDrawn ? "" : " or pass"}`;
  return canDraw ? `a player with ${LIMITS.drawAgainHand} cards may not draw again` : "there is nothing left to draw";
}

const REFUSALS = {
  notHeld: {
    what: "a card that is not in the hand",
    arises: () => true,
    reason: (_, { card }) => `${card} is not in the hand`,
  },
  noMatch: {
    what: "a card that does not match",
    arises: () => true,
    reason: (state, { card }) => `${card} does not play on ${topText(state)}`,
  },
  wildOnWild: {
    what: "a wild on a wild",
    arises: (rules, { wilds }) => wilds && !rules.wildOnWild,
    reason: () => "a wild may not be played on a wild",
  },
  noColor: {
    what: "a wild without a colour",
    arises: (_, { wilds }) => wilds,
    reason: (_, { card }) => `a wild must name a colour, as in "${card} red"`,
  },
  dishonest: {
    what: "a W+4 that the hand does not allow",
    arises: (rules, { wildFours }) => wildFours && (rules.wildFour === "honest" || rules.wildFour === "last-resort"),
    reason: ({ rules, color }, { card }) =>
      rules.wildFour === "last-resort"
        ? `${card} may be played only when no other card can`
        : `${card} may be played only without a ${rules.bluffBy === "match" ? "coloured card that plays" : `${COLORS[color]} card`} in the hand`,
  },
  specialLast: {
    what: "a special card as the last",
    arises: (rules, { specials }) => specials && rules.numberFinish,
    reason: ({ hand }, { card }) =>
      `${hand.size > 1 ? `${card} would empty the hand, and ` : ""}only a number can be the last card`,
  },
  wildLast: {
    what: "a wild as the last card",
    arises: (rules, { wilds }) => wilds && !rules.wildFinish && !rules.numberFinish,
    reason: () => "a wild cannot be the last card",
  },
  badTarget: {
    what: "a card with a wrong or missing target",
    arises: (_, { aiming }) => aiming,
    reason: (state, { card, color, targetSeat }) =>
      targetSeat === NO_SEAT
        ? `${card} must name an opponent, as in "${[card, color].join(" ").trim()} @${state.seatAfter(state.current)}"`
        : `${card} cannot be aimed at seat ${targetSeat}`,
  },
  chosenDraw: {
    what: "a draw while holding a playable card",
    arises: (rules) => !rules.voluntaryDraw,
    reason: () => "a player who holds a playable card may not draw",
  },
  secondDraw: {
    what: "a second draw in one turn",
    arises: (rules) => rules.playDrawn && !rules.drawAgain,
    reason: whyNoSecondDraw,
  },
  otherCard: {
    what: "another card than the one just drawn",
    arises: (rules) => rules.playDrawn && !rules.playAnyAfterDraw,
    reason: ({ book, drawnCard }) => `only the card just drawn, ${book.table.byId[drawnCard]}, may be played now`,
  },
  earlyPass: {
    what: "a pass without a draw",
    arises: (rules) => rules.playDrawn,
    reason: ({ rules }) =>
      `a pass is possible only after drawing${rules.drawAgain || rules.playAnyAfterDraw ? "" : " a playable card"}`,
  },
  keptDrawn: {
    what: "keeping a drawn card that must be played",
    arises: (rules) => rules.playDrawn && rules.mustPlayDrawn,
    reason: () => "a drawn card that fits has to be played",
  },
  noStack: {
    what: "a move that does not answer the draw card",
    arises: (_, { stacks, challenges }) => stacks || challenges,
    reason: ({ book, top }, { card }) =>
      card
        ? `${card} does not stack on ${book.table.byId[top]}; answer the draw card first`
        : 'answer the draw card first; "accept" takes its penalty',
  },
  challenge: {
    what: "a challenge with nothing to challenge",
    arises: (_, { challenges }) => challenges,
    reason: () => "there is no W+4 that may be challenged",
  },
  noJump: {
    what: "a move that is neither a jump nor a pass",
    arises: (rules) => rules.jumpIn,
    reason: (state) => `this is out of turn; jump in with ${topText(state)} or pass`,
  },
  noMore: {
    what: "a move that neither lays the same number nor passes",
    arises: (rules) => rules.playSeveral,
    reason: ({ book, top }) => `only another ${book.table.byId[top].value} may follow; play one or pass`,
  },
  outOfPlace: { what: "a move that was not asked for", arises: () => false, reason: whyOutOfPlace },
} satisfies Record<string, Refusal>;

/** Each kind of refusal, as what is refused. */
export const Refused = Object.fromEntries(Object.entries(REFUSALS).map(([kind, { what }]) => [kind, what])) as Readonly<
  Record<keyof typeof REFUSALS, string>
>;

/** The kinds that a test of these rules should meet. */
export function refusalsUnder(rules: Rules): string[] {
  const features = ruleFeatures(rules);
  return Object.values<Refusal>(REFUSALS).flatMap(({ what, arises }) => (arises(rules, features) ? what : []));
}

function refusePlay(state: GameState, { card, colorId }: EngineMove & { kind: "play" }): Refusal {
  const { hand, book, top, color, phase, rules } = state;
  if (book.table.byId[card.id] !== card || !hand.kinds.has(card.id)) return REFUSALS.notHeld;
  if (state.playable.has(card.id)) {
    if (card.isWild === (colorId !== NO_COLOR)) return REFUSALS.badTarget;
    return card.isWild ? REFUSALS.noColor : REFUSALS.outOfPlace;
  }
  if (phase === Phase.more) return REFUSALS.noMore;
  if (phase === Phase.jump) return REFUSALS.noJump;
  if (phase === Phase.drawn && !rules.playAnyAfterDraw && card.id !== state.drawnCard) return REFUSALS.otherCard;
  if (phase === Phase.answer && !book.stacksOn(top, color).has(card.id)) return REFUSALS.noStack;
  if (phase !== Phase.answer && !book.matchesOn(top, color).has(card.id))
    return card.isWild ? REFUSALS.wildOnWild : REFUSALS.noMatch;
  if (!isBarredFinish(state, card)) return REFUSALS.dishonest;
  return rules.numberFinish ? REFUSALS.specialLast : REFUSALS.wildLast;
}

function refuseDraw({ phase, rules, playable }: GameState): Refusal {
  if (phase === Phase.turn) return REFUSALS.chosenDraw;
  if (!rules.drawAgain || playable.isEmpty) return REFUSALS.secondDraw;
  if (rules.mustPlayDrawn) return REFUSALS.keptDrawn;
  return rules.voluntaryDraw ? REFUSALS.secondDraw : REFUSALS.chosenDraw;
}

/** The move must be illegal. */
export function whyIllegal(state: GameState, move: EngineMove): Refusal {
  const { phase } = state;
  if (phase === Phase.over || phase === Phase.color) return REFUSALS.outOfPlace;
  if (move.kind === "play") return refusePlay(state, move);
  if (isBeforeEffect(phase)) return phase === Phase.jump ? REFUSALS.noJump : REFUSALS.noMore;
  if (move.kind === "challenge") return REFUSALS.challenge;
  if (phase === Phase.answer) return REFUSALS.noStack;
  if (move.kind === "draw") return refuseDraw(state);
  if (move.kind === "pass") return phase === Phase.drawn ? REFUSALS.keptDrawn : REFUSALS.earlyPass;
  return REFUSALS.outOfPlace;
}

export const refusalReason = (state: GameState, move: EngineMove): string =>
  whyIllegal(state, move).reason(state, move);
