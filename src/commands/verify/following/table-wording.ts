// In words: a table that the program shows otherwise than the rules leave it.

import { type Card, DRAW, effectsUnder, type Move, NO_SEAT, type Referee, Refused } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { matchSituation } from "../../shared/coverage/legal-moves.js";
import { faceSituation, Met } from "../../shared/coverage/situations.js";
import { type Hands, type Shown, topText, type Wording } from "../game.js";
import type { Aspect } from "./mismatch.js";
import { allowsKey, refusesKey } from "./move-wording.js";

/** A move that was made, by whom, and the situations that it was. */
export interface Played {
  readonly move: Move;
  readonly seat: number;
  readonly met: readonly string[];
}

type Sides = Pick<Wording, "rulesSay" | "programDid">;

export const IMPOSSIBLE_CARD = "impossible card";
export const DRAW_CARD = "a draw card";
const ANY_CARD = "a card is played";
const RUN_OUT = "the pile runs out";
/** So few cards to draw that a program which has lost some shows it. */
const FEW_CARDS = 4;
/** The situations that have a rule of their own for what follows, the narrowest first. */
const SUBJECTS: readonly string[] = [
  ...[Met.lastDrawCard, Met.stackAccepted, Met.stacked, Met.bluffChallenged, Met.honestChallenged],
  ...[Met.reverseOfTwo, Met.swap, Met.rotate, Met.aimed, Met.longDraw],
];

function changeText(before: readonly Card[], after: readonly Card[], isByChance = false): string {
  const [lost, gained] = [cardsBeyond(before, after), cardsBeyond(after, before)];
  const got = isByChance ? plural(gained.length, "card") : gained.join(" ");
  const parts = [lost.length > 0 && `loses ${lost.join(" ")}`, gained.length > 0 && `gets ${got}`];
  return parts.filter(Boolean).join(" and ") || "keeps the same cards";
}

function handsSides(referee: Referee, shown: Shown, before: Hands): [ours: string, theirs: string] {
  const seats = before.flatMap((_, seat) => (differsAt(seat, referee, shown) ? [seat] : []));
  const [ours, theirs] = [referee.hands, shown.hands as Hands];
  const text = (hands: Hands, isByChance = false): string =>
    seats.map((seat) => `seat ${seat} ${changeText(before[seat], hands[seat], isByChance)}`).join("; ");
  // A card that only we drew was our chance, and the rules do not say which it is.
  return [text(ours, ours.flat().length !== theirs.flat().length), text(theirs)];
}

function describeAspect(aspect: Exclude<Aspect, "hands">, { top, direction, turn, winner, score }: Shown): string {
  if (aspect === "top") return `${top && topText(top)} is on top`;
  if (aspect === "direction") return `play goes towards ${direction === 1 ? "higher" : "lower"} seats`;
  if (aspect === "turn") return `seat ${turn} is asked next`;
  if (aspect === "score") return `the score is ${score}`;
  if ((winner ?? NO_SEAT) !== NO_SEAT) return `seat ${winner} wins`;
  return turn === null ? "the game ends unfinished" : "nobody has won";
}

function describeSides(aspect: Aspect, referee: Referee, shown: Shown, before: Hands): Sides {
  const { top, color, direction, turn, winner, score, isOver } = referee;
  const ours = {
    top: { card: top, color: top.isWild ? color : undefined },
    direction,
    turn: isOver ? null : turn,
    winner,
    score,
  };
  const [rulesSay, programDid] =
    aspect === "hands"
      ? handsSides(referee, shown, before)
      : [ours, shown].map((table) => describeAspect(aspect, table));
  return { rulesSay, programDid };
}

const differsAt = (seat: number, referee: Referee, { hands }: Shown): boolean =>
  !areSameCards((hands as Hands)[seat], referee.handOf(seat));

/** What the move was, from the narrowest description to the widest. */
function listSubjects({ move, met }: Played, { top }: Referee): string[] {
  const narrow = SUBJECTS.filter((name) => met.includes(name));
  if (move.kind === "challenge") return narrow;
  if (move.kind !== "play" && move.kind !== "accept") return [...narrow, move === DRAW ? "a draw" : `a ${move.kind}`];
  return [...narrow, ...(top.isNumber ? [] : [faceSituation(top)]), ANY_CARD];
}

export const afterKey = (aspect: Aspect, subject: string): string => `${aspect} after ${subject}`;

function after(aspect: Aspect, [subject, ...wider]: readonly string[], happens: string): Omit<Wording, keyof Sides> {
  const keyOf = (name: string): string => afterKey(aspect, name);
  return { key: keyOf(subject), symptomOf: wider.map(keyOf), what: `After ${subject}, ${happens}.` };
}

