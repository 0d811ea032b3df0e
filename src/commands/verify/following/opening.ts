// A game's first table: whether the rules could have dealt it.

import {
  type Card,
  COLOR_MOVES,
  cardsInDeck,
  freezeRules,
  largestTable,
  perRules,
  Referee,
  type Rules,
  ruleFeatures,
} from "../../../core/index.js";
import { unlessBadInput } from "../../../io/errors.js";
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { cardsBeyond } from "../../shared/cards.js";
import { faceSituation, openingOn } from "../../shared/coverage/situations.js";
import { AT_START, allCards, type Difference, type FirstTable, type Hands, type TheirGame, topText } from "../game.js";
import { type Habits, UNLIKELY } from "./habits.js";
import { mismatches } from "./mismatch.js";

const wholeDeck = perRules(cardsInDeck);

/** A table does not show how its first seat was found, so we put it first ourselves. */
const withAnyStarter = perRules((rules) =>
  rules.starter === "random" ? rules : freezeRules({ ...rules, starter: "random" }),
);

/** Whether special cards that are turned up first leave the pile, which no table shows. */
export const passesOverSpecials = ({ opening }: Rules): boolean => opening === "number" || opening === "keep-plus-one";

/** Hands of this size, but for what an opening draw card adds. */
export function looksDealt({ hands, top }: Pick<FirstTable, "hands" | "top">, handSize: number): boolean {
  const extras = hands.map(({ length }) => length - handSize).filter((extra) => extra !== 0);
  return extras.length <= 1 && extras.every((extra) => extra > 0 && extra <= top.card.effects.draw);
}

/** The deck less the cards on the table, and those on the table that the deck has no copy for. */
export function restOfDeck(rules: Rules, { hands, top, discards = [] }: FirstTable): { pile: Card[]; extra: Card[] } {
  const shown = allCards([...hands, discards], top.card);
  if (rules.unlimitedDeck) return { pile: [], extra: shown.filter((card) => !(String(card) in rules.deck)) };
  const deck = wholeDeck(rules);
  const pile = cardsBeyond(deck, shown);
  return { pile, extra: pile.length + shown.length === deck.length ? [] : cardsBeyond(shown, deck) };
}

/** The seat that went first before the opening card had its effect, if the rules or the other games say so. */
export function knownFirstSeat({ start, match }: TheirGame, rules: Rules, { firstSeats }: Habits): number | undefined {
  if (rules.starter === "seat-0") return 0;
  if (typeof start.deal === "object") return start.deal.first;
  return match?.hand ? match.nextInTurn : firstSeats?.get(start.hands.length);
}

/** Our deals that could have led to this table, the likeliest first, each as it stands before the first move. */
function* possibleDeals(rules: Rules, table: FirstTable, knownFirst?: number): Generator<Referee> {
  const { hands, top, deal, turn } = table;
  const isShort = hands.some(({ length }) => length < rules.handSize);
  const spare = isShort ? cardsBeyond(wholeDeck(rules), allCards(hands, top.card)) : [];
  const dealt = hands.map((hand) =>
    hand.concat(spare.splice(0, rules.handSize - hand.length)).slice(0, rules.handSize),
  );
  const cards = allCards([...dealt, [top.card], ...hands.map((hand) => hand.slice(rules.handSize))]);
  const firsts = knownFirst === undefined ? hands.map((_, step) => (turn + step) % hands.length) : [knownFirst];
  for (const first of firsts) {
    yield typeof deal === "object"
      ? Referee.fromStart(rules, { ...deal, players: hands })
      : Referee.fromStart(withAnyStarter(rules), { first, cards, players: hands });
  }
}

const sizesText = (hands: Hands): string => hands.map(({ length }) => length).join(", ");

const atStart = (what: string, rulesSay: string, programDid: string, referee?: Referee): Difference => ({
  step: AT_START,
  about: referee && "deal",
  ours: referee && { referee, moves: [] },
  what,
  rulesSay,
  programDid,
});

/** How the table differs from this deal's, in words that follow "after the opening". */
function listFaults(referee: Referee, { hands, turn, direction }: FirstTable): string[] {
  const aspects = mismatches(referee, { turn, direction });
  const hasNoneDrawn = hands.every(({ length }) => length === referee.rules.handSize);
  return [
    sizesText(referee.hands) !== sizesText(hands) && (hasNoneDrawn ? "nobody draws" : "the wrong hands grow"),
    aspects.includes("turn") &&
      (turn === referee.firstSeat ? "the first player keeps the turn" : "the wrong player starts"),
    aspects.includes("direction") && "play goes in the wrong direction",
  ].flatMap((fault) => fault || []);
}

