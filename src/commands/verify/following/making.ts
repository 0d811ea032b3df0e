// The ways in which our game can make one move of the program's: with its chance, and with what it leaves unsaid.
import { ACCEPT, type Card, DRAW, type Move, PASS, type Referee } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import { Met } from "../../shared/coverage/situations.js";
import { allCards, type Hands, type Step } from "../game.js";
import { lastCardsOfDraw } from "./drawn-card.js";
import type { Habits } from "./habits.js";
import { keptDrawnWording, playedDrawnWording } from "./move-wording.js";
import { branch, fromEach, type Reading } from "./reading.js";
import { impossibleCard } from "./table-wording.js";

export interface Allowances {
  readonly habits: Habits;
  /** Whether a missed call may go unnoticed. Our game notices all or none, as chance is the program's. */
  readonly mayMissCalls: boolean;
  /** Whether cards that the opening turned up and passed over may be missing from the pile, unknown to us. */
  readonly mayLackSpecials: boolean;
}

const FEW_PASSED_OVER = [1, 2, 3, 4, 5, 6];

function cardsGained(referee: Referee, move: Move, after: Hands): Card[] {
  const more = after.reduce((sum, hand, seat) => sum + hand.length - referee.handSize(seat), 1);
  // Any other move may come with cards that leave a hand, which would hide as many that are drawn.
  if (move.card?.isNumber && more <= 0 && referee.rules.knockOutAt === 0) return [];
  return cardsBeyond(allCards(after, move.card), allCards(referee.hands));
}

/** A card that cannot have been drawn is a difference, and is put on our pile so that the move can be checked. */
function supplyCards(reading: Reading, move: Move, after: Hands, gained: readonly Card[]): void {
  const { referee } = reading;
  const { rules, pile, top } = referee;
  let strangers = rules.unlimitedDeck ? gained.filter((card) => !pile.includes(card)) : cardsBeyond(gained, pile);
  if (strangers.length > 0 && (rules.reshuffle || rules.knockOutAt > 0))
    strangers = cardsBeyond(strangers, [...referee.discards, ...(move.card ? [top] : [])]);
  if (strangers.length === 0) return;
  const table = { rules, top: move.card ?? top };
  reading.differ(
    undefined,
    impossibleCard(strangers[0], after, table, reading.hasRunOut || pile.length < gained.length),
  );
  reading.adopt({ pile: [...pile, ...strangers] }, "same");
}

/** How many of the cards that no hand gains may be on our pile and not on the program's, where that would show. */
function possiblyMissing(referee: Referee, rest: readonly Card[], after: Hands): number[] {
  if (rest.length === 0) return [];
  if (referee.rules.knockOutAt === 0) return rest.some((card) => card.isNumber) ? [] : [rest.length];
  // A seat that is knocked out takes an unknown number of cards with it.
  const hidesCards = after.some((hand, seat) => hand.length === 0 && referee.handSize(seat) > 0);
  return [rest.length, ...(hidesCards ? FEW_PASSED_OVER.filter((count) => count < rest.length) : [])];
}

/** One move of ours, under each chance that could lead to these hands. */
function withChance(reading: Reading, move: Move, after: Hands, allowances: Allowances, last?: Card): Reading[] {
  const { referee } = reading;
  const gained = cardsGained(referee, move, after);
  if (gained.length > 0) supplyCards(reading, move, after, gained);
  const rest = allowances.mayLackSpecials ? cardsBeyond(referee.pile, gained) : [];
  return branch(reading, [0, ...possiblyMissing(referee, rest, after)], (own, missing) => {
    if (missing > 0)
      own.adopt(
        { pile: [...gained, ...rest.slice(missing)], discards: [...referee.discards, ...rest.slice(0, missing)] },
        "same",
      );
    const lasts = move === DRAW && referee.rules.drawToMatch && !last ? lastCardsOfDraw(own.referee, after) : [last];
    return branch(own, lasts, (drawer, card) => [drawer.make(move, after, card)]);
  });
}

