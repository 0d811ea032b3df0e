// Which situations a legal move is.
import type { Card, Move, Referee } from "../../../core/index.js";
import { faceOf, isWildFour, Met } from "./situations.js";

/** On what ground a card goes on the top one, if it does. */
export function matchOf(referee: Referee, card: Card): string {
  const { top } = referee;
  if (card.isWild) return faceOf(card);
  if (card.color === referee.color) return top.isWild ? Met.namedColor : Met.sameColor;
  if (card.value !== top.value) return Met.onItsNumber;
  return card.isNumber ? Met.sameNumber : Met.sameSymbol;
}

function lastCardOf(card: Card): string {
  if (card.isNumber) return Met.lastNumber;
  return card.effects.draw > 0 ? Met.lastDrawCard : Met.lastSpecial;
}

function situationsOfPlay(referee: Referee, move: Move, card: Card): string[] {
  const { phase, turn, players, direction, rules } = referee;
  const hand = referee.handOf(turn);
  const met = [phase === "answer" ? Met.stacked : matchOf(referee, card)];
  if (isWildFour(card) && phase !== "answer" && hand.some(({ color }) => color === referee.color)) {
    met.unshift(Met.holdingColor);
  }
  if (!card.isNumber) met.push(faceOf(card));
  if (phase === "drawn") met.push(Met.drawnPlayed);
  if (hand.indexOf(card) !== hand.lastIndexOf(card)) met.push(Met.twin);
  if (direction === -1) met.push(Met.backwards);
  if (hand.length === 1) return [...met, lastCardOf(card)];
  if (hand.length === 2 && rules.unoPenalty > 0) met.push(move === move.withoutUno ? Met.missedCall : Met.called);
  if (card.effects.reverse && players === 2) met.push(Met.reverseOfTwo);
  if (move.target !== undefined && move.target !== (turn + direction + players) % players) met.push(Met.aimed);
  if (rules.sevenZero && (card.value === 7 || card.value === 0)) met.push(card.value === 7 ? Met.swap : Met.rotate);
  return met;
}

/** What can be told before the move is made. The first is the ground on which it is allowed. */
export function situationsOf(referee: Referee, move: Move): string[] {
  switch (move.kind) {
    case "play":
      return situationsOfPlay(referee, move, move.card);
    case "draw":
      return [referee.legalMoves().length > 1 ? Met.chosenDraw : Met.forcedDraw];
    case "pass":
      return [Met.drawnKept];
    case "accept":
      return referee.penalty > referee.top.effects.draw ? [Met.accepted, Met.stackAccepted] : [Met.accepted];
    case "color":
      return [Met.openingColor];
    case "challenge":
      return [];
  }
}

/** Makes a legal move, and gives the situations that it was and that it led to. */
export function applyWatched(referee: Referee, move: Move): string[] {
  const met = situationsOf(referee, move);
  const { eventCount: from, turn } = referee;
  const held = referee.handSize(turn);
  referee.apply(move);
  if (referee.eventCount === from + 1 && referee.handSize(turn) !== held) return met;
  let drawn = 0;
  for (const event of referee.history("all", from)) {
    if (event.type === "reshuffle") met.push(Met.reshuffle);
    else if (event.type === "empty-draw") met.push(Met.emptyDraw);
    else if (event.type === "challenge") met.push(event.bluff ? Met.bluffChallenged : Met.honestChallenged);
    else if (event.type === "draw" && ++drawn === 2) met.push(Met.longDraw);
  }
  return met;
}
