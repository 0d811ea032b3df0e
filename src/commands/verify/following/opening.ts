// A game's first table: whether the rules could have dealt it, and the position to follow it from.

import {
  type Card,
  COLOR_MOVES,
  cardsInDeck,
  freezeRules,
  largestTable,
  type Position,
  perRules,
  Referee,
  type Rules,
  type Start,
} from "../../../core/index.js";
import { unlessBadInput } from "../../../io/errors.js";
import { plural } from "../../../io/text.js";
import { cardsBeyond } from "../../shared/cards.js";
import { faceSituation, openingOn } from "../../shared/coverage/situations.js";
import { AT_START, type Difference, type FirstTable, topText } from "../game.js";
import { firstMismatch } from "./mismatch.js";
import { afterKey, DRAW_CARD, impossibleCard } from "./table-wording.js";

const deckOf = perRules(cardsInDeck);

/** A table does not show how its first seat was found, so any seat will do. */
const withAnyStarter = perRules((rules) => freezeRules({ ...rules, starter: "random" }));

/** Hands of the size that is dealt, but for what an opening draw card adds. */
export function looksDealt({ hands, top }: Pick<FirstTable, "hands" | "top">, { handSize }: Rules): boolean {
  const extras = hands.map(({ length }) => length - handSize).filter((extra) => extra !== 0);
  return extras.length <= 1 && extras.every((extra) => extra > 0 && extra <= top.card.effects.draw);
}

/** The deck less the cards on the table, and those on the table that the deck has no copy for. */
export function restOfDeck(rules: Rules, { hands, top, discards = [] }: FirstTable): { pile: Card[]; extra: Card[] } {
  const shown = [top.card].concat(...hands, discards);
  if (rules.unlimitedDeck) return { pile: [], extra: shown.filter((card) => !(String(card) in rules.deck)) };
  const deck = deckOf(rules);
  const pile = cardsBeyond(deck, shown);
  return { pile, extra: pile.length + shown.length === deck.length ? [] : cardsBeyond(shown, deck) };
}

export function toPosition({ hands, top, turn, direction = 1, discards = [] }: FirstTable, pile: Card[]): Position {
  return { hands, top: top.card, color: top.color, discards, pile, turn, direction };
}

const atStart = (key: string, what: string, rulesSay: string, programDid: string): Difference => ({
  step: AT_START,
  about: "deal",
  key,
  what,
  rulesSay,
  programDid,
});

function misdeal({ starter }: Rules, rulesSay: string, programDid: string): Difference {
  const subject = starter === "random" ? "The deal" : "The draw for the highest card, or the deal after it,";
  return atStart("dealt cards", `${subject} gives another table than its cards should.`, rulesSay, programDid);
}

const fits = (rules: Rules, players: number): boolean => players <= (unlessBadInput(() => largestTable(rules)) ?? 0);

/** Our deals that could have led to this table, each with its game before the first move. */
export function* possibleDeals(rules: Rules, table: FirstTable): Generator<{ start: Start; referee: Referee }> {
  const { hands, top, deal } = table;
  const isKnown = typeof deal === "object";
  const dealing = isKnown ? rules : withAnyStarter(rules);
  const isShort = hands.some(({ length }) => length < rules.handSize);
  const spare = isShort ? cardsBeyond(deckOf(rules), [top.card].concat(...hands)) : [];
  const dealt = hands.map((hand) =>
    hand.concat(spare.splice(0, rules.handSize - hand.length)).slice(0, rules.handSize),
  );
  const cards = ([] as Card[]).concat(...dealt, top.card, ...hands.map((hand) => hand.slice(rules.handSize)));
  const { skip, draw, reverse } = top.card.effects;
  // The likeliest comes first: the seat that the opening card passed over.
  const step = hands.length + (top.card.isWild ? 0 : reverse ? 1 : skip || draw ? -1 : 0);
  for (let offset = 0; offset < (isKnown ? 1 : hands.length); offset++) {
    const start = {
      ...(isKnown ? deal : { first: (table.turn + step + offset) % hands.length, cards }),
      players: hands,
    };
    yield { start, referee: Referee.fromStart(dealing, start) };
  }
}

