// In words: a table that the program shows otherwise than the rules leave it. A sentence has a situation and what
// went wrong in it, and names no seat and no colour, so that it is the same for every game with that fault.

import { type Card, DRAW, effectsUnder, NO_SEAT, type Referee } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { faceSituation, Met } from "../../shared/coverage/situations.js";
import { allCards, allSentences, type Hands, type Shown, type Wording } from "../game.js";
import type { Aspect } from "./mismatch.js";
import { subsets } from "./move-wording.js";
import type { Played, Reading } from "./reading.js";
import { describeSides } from "./sides.js";

type Sentences = Pick<Wording, "what" | "wider" | "detail">;

/** A move, and the two tables after it. */
interface Aftermath {
  readonly referee: Referee;
  readonly played: Played;
  readonly shown: Shown;
  readonly before: Hands;
  readonly aspects: readonly Aspect[];
}

const IMPOSSIBLE_CARD = "It deals a card of which the deck has no copy left.";
export const ONCE_RUN_OUT = "Once the pile has run out, ";

export function impossibleCard(
  card: Card,
  hands: Hands,
  { rules, top }: Pick<Referee, "rules" | "top">,
  hasRunOut = false,
): Wording {
  const shown = allCards(hands, top).filter((other) => other === card).length;
  const copies = rules.deck[String(card)] ?? 0;
  return {
    what: hasRunOut ? `${ONCE_RUN_OUT}it deals a card of which the deck has no copy left.` : IMPOSSIBLE_CARD,
    wider: hasRunOut ? [IMPOSSIBLE_CARD] : [],
    rulesSay: `the deck has ${copies} of ${card}${shown > copies ? "" : ", and none is left to draw"}`,
    programDid: `deals ${card}, which makes ${shown} in the hands and on top`,
  };
}

const seatsLeft = ({ hands }: Referee): number => hands.filter(({ length }) => length > 0).length;

/** What the move was, from the narrowest description to the widest, and what was special about it. */
function describeMove({ referee, played, shown, aspects }: Aftermath): { subjects: string[]; conditions: string[] } {
  const { move, seat, phase, penalty, firstEvent } = played;
  const plain = (subject: string) => ({ subjects: [subject], conditions: [] });
  const events = referee.history("all", firstEvent);
  const { card } = move;
  if (move.kind === "challenge")
    return plain(
      events.some((event) => event.type === "challenge" && event.bluff) ? Met.bluffChallenged : Met.honestChallenged,
    );
  if (move.kind === "accept")
    return plain(penalty > referee.top.effects.draw ? Met.stackAccepted : `accepting ${faceSituation(referee.top)}`);
  if (!card) return plain(move.kind === "color" ? Met.openingColor : `a ${move.kind}`);
  if (
    events.some(({ type }) => type === "missed-uno") &&
    (shown.hands?.[seat].length ?? -1) !== referee.handSize(seat) &&
    aspects.includes("hands")
  )
    return plain(Met.missedCall);
  const conditions = [
    phase === "drawn" && "that was just drawn",
    phase === "answer" && "that is stacked",
    phase === "jump" && "that jumps in",
    referee.handSize(seat) === 0 && "as the last card",
    (card.effects.reverse || card.effects.skip) &&
      aspects.includes("turn") &&
      seatsLeft(referee) === 2 &&
      "with two players",
  ].flatMap((condition) => condition || []);
  const face = card.value === 8 ? "an 8" : faceSituation(card);
  return { subjects: [face, ...(card.isNumber ? ["a number card"] : []), "a card"], conditions };
}

/** The cards that a seat has taken, by how its hand has grown. */
const drawnBy = (seat: number, hands: Hands, { played, before }: Aftermath): number =>
  Math.max(0, hands[seat].length - before[seat].length + (seat === played.seat && played.move.card ? 1 : 0));