function withCall(reading: Reading, move: Move, after: Hands, allowances: Allowances): Reading[] {
  const { referee } = reading;
  const isMissed = allowances.mayMissCalls && move === move.withoutUno && referee.view(referee.turn).needsUno(move);
  return branch(reading, isMissed ? [false, true] : [false], (own, isUnnoticed) => {
    if (!isUnnoticed) return withChance(own, move, after, allowances);
    own.unnoticed = [...own.unnoticed, own.moves.length];
    own.situations?.add(Met.missedCall);
    return withChance(own, own.referee.listedForm(move), after, allowances);
  });
}

/** The drawn card is the one that the step shows on top. */
function playedWithinDraw(reading: Reading, step: Step, after: Hands, allowances: Allowances): Reading[] {
  const { card, color } = step.top as NonNullable<Step["top"]>;
  const { hands, turn, rules } = reading.referee;
  const drawn = [...(rules.drawToMatch ? cardsBeyond(after[turn], hands[turn]) : []), card];
  const between = hands.map((hand, seat) => (seat === turn ? [...hand, ...drawn] : hand));
  const wording = playedDrawnWording(reading.referee, card);
  return withChance(reading, DRAW, between, allowances, card).flatMap((drawer) => {
    const { referee } = drawer;
    const offered = referee.drawnCard === card ? referee.legalMoves() : [];
    const plays = offered.filter((move) => move.card === card && move.color === (color ?? move.color));
    drawer.isLost = plays.length === 0;
    if (drawer.isLost || !rules.mustPlayDrawn) drawer.differ("table", wording, drawer.isLost ? 2 : undefined);
    if (drawer.isLost) return drawer;
    return branch(drawer, plays, (own, play) => withChance(own.announce(play), play, after, allowances));
  });
}

/** Whether the step may be an ordinary move (false), and a draw whose card was played at once (true). */
function waysToRead({ referee }: Reading, { move, top }: Step, after: Hands, { habits }: Allowances): boolean[] {
  if (move !== DRAW || !top) return [false];
  if (top.card !== referee.top || (top.color ?? referee.color) !== referee.color) return [false, true];
  if (!habits.playsWithinDraw) return [false];
  if (after[referee.turn].length > referee.handSize(referee.turn))
    return referee.rules.drawToMatch ? [false, true] : [false];
  // The twin of the top card leaves the table looking as if nothing had been drawn.
  return [[...referee.pile, ...referee.discards].includes(top.card)];
}

export const isAskedForCard = ({ phase }: Referee): boolean => phase === "jump" || phase === "more";

/** The reading, and those after each pass that may have gone unsaid before the next step. */
export function beforeStep(reading: Reading, after: Hands, allowances: Allowances): Reading[] {
  const { referee } = reading;
  const mayPass = isAskedForCard(referee) || (referee.phase === "drawn" && allowances.habits.omitsPass);
  if (!mayPass || !referee.isLegal(PASS)) return [reading];
  return [
    reading,
    ...withChance(reading.fork(), PASS, after, allowances).flatMap((next) => beforeStep(next, after, allowances)),
  ];
}

/** The reading, and those after each move that a table may include without a step for it. */
function withUnsaid(reading: Reading, step: Step, after: Hands, allowances: Allowances): Reading[] {
  const { referee } = reading;
  const { phase, turn } = referee;
  const isForced = phase === "answer" && referee.legalMoves().length === 1;
  const keepsDrawn = phase === "drawn" && (step.turn ?? turn) !== turn;
  if (!isForced && !keepsDrawn && !isAskedForCard(referee)) return [reading];
  const next = reading.fork();
  if (keepsDrawn && !(allowances.habits.omitsPass && referee.isLegal(PASS)))
    next.differ("table", keptDrawnWording(referee), referee.isLegal(PASS) ? undefined : 2);
  const made = withChance(next, isForced ? ACCEPT : PASS, after, allowances);
  // Of two readings that fit equally badly, the one that went further is the likelier.
  return [...made.flatMap((one) => withUnsaid(one, step, after, allowances)), reading];
}

/** The reading must be able to make the move, if only by force. */
export function makeMove(reading: Reading, move: Move, step: Step, after: Hands, allowances: Allowances): Reading[] {
  reading.announce(move);
  const made = branch(reading, waysToRead(reading, step, after, allowances), (own, plays) =>
    plays ? playedWithinDraw(own, step, after, allowances) : withCall(own, move, after, allowances),
  );
  return fromEach(made, (one) => (one.isLost ? [one] : withUnsaid(one, step, after, allowances)));
}