const sizesText = (hands: readonly (readonly Card[])[]): string => hands.map(({ length }) => length).join(", ");

/** What is wrong with this as a deal's outcome, worst first. Unless the deal is known, only a hand's size counts. */
function findMisdeal(referee: Referee, table: FirstTable): Difference | undefined {
  const { top, turn, direction, hands, deal } = table;
  const named = COLOR_MOVES.find(({ color }) => color === top.color);
  if (named && referee.phase === "color") referee.apply(named);
  if (referee.top !== top.card) {
    const sides = [`${referee.topText} is on top`, `${topText(top)} is on top`] as const;
    // Any game may open on a number, so the cards went otherwise before this one came.
    if (top.card.isNumber) return misdeal(referee.rules, ...sides);
    const what = `It opens on ${faceSituation(top.card)} where the rules turn up another card.`;
    return atStart("opening card", what, ...sides);
  }
  const isKnown = typeof deal === "object";
  const sizes = sizesText(referee.hands);
  if (sizes === sizesText(hands) && !firstMismatch(referee, { turn, direction, hands: isKnown ? hands : undefined })) {
    return undefined;
  }
  const describe = (seat: number, way: number | undefined, all: typeof hands): string =>
    `seat ${seat} starts${way === -1 ? ", going backwards" : ""}, with hands of ${sizesText(all)}`;
  const ours = describe(referee.turn, referee.direction, referee.hands);
  const theirs = describe(turn, direction, hands);
  const hasEffect = !top.card.isNumber && referee.rules.opening === "official";
  if (hasEffect || sizes !== sizesText(hands)) {
    const what = `After ${openingOn(top.card)}, the table is not as the rules say.`;
    // A card whose effect is wrong in play is wrong here too.
    const symptomOf = [
      afterKey("hands", faceSituation(top.card)),
      afterKey("turn", top.card.effects.draw > 0 ? DRAW_CARD : faceSituation(top.card)),
    ];
    return { ...atStart(openingOn(top.card), what, ours, theirs), symptomOf };
  }
  if (turn !== referee.turn) return atStart("first seat", "The wrong player starts.", ours, theirs);
  return misdeal(referee.rules, ours, theirs);
}

/** An opening card that both reverses and skips leaves a lost turn pending, which no position can hold. */
export function dealWithPendingSkip(rules: Rules, table: FirstTable): Referee | undefined {
  const { reverse, skip, draw } = table.top.card.effects;
  if (!table.deal || !reverse || !(skip || draw) || !looksDealt(table, rules) || !fits(rules, table.hands.length))
    return undefined;
  return [...possibleDeals(rules, table)].find(
    ({ referee }) => !findMisdeal(referee, table) && !firstMismatch(referee, table),
  )?.referee;
}

export function openingDifference(rules: Rules, table: FirstTable, extra: readonly Card[]): Difference | undefined {
  const { hands, top, deal, direction } = table;
  if (extra.length > 0)
    return { ...impossibleCard(extra[0], hands, { rules, top: top.card }), step: AT_START, about: "deal" };
  if (!deal) return undefined;
  if (!looksDealt(table, rules) || !fits(rules, hands.length)) {
    const odd = hands.find(({ length }) => length !== rules.handSize) ?? hands[0];
    const what = `It deals ${plural(odd.length, "card")} instead of ${rules.handSize}.`;
    return atStart("hand size", what, `each hand has ${rules.handSize}`, `the hands have ${sizesText(hands)}`);
  }
  if (deal === true && top.card.isNumber && direction !== -1) return undefined;
  let first: Difference | undefined;
  for (const { referee } of possibleDeals(rules, table)) {
    const flaw = findMisdeal(referee, table);
    if (!flaw) return undefined;
    first ??= flaw;
  }
  return first;
}
