// How much of a game's result came from the cards. Each stroke of chance is worth what the table is worth after it,
// less the mean over all that could have come. That has a mean of zero however crudely a table is valued.
import { type GameEvent, type Key, type Move, NO_SEAT, Referee, Stream } from "../core/index.js";

/** How many playouts value a table. Fewer measure luck more roughly, but its mean is still zero. */
export const LUCK_PLAYOUTS = 128;
/** A playout that takes more moves is a tie. */
const LONGEST_PLAYOUT = 400;
/** Real players choose otherwise than those of a playout, so about this much of what it sees comes true. */
const RELIABILITY = 0.7;
const CARDS_KEY: Key = [1, 0, 0, 0];
const MOVES_KEY: Key = [0, 0, 0, 1];
const BY_CHANCE: readonly GameEvent["type"][] = ["deal", "draw", "penalty", "missed-uno"];
/** About what the winner of a hand scores from each other player. */
const POINTS_A_LOSER = 45;

/** Wilds come after the other cards, and moves that play no card after those. */
const isOnAPar = (first: Move, other: Move): boolean => (first.color ? !!other.color : other.card?.isWild === false);

/** The move that every playout makes here, if there is one. */
function sureMove(legal: readonly Move[]): Move | undefined {
  const first = legal[0];
  if (!first.card && !first.color) return first.kind === "challenge" ? undefined : legal[legal.length - 1];
  return legal.length > 1 && isOnAPar(first, legal[1]) ? undefined : first;
}

/**
 * A fair player that seldom takes the same line twice, so that no value rests on one sequence of moves. It keeps its
 * wilds, leans to its longest colour, and attacks when another player is nearly out.
 */
function pickMove(game: Referee, stream: Stream): Move {
  const legal = game.legalMoves();
  const sure = sureMove(legal);
  if (sure) return sure;
  const { color, kind } = legal[0];
  if (kind === "challenge") return legal[stream.below(2)];
  let choices = 2;
  while (choices < legal.length && isOnAPar(legal[0], legal[choices])) choices++;
  const hand = game.handOf(game.turn);
  let isUrgent = false;
  for (let seat = 0; seat < game.players; seat++) isUrgent ||= seat !== game.turn && game.handSize(seat) <= 2;
  let picked = legal[0];
  for (let index = 0, total = 0; index < choices; index++) {
    const move = legal[index];
    const colorAfter = move.color ?? move.card?.color;
    let held = 0;
    for (let at = 0; at < hand.length; at++) if (hand[at].color === colorAfter) held++;
    const weight = color ? held * held * held * held + 0.01 : isUrgent && !move.card?.isNumber ? 10 * held : held;
    total += weight;
    if (stream.fraction() * total < weight) picked = move;
  }
  return picked;
}

/** Each seat's odds of winning, when a playout has stopped. A match is a race over the hands that each still needs. */
function oddsOfWinning({ winner, scores, players, rules: { matchTo } }: Referee): number[] {
  return scores.map((score, seat) => {
    if (winner !== NO_SEAT) return Number(seat === winner);
    const handsNeeded = (matchTo - score) / (POINTS_A_LOSER * (players - 1)) + 0.5;
    return Math.exp(-1.8 * Math.sqrt(handsNeeded));
  });
}

/**
 * Each seat's luck in a game, in wins. They add up to 0, and the seat itself counts as luck. `game` has not begun, and
 * is played through here. `deal` chooses the playouts' random numbers.
 */
export function luckInGame(game: Referee, moves: Iterable<Move>, deal: number, playouts = LUCK_PLAYOUTS): number[] {
  const { rules, players } = game;
  const world = new Referee(rules, players);
  const stream = new Stream();
  const luck: number[] = Array(players).fill(-RELIABILITY / players);

  /** Adds or takes away each seat's chance of winning, with the real hands and new cards to come. */
  function addChances(sign: 1 | -1, firstMove?: Move): void {
    for (let number = deal * playouts; number < (deal + 1) * playouts; number++) {
      world.branchFrom(game, CARDS_KEY, number);
      stream.restart(MOVES_KEY, number, 0);
      if (firstMove) world.apply(firstMove);
      const hand = world.handNumber;
      for (let made = 0; made < LONGEST_PLAYOUT && !world.isOver && world.handNumber === hand; made++)
        world.apply(pickMove(world, stream));
      const odds = oddsOfWinning(world);
      const scale = (sign * RELIABILITY) / playouts / odds.reduce((sum, part) => sum + part);
      for (let seat = 0; seat < players; seat++) luck[seat] += scale * odds[seat];
    }
  }

  // Where playouts would make the very moves that lead from one stroke of chance to the next, the worth after the one
  // is the mean worth of the other. The two cancel, so the first is put off until it is known to be needed.
  let isOwed = true;
  for (const move of moves) {
    world.branchFrom(game, CARDS_KEY, deal);
    world.apply(move);
    const takesChance = world.history("all", game.eventCount).some(({ type }) => BY_CHANCE.includes(type));
    if (isOwed && (move !== sureMove(game.legalMoves()) || world.handNumber !== game.handNumber)) {
      addChances(1);
      isOwed = false;
    }
    if (takesChance && !isOwed) addChances(-1, move);
    isOwed ||= takesChance;
    game.apply(move);
  }
  if (isOwed) addChances(1);
  return luck;
}