/** What went wrong with one hand: exactly, and if that has a number, without it. */
function handFault(seat: number, aftermath: Aftermath): [exact: string, vague?: string] {
  const { referee, played, shown, before } = aftermath;
  const [ours, theirs] = [referee.hands, shown.hands as Hands];
  const [oursLost, theirsLost] = [ours, theirs].map((hands) => cardsBeyond(before[seat], hands[seat]));
  const [lost, kept] = [cardsBeyond(theirsLost, oursLost), cardsBeyond(oursLost, theirsLost)];
  const isMover = seat === played.seat;
  if (isMover && lost.length > 0 && lost.every((card) => card === played.move.card))
    return ["both copies of it go from the hand"];
  if (lost.length > 0) return [`${isMover ? "the player" : "an opponent"} loses a card that was not played`];
  if (isMover && kept.some((card) => card === played.move.card)) return ["it stays in the hand"];
  const [owed, drawn] = [ours, theirs].map((hands) => drawnBy(seat, hands, aftermath));
  if (kept.length > 0 || owed === drawn) return ["a hand keeps cards that should go"];
  if (referee.phase === "answer" && seat === referee.turn) return [`the victim draws ${plural(drawn, "card")} unasked`];
  const who = isMover ? "the player" : owed > 0 ? "the victim" : "an opponent";
  return [
    `${who} draws ${drawn === 0 ? "nothing" : plural(drawn, "card")} instead of ${owed || "none"}`,
    `${who} draws ${drawn < owed ? "too few" : "too many"} cards`,
  ];
}

function handFaults(aftermath: Aftermath): [exact: string, vague?: string][] {
  const { referee, played, shown } = aftermath;
  const { card } = played.move;
  if (card && !referee.isOver && effectsUnder(referee.rules, card).exchangesHands)
    return [["the hands do not move as they should"]];
  const seats = (shown.hands as Hands).flatMap((hand, seat) => (areSameCards(hand, referee.handOf(seat)) ? [] : seat));
  return seats.map((seat) => handFault(seat, aftermath)).sort();
}

/** At a table of two, a player who goes again may have had the other passed over. */
function turnFaults({ referee, played, shown }: Aftermath): string[] {
  const view = referee.view(played.seat);
  const next = view.seatAfter(played.seat);
  if (shown.turn === next) return ["the turn goes to the next player"];
  const passedOver =
    referee.turn === next && shown.turn === view.seatAfter(next) ? ["the next player is passed over"] : [];
  if (shown.turn !== played.seat) return passedOver.length > 0 ? passedOver : ["the wrong player is asked next"];
  return [
    played.move === DRAW ? "the player goes on although the turn is over" : "the same player is asked again",
    ...passedOver,
  ];
}

/** Whether all that is wrong would be right in the other direction. */
function isMirrored(aftermath: Aftermath): boolean {
  const { referee, played, shown, aspects } = aftermath;
  const { players, hands } = referee;
  const mirror = (seat: number): number => (2 * played.seat - seat + players) % players;
  if (aspects.includes("top") || (aspects.includes("turn") && shown.turn !== mirror(referee.turn))) return false;
  const isPaidMirrored = (seat: number): boolean =>
    drawnBy(seat, hands, aftermath) === drawnBy(mirror(seat), shown.hands as Hands, aftermath);
  const isPaidElsewhere = hands.some((hand, seat) => hand.length < (shown.hands?.[seat].length ?? 0));
  return !aspects.includes("hands") || (isPaidElsewhere && hands.every((_, seat) => isPaidMirrored(seat)));
}

const WRONG_DIRECTION = "Play goes in the wrong direction";

export const mayBeOfDirection = (wording: Wording): boolean =>
  allSentences(wording).some((sentence) => sentence.startsWith(WRONG_DIRECTION));

function directionSentences({ referee, played }: Aftermath): string[] {
  const [due, went] = referee.direction === 1 ? ["forwards", "backwards"] : ["backwards", "forwards"];
  const afterReverse = played.move.card?.effects.reverse
    ? ["After a reverse, play goes on in the same direction."]
    : [];
  return [...afterReverse, `${WRONG_DIRECTION}, ${went} when it should go ${due}.`];
}

