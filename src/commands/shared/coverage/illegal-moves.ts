import {
  CHALLENGE,
  DRAW,
  kindsInDeck,
  type Move,
  PASS,
  perRules,
  playMove,
  type Referee,
} from "../../../core/index.js";

const kindsIn = perRules(kindsInDeck);

/** Mistakes that a player could make now. Each has one thing wrong with it. */
export function illegalMoves(referee: Referee): Move[] {
  const { phase, color, top, rules } = referee;
  if (phase === "over" || phase === "color") return [];
  const [hand, legal] = [referee.handOf(referee.turn), referee.legalMoves()];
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
