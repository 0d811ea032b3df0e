// The moves that the rules must refuse, and which situation each is.
import { type Card, CHALLENGE, DRAW, kindsOf, type Move, PASS, playMove, type Referee } from "../../../core/index.js";
import { perRules } from "./per-rules.js";
import { Refused } from "./situations.js";

const kindsIn = perRules(kindsOf);

/** The hand and the legal moves of the seat that is asked, for a caller that looks at many moves. */
interface Choice {
  readonly hand: readonly Card[];
  readonly legal: readonly Move[];
}

export const choiceAt = (referee: Referee): Choice => ({
  hand: referee.handOf(referee.turn),
  legal: referee.legalMoves(),
});

function refusalOfPlay(referee: Referee, move: Move, card: Card, { hand, legal }: Choice): string {
  const { phase, rules } = referee;
  if (!hand.includes(card)) return Refused.notHeld;
  if (legal.some((other) => other.card === card)) {
    if (card.isWild === (move.color !== undefined)) return Refused.badTarget;
    return card.isWild ? Refused.noColor : Refused.outOfPlace;
  }
  if (phase === "drawn") return Refused.otherCard;
  if (phase === "answer") return Refused.noStack;
  if (rules.numberFinish && !card.isNumber && (hand.length === 1 || card.effects.discardColor)) {
    const fits = referee.view(referee.turn).playsOn(card, referee.top, referee.color);
    if (fits) return Refused.specialLast;
  }
  return card.isWild ? Refused.dishonest : Refused.noMatch;
}

/** The move must be illegal. */
export function refusalKindOf(referee: Referee, move: Move, choice = choiceAt(referee)): string {
  const { phase } = referee;
  if (phase === "over" || phase === "color") return Refused.outOfPlace;
  if (move.card) return refusalOfPlay(referee, move, move.card, choice);
  if (move === CHALLENGE) return Refused.challenge;
  if (phase === "answer") return Refused.noStack;
  if (move === DRAW) return phase === "drawn" ? Refused.secondDraw : Refused.chosenDraw;
  if (move === PASS) return phase === "drawn" ? Refused.keptDrawn : Refused.earlyPass;
  return Refused.outOfPlace;
}

/** Mistakes that a player could make now. Each has one thing wrong with it. */
export function illegalMoves(referee: Referee, { hand, legal } = choiceAt(referee)): Move[] {
  const { phase, color, top, rules } = referee;
  if (phase === "over" || phase === "color") return [];
  const moves: Move[] = [DRAW, PASS, CHALLENGE];
  for (const card of hand) {
    const isPlayable = legal.some((move) => move.card === card);
    moves.push(card.isWild && !isPlayable ? playMove(card, 0) : playMove(card));
  }
  // One that would match, so that only the hand speaks against it.
  const stranger = kindsIn(rules).find(
    (card) => card.isNumber && card.color === color && card !== top && !hand.includes(card),
  );
  if (stranger) moves.push(playMove(stranger));
  return moves.filter((move) => !referee.isLegal(move));
}