export function impossibleCard(card: Card, hands: Hands, { rules, top }: Pick<Referee, "rules" | "top">): Wording {
  const shown = [top, ...hands.flat()].filter((other) => other === card).length;
  const copies = rules.deck[String(card)] ?? 0;
  return {
    key: IMPOSSIBLE_CARD,
    what: "It deals a card of which the deck has no copy left.",
    rulesSay: `the deck has ${copies} of ${card}${shown > copies ? "" : ", and none is left to draw"}`,
    programDid: `deals ${card}, which makes ${shown} in the hands and on top`,
  };
}

function handsWording(referee: Referee, shown: Shown, before: Hands, played: Played): Omit<Wording, keyof Sides> {
  const { rules, hands: ours } = referee;
  const theirs = shown.hands as Hands;
  const { move, seat: mover, met } = played;
  const seat = differsAt(mover, referee, shown)
    ? mover
    : ours.findIndex((_, other) => differsAt(other, referee, shown));
  const subjects = listSubjects(played, referee);
  if (met.includes(Met.missedCall) && ours.flat().length !== theirs.flat().length && seat === mover)
    subjects.unshift(Met.missedCall);
  if (move.card && !referee.isOver && effectsUnder(rules, move.card).exchangesHands) {
    return after("hands", subjects, "the hands are not as the rules say");
  }
  const lost = cardsBeyond(cardsBeyond(before[seat], theirs[seat]), cardsBeyond(before[seat], ours[seat]));
  const kept = cardsBeyond(cardsBeyond(before[seat], ours[seat]), cardsBeyond(before[seat], theirs[seat]));
  if (lost.length > 0 && lost.every((card) => card === move.card)) {
    return { key: "both copies", what: "Playing one of two equal cards takes both from the hand." };
  }
  if (lost.length > 0) return { key: "lost cards", what: "A card that was not played goes from a hand." };
  if (move.card && kept.includes(move.card))
    return { key: "kept card", what: "A card that is played stays in the hand." };
  if (kept.length > 0) return after("hands", subjects, "a hand keeps cards that should go");
  const given = seat === mover && move.card ? 1 : 0;
  const [owed, drawn] = [ours, theirs].map((hands) => Math.max(0, hands[seat].length - before[seat].length + given));
  if (owed === drawn) return impossibleCard(cardsBeyond(theirs[seat], ours[seat])[0], theirs, referee);
  const left = Object.values(rules.deck).reduce((sum, copies) => sum + copies, -1) - ours.flat().length;
  if (!rules.unlimitedDeck && (met.includes(Met.reshuffle) || left < FEW_CARDS)) subjects.unshift(RUN_OUT);
  const who = seat === mover ? "the player" : move.kind === "challenge" ? "the one challenged" : "an opponent";
  return after(
    "hands",
    subjects,
    `${who} draws ${drawn === 0 ? "nothing" : plural(drawn, "card")} instead of ${owed || "none"}`,
  );
}

function turnWording(referee: Referee, shown: Shown, played: Played): Omit<Wording, keyof Sides> {
  const { drawnCard, top, phase } = referee;
  if (drawnCard) {
    const symptomOf = [refusesKey(matchSituation(referee, drawnCard))];
    return { key: "no drawn card", symptomOf, what: "It ends the turn after a draw, although the card may be played." };
  }
  const staysPut = shown.turn === played.seat;
  if (played.move === DRAW && staysPut) {
    const symptomOf = [allowsKey(Refused.noMatch), afterKey("turn", ANY_CARD)];
    return { key: "turn kept", symptomOf, what: "After a draw, the player goes on although the turn is over." };
  }
  const isPenalty = top.effects.draw > 0 && phase !== "answer" && (played.move.card || played.move.kind === "accept");
  const subjects = isPenalty ? [DRAW_CARD] : listSubjects(played, referee);
  return after(
    "turn",
    [...subjects, ANY_CARD],
    staysPut ? "the same player is asked again" : "the wrong player is asked next",
  );
}

function winnerWording({ winner }: Referee, shown: Shown): string {
  if (winner === NO_SEAT) return "It ends the game although nobody has gone out.";
  return shown.winner == null ? "It names no winner when a player goes out." : "It names the wrong winner.";
}

/** `before` holds the hands before the move. Without `played`, the move was refused. */
export function tableWording(
  aspect: Aspect,
  referee: Referee,
  shown: Shown,
  before: Hands,
  played: Played | undefined,
): Wording {
  const sides = describeSides(aspect, referee, shown, before);
  const plain = (what: string): Wording => ({ ...sides, key: what, what });
  if (!played)
    return plain(aspect === "turn" ? "A refused move costs the player the turn." : "A refused move changes the table.");
  if (aspect === "hands") return { ...sides, ...handsWording(referee, shown, before, played) };
  if (aspect === "turn") return { ...sides, ...turnWording(referee, shown, played) };
  const sentences = {
    top: shown.top?.card === referee.top ? "A wild takes another colour than was named." : "The wrong card is on top.",
    direction: "Play goes in the wrong direction.",
    winner: winnerWording(referee, shown),
    score: "The winner gets the wrong score.",
  };
  return plain(sentences[aspect]);
}