function afterMove(aftermath: Aftermath, hasRunOut: boolean): Sentences {
  const { referee, played, shown, aspects } = aftermath;
  const { subjects, conditions } = describeMove(aftermath);
  const hands = aspects.includes("hands") ? handFaults(aftermath) : [];
  const top = shown.top?.card === referee.top ? "it has another colour than was named" : "the wrong card is on top";
  const others = [aspects.includes("top") && top, aspects.includes("direction") && "play turns the wrong way"];
  const say = (some: readonly string[], faults: readonly string[]): string[] =>
    some.flatMap((subject) =>
      (aspects.includes("turn") ? turnFaults(aftermath) : [""]).flatMap((turn) => {
        const wrong = [...new Set([...faults, ...others, turn])].filter(Boolean).join(", and ");
        return subsets(conditions).map((special) => `After ${[subject, ...special].join(" ")}, ${wrong}.`);
      }),
    );
  const exact = say(
    subjects,
    hands.map(([fault]) => fault),
  );
  const vague = say(
    subjects.slice(0, 1),
    hands.map(([fault, rough = fault]) => rough),
  );
  const sentences = [...new Set([...exact, ...vague])];
  const detail = `${subjects[0]}: ${hands}`;
  const isShort =
    aspects.every((aspect) => aspect !== "top") &&
    hands.length > 0 &&
    hands.every(([, rough]) => rough?.includes("too few"));
  if (hasRunOut && isShort && subjects[0] !== Met.missedCall && (aspects.length === 1 || played.move === DRAW))
    return { what: `${ONCE_RUN_OUT}it deals too few cards.`, wider: sentences };
  if (!isMirrored(aftermath)) return { what: sentences[0], wider: sentences.slice(1), detail };
  // At a table of three, one seat back is also two seats on.
  const isClear =
    referee.players > 3 || referee.direction === -1 || String(aspects) !== "turn" || played.move.card?.effects.reverse;
  const [what, ...wider] = isClear
    ? [...directionSentences(aftermath), ...sentences]
    : [...sentences, ...directionSentences(aftermath)];
  return { what, wider, detail: isClear ? undefined : detail };
}

function endSentence(aspect: Aspect, { winner, score }: Referee, shown: Shown): string {
  if (aspect === "score") {
    const points = shown.score === 0 ? "no" : (shown.score as number) < score ? "too few" : "too many";
    return `The winner gets the wrong score, with ${points} points.`;
  }
  if (winner === NO_SEAT) return "It ends the game although nobody has gone out.";
  return shown.winner == null ? "It names no winner when a player goes out." : "It names the wrong winner.";
}

/** `before` holds the hands before the step. The end of a game is a difference apart from the rest of the table. */
export function tableWordings(
  all: readonly Aspect[],
  reading: Reading,
  shown: Shown,
  before: Hands,
  isRefused: boolean,
): Wording[] {
  if (all.length === 0) return [];
  const { referee, played } = reading;
  const ending = all.filter((aspect) => aspect === "winner" || aspect === "score");
  const aspects = all.filter((aspect) => aspect !== "winner" && aspect !== "score");
  const wordings: Wording[] = ending.slice(-1).map((aspect) => ({
    ...describeSides([aspect], referee, shown, before),
    what: endSentence(aspect, referee, shown),
  }));
  if (aspects.length === 0) return wordings;
  const unmoved =
    String(aspects) === "turn" ? "A refused move costs the player the turn." : "A refused move changes the table.";
  const sentences =
    isRefused || !played
      ? { what: unmoved }
      : afterMove({ referee, played, shown, before, aspects }, reading.hasRunOut);
  return [{ ...describeSides(aspects, referee, shown, before), ...sentences }, ...wordings];
}