function findMisdeal(
  referee: Referee,
  { start: table, match }: TheirGame,
): (Difference & { faults: number }) | undefined {
  const { top, turn, direction, hands, deal } = table;
  const isKnown = typeof deal === "object";
  const subject =
    referee.rules.starter === "highest-card" ? "The draw for the highest card, or the deal after it," : "The deal";
  const misdealt = `${subject} gives another table than its cards should.`;
  if (referee.top !== top.card) {
    // Any game may open on a number, so the cards went otherwise before this one came.
    const what = top.card.isNumber
      ? misdealt
      : `It opens on ${faceSituation(top.card)}, where the rules turn up another card.`;
    return { ...atStart(what, `${referee.topText} is on top`, `${topText(top)} is on top`, referee), faults: 0 };
  }
  const faults = listFaults(referee, table);
  if (faults.length === 0 && !(isKnown && mismatches(referee, { hands }).length > 0)) return undefined;
  const describe = (seat: number, way: number | undefined, all: Hands): string =>
    `seat ${seat} starts${way === -1 ? ", going backwards" : ""}, with hands of ${sizesText(all)}`;
  const what =
    top.card.isNumber || faults.length === 0 ? misdealt : `After ${openingOn(top.card)}, ${faults.join(", and ")}.`;
  const isOnlyTurn = top.card.isNumber && faults.length === 1 && turn !== referee.turn;
  const sides = [describe(referee.turn, referee.direction, referee.hands), describe(turn, direction, hands)] as const;
  return {
    ...atStart(
      isOnlyTurn ? `The wrong player starts${match?.hand ? " a later hand of a match" : ""}.` : what,
      ...sides,
      referee,
    ),
    faults: faults.length,
  };
}

/** A deal of ours that gives the table, or else how the nearest differs. `knownFirst` is as `knownFirstSeat` gives it. */
export function findDeal(rules: Rules, game: TheirGame, knownFirst?: number): Referee | Difference {
  const table = game.start;
  const { hands, top } = table;
  const fits = hands.length <= (unlessBadInput(() => largestTable(rules)) ?? 0);
  if (!fits || !looksDealt(table, rules.handSize)) {
    const odd = hands.find(({ length }) => length !== rules.handSize) ?? hands[0];
    const what = `It deals ${plural(odd.length, "card")} instead of ${rules.handSize}.`;
    const [referee] = fits ? possibleDeals(rules, table, knownFirst) : [];
    // It hides whatever else is wrong with the deal.
    return {
      ...atStart(what, `each hand has ${rules.handSize}`, `the hands have ${sizesText(hands)}`, referee),
      weight: 2,
    };
  }
  const misdeals = [];
  for (const referee of possibleDeals(rules, table, knownFirst)) {
    const misdeal = findMisdeal(referee, game);
    if (misdeal) misdeals.push(misdeal);
    else {
      const named = COLOR_MOVES.find(({ color }) => color === top.color);
      if (named && referee.phase === "color") referee.apply(named);
      return referee;
    }
  }
  return misdeals.reduce((nearest, misdeal) => (misdeal.faults < nearest.faults ? misdeal : nearest));
}

const shareOfSpecialOpenings = perRules(
  (rules) =>
    ruleFeatures(rules).openings.reduce((sum, card) => sum + rules.deck[String(card)], 0) / wholeDeck(rules).length,
);

/** What only many deals together can show. It is a difference in each of them. */
export function chanceDifferences({ start, match }: TheirGame, rules: Rules, habits: Habits): Difference[] {
  const { firstSeats, numberOpenings = 0 } = habits;
  const players = start.hands.length;
  const seat = rules.starter === "seat-0" || match?.hand ? undefined : firstSeats?.get(players);
  const lacksSpecials = numberOpenings * Math.log1p(-shareOfSpecialOpenings(rules)) < Math.log(UNLIKELY);
  return [
    seat !== undefined &&
      atStart(
        "The same player always starts.",
        "any seat may go first",
        `seat ${seat} goes first at every table of ${players}`,
      ),
    lacksSpecials &&
      atStart(
        "It never opens on a special card.",
        "a game may open on one",
        `opens on a number in all ${formatCount(numberOpenings)} deals`,
      ),
  ].flatMap((difference) => difference || []);
}
