// What we type at a console game.
import { DRAW, kindsInDeck, type Move, playMove, type Referee, type Rng, RULE_SETS } from "../../../core/index.js";
import { illegalMoves } from "../../shared/coverage/illegal-moves.js";

const MISTAKE_CHANCE = 0.3;
/** Of the turns with a mistake, the share on which every card that does not match is tried. */
const EVERY_MISTAKE_CHANCE = 0.25;
const DRAW_CHANCE = 0.03;
const PLAYS = kindsInDeck(RULE_SETS.simple.rules).map((card) => playMove(card));

/** A move that the console game does not have stands for an action that is neither D nor P. */
export function answersFor(move: Move): string[] {
  if (move.card) return ["P", ...String(move.card)];
  return [move === DRAW ? "D" : "X"];
}

/** The kinds of card, as `Refused` has them, that may be tried by mistake, and whether one is on every turn. */
export interface Mistakes {
  readonly kinds: readonly string[];
  readonly isAlways?: boolean;
}

/** A turn as a person takes it: now and then a mistake, and then a move. */
export function turnAt(referee: Referee, rng: Rng, { kinds, isAlways }: Mistakes = { kinds: [] }): Move[] {
  const mayErr = kinds.length > 0;
  const plays = referee.legalMoves().filter(({ card }) => card);
  if (!isAlways && (plays.length === 0 || (mayErr && rng() < DRAW_CHANCE))) return [DRAW];
  const hand = referee.handOf(referee.turn);
  const twins = plays.filter(({ card }) => hand.filter((held) => held === card).length > 1);
  const play = plays.length === 0 ? DRAW : rng.pick(twins.length > 0 ? twins : plays);
  if (!isAlways && (!mayErr || rng() >= MISTAKE_CHANCE)) return [play];
  const others = referee.hands.flat().filter((card) => !hand.includes(card) && card !== referee.top);
  const mistakes = [
    ...illegalMoves(referee).filter(({ card }) => card),
    ...others.slice(0, 1).map((card) => playMove(card)),
  ].filter((move) => kinds.includes(referee.refusalKind(move)));
  if (isAlways) return [...mistakes.slice(0, 1), play];
  if (rng() < EVERY_MISTAKE_CHANCE) return [...new Set(mistakes), play];
  return mistakes.length > 0 ? [rng.pick(mistakes), play] : [play];
}

/**
 * Moves that play a game without seeing it, for a program that shows nothing until it ends. A refused card repeats
 * the turn, so trying every card finds one that can be played, and a draw gets a player past having none.
 */
export function blindMoves(rng: Rng, count: number): Move[] {
  const moves: Move[] = [];
  while (moves.length < count) {
    const round = [...PLAYS, ...PLAYS].map((move) => ({ move, place: rng() })).sort((a, b) => a.place - b.place);
    moves.push(...round.map(({ move }) => move), DRAW);
  }
  return moves;
}
