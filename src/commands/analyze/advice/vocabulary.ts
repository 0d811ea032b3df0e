// The rules of thumb that advice is made of: a situation, and the moves to prefer in it.
import type { Card, Move, Player, View } from "../../../core/index.js";
import { moveBy } from "../judging/opinion.js";

/** By their words, which follow "when", but for the first. */
export const SITUATIONS: Readonly<Record<string, (view: View) => boolean>> = {
  always: () => true,
  "the next player has two cards or fewer": (view) => view.handSize(view.next) <= 2,
  "the next player has three cards or more": (view) => view.handSize(view.next) > 2,
  "you have three cards or fewer": (view) => view.handSize(view.seat) <= 3,
  "you have four cards or more": (view) => view.handSize(view.seat) > 3,
};

/** Gives those of the moves that it prefers. If it gives none, it has nothing to say here. */
type Preference = (moves: Move[], view: View) => Move[];
type CardTest = (card: Card, view: View) => boolean;
type Play = Move & { kind: "play" };

const isPlay = (move: Move): move is Play => move.kind === "play";
const isWild: CardTest = (card) => card.isWild;
export const isDrawCard: CardTest = (card, view) => view.effectsOf(card).draw > 0;
export const isSkip: CardTest = (card, view) => view.effectsOf(card).skip !== false || view.effectsOf(card).reverse;

/** How many cards of a coloured card's colour the seat holds. */
export const colorLength = (card: Card, view: View): number => view.countColor(card.color);

const playing =
  (test: CardTest): Preference =>
  (moves, view) =>
    moves.filter((move) => isPlay(move) && test(move.card, view));

/** Such cards are ruled out, if another card can be played. */
const keeping =
  (test: CardTest): Preference =>
  (moves, view) => {
    const others = moves.filter((move) => !isPlay(move) || !test(move.card, view));
    return others.some(isPlay) ? others : [];
  };

/** Of the moves that have a score, only the best stay. */
const byScore =
  (score: (move: Move, view: View) => number | undefined): Preference =>
  (moves, view) => {
    const scores = moves.map((move) => score(move, view));
    const best = Math.max(...scores.filter((score) => score !== undefined));
    return moves.filter((_, index) => (scores[index] ?? best) === best);
  };

/** Among the coloured cards. It leaves open whether to play a wild, or to draw. */
const coloredBy = (score: (card: Card, view: View) => number): Preference =>
  byScore(({ card }, view) => (card && !card.isWild ? score(card, view) : undefined));

const ofKind =
  (kind: Move["kind"]): Preference =>
  (moves) =>
    moves.filter((move) => move.kind === kind);

/** No list of legal moves has a forgotten call to rule out, so `following` sees to this one. */
const CALL_UNO = "call UNO";

/** By their words. */
export const PREFERENCES: Readonly<Record<string, Preference>> = {
  [CALL_UNO]: () => [],
  "play a card if you can": (moves, { phase }) => (phase === "answer" ? [] : moves.filter(isPlay)),
  "draw, even if you could play": ofKind("draw"),
  "keep your wilds while another card fits": keeping(isWild),
  "draw rather than play a wild, until you hold nothing else": (moves, { hand }) =>
    hand.every((card) => card.isWild) ? [] : moves.filter(({ card }) => !card?.isWild),
  "play a wild": playing(isWild),
  "name the colour that you hold most of": byScore(({ color }, view) => color && view.countColor(color)),
  "play the colour that you hold most of": coloredBy(colorLength),
  "stay in the colour on top": coloredBy((card, { color }) => Number(card.color === color)),
  "change the colour": coloredBy((card, { color }) => Number(card.color !== color)),
  "play the card that scores most": coloredBy((card) => card.points),
  "leave the card that the next player is least likely to match": coloredBy(
    (card, view) => -view.chanceToPlay(view.next, card),
  ),
  "draw rather than leave a card that the next player is sure to match": (moves, view) =>
    view.handSize(view.seat) === 1
      ? []
      : moves.filter(({ card, color }) => !card || view.chanceToPlay(view.next, card, color) < 1),
  "play a draw card": playing(isDrawCard),
  "keep your draw cards while another card fits": keeping(isDrawCard),
  "play a skip or a reverse": playing(isSkip),
  "keep your skips and reverses while another card fits": keeping(isSkip),
  "play a coloured action card if you hold another card of its colour": playing(
    (card, view) => !card.isNumber && !card.isWild && colorLength(card, view) > 1,
  ),
  "aim at the player with the fewest cards": byScore(({ target }, view) =>
    target === undefined ? undefined : -view.handSize(target),
  ),
  "do not bluff with a wild +4": (moves, view) => moves.filter((move) => !isPlay(move) || !view.isBluff(move)),
  "challenge a wild +4": ofKind("challenge"),
  "do not challenge a wild +4": (moves) => moves.filter(({ kind }) => kind !== "challenge"),
  "answer a draw card with another": (moves, { phase }) => (phase === "answer" ? moves.filter(isPlay) : []),
};

/** A key of each of the two tables. */
export interface RuleOfThumb {
  readonly when: string;
  readonly prefer: string;
}

export const isSameCard = (one: Move, other: Move): boolean => one.kind === other.kind && one.card === other.card;

/**
 * A bot may count on each card being listed in all its colours and with all its targets. So it is offered whole cards,
 * and its answer is then moved to the nearest move that is allowed. One that cannot do with fewer moves gets the first.
 */
function chooseAmong(allowed: Move[], player: Player, view: View, legal: Move[]): Move {
  let answer: Move;
  try {
    answer = moveBy(
      player,
      view,
      legal.filter((move) => allowed.some((other) => isSameCard(move, other))),
    );
  } catch {
    return allowed[0];
  }
  const alike = allowed.filter((move) => isSameCard(move, answer));
  const likeness = ({ color, target }: Move): number =>
    Number(color === answer.color) + Number(target === answer.target);
  const [move = allowed[0]] = alike.sort((a, b) => likeness(b) - likeness(a));
  return answer.card && answer === answer.withoutUno ? move.withoutUno : move;
}

/** The player, held to these rules. Where two of them disagree, the earlier one counts. */
export function following(advice: readonly RuleOfThumb[], player: Player): Player {
  if (advice.length === 0) return player;
  return {
    choose(view, legal) {
      let [allowed, callsUno] = [legal, false];
      for (const { when, prefer } of advice) {
        if (!SITUATIONS[when](view)) continue;
        callsUno ||= prefer === CALL_UNO;
        const preferred = allowed.length > 1 ? PREFERENCES[prefer](allowed, view) : [];
        if (preferred.length > 0) allowed = preferred;
      }
      const move =
        allowed.length < legal.length ? chooseAmong(allowed, player, view, legal) : moveBy(player, view, legal);
      return (callsUno && legal.find(({ withoutUno }) => withoutUno === move)) || move;
    },
  };
}
