// Which situations a legal move is.
import { type Card, type Move, makesBluff, type Referee, WILD_FOUR } from "../../../core/index.js";
import { bluffing, faceSituation, Met } from "./situations.js";

/** On what ground a card goes on the top one, if it does. */
export function matchSituation(referee: Referee, card: Card): string {
  const { top } = referee;
  if (card.isWild) return faceSituation(card);
  if (card.color === referee.color) return top.isWild ? Met.namedColor : Met.sameColor;
  if (card.value !== top.value) return Met.onItsNumber;
  return card.isNumber ? Met.sameNumber : Met.sameSymbol;
}

/** By phase: the ground of a play that is not an ordinary match, and what a pass is. */
const PLAYS: Partial<Record<Referee["phase"], string>> = { answer: Met.stacked, jump: Met.jump, more: Met.more };
const PASSES: typeof PLAYS = { jump: Met.jumpPassed, more: Met.morePassed };

function lastCardSituation(card: Card): string {
  if (card.isNumber) return Met.lastNumber;
  return card.effects.draw > 0 ? Met.lastDrawCard : Met.lastSpecial;
}

function playSituations(referee: Referee, move: Move, card: Card): string[] {
  const view = referee.view(referee.turn);
  const { phase, opponents, direction, rules, hand, top, color } = view;
  const { reverse, swapHands, passHands, movesCards } = view.effectsOf(card);
  const met = [PLAYS[phase] ?? matchSituation(referee, card)];
  if (card.id === WILD_FOUR && phase !== "answer" && hand.some((held) => color && makesBluff(rules, held, top, color)))
    met.unshift(bluffing(rules));
  if (!card.isNumber) met.push(faceSituation(card));
  if (phase === "drawn") met.push(card === referee.drawnCard ? Met.drawnPlayed : Met.otherAfterDraw);
  if (hand.indexOf(card) !== hand.lastIndexOf(card)) met.push(Met.twin);
  if (direction === -1) met.push(Met.backwards);
  if (movesCards ? view.preview(move).kept.length === 0 : hand.length === 1) return [...met, lastCardSituation(card)];
  if (view.needsUno(move)) met.push(move === move.withoutUno ? Met.missedCall : Met.called);
  if (reverse && opponents.length === 1) met.push(Met.reverseOfTwo);
  if (move.target !== undefined && move.target !== view.next) met.push(Met.aimed);
  if (card.isNumber && (swapHands || passHands)) met.push(swapHands ? Met.swap : Met.rotate);
  return met;
}

/** What can be told before the move is made. The first is the ground on which it is allowed. */
export function moveSituations(referee: Referee, move: Move): string[] {
  switch (move.kind) {
    case "play":
      return playSituations(referee, move, move.card);
    case "draw":
      if (referee.phase === "drawn") return [Met.drawnAgain];
      return [referee.legalMoves().length > 1 ? Met.chosenDraw : Met.forcedDraw];
    case "pass":
      return [PASSES[referee.phase] ?? (referee.legalMoves()[0].card ? Met.drawnKept : Met.stoppedDrawing)];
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
  const met = moveSituations(referee, move);
  const { eventCount: from, turn } = referee;
  const held = referee.handSize(turn);
  referee.apply(move);
  if (referee.eventCount === from + 1 && referee.handSize(turn) !== held) return met;
  let drawn = 0;
  for (const event of referee.history("all", from)) {
    if (event.type === "reshuffle") met.push(Met.reshuffle);
    else if (event.type === "empty-draw") met.push(Met.emptyDraw);
    else if (event.type === "knocked-out") met.push(Met.knockOut);
    else if (event.type === "out" && !referee.isOver) met.push(Met.playedOn);
    else if (event.type === "show" && !met.includes(Met.handShown)) met.push(Met.handShown);
    else if (event.type === "challenge") met.push(event.bluff ? Met.bluffChallenged : Met.honestChallenged);
    else if (event.type === "draw" && ++drawn === 2) met.push(Met.longDraw);
  }
  return met;
}
