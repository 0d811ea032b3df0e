// A log does not show every card that left the pile: not those that the opening passed over, nor the last ones of a
// player who was knocked out. This chooses them so that the pile holds each of the others when it is drawn.
import type { Card, GameEvent, Referee, Rng } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Reading } from "../following/reading.js";

/** A card that came from the pile, or was dealt back from shuffled hands. */
export interface Draw {
  /** The index of its move. */
  readonly move: number;
  readonly seat: number;
  readonly type: GameEvent["type"];
  /** Only a guess, unless `isShown`. */
  readonly card: Card;
  readonly isShown: boolean;
}

export function listDraws({ referee, moves }: Reading): Draw[] {
  const history = referee.history("all");
  return moves.flatMap(({ firstEvent }, move) => {
    const events = history.slice(firstEvent, moves[move + 1]?.firstEvent);
    return events.flatMap((event) => {
      if (event.type !== "draw" && event.type !== "penalty" && event.type !== "deal") return [];
      const { seat, type } = event;
      const isOut = events.some((other) => other.type === "knocked-out" && other.seat === seat);
      return { move, seat, type, card: event.card as Card, isShown: type === "deal" || !isOut };
    });
  });
}

const shownCards = (draws: readonly Draw[]): Card[] => draws.flatMap(({ card, isShown }) => (isShown ? card : []));
const fromPile = (draws: readonly Draw[]): Draw[] => draws.filter(({ type }) => type !== "deal");

/** The cards that may be missing from a pile that lasts for `count` of these draws, the surest first. */
function spareCards(pile: readonly Card[], draws: readonly Draw[], count: number): Card[] {
  const { move: lastMove = Number.POSITIVE_INFINITY, type } = draws[count] ?? {};
  const before = draws.filter(({ move }) => move < lastMove);
  // A hand does not say which of one move's cards came before a reshuffle, but the one that ends a draw came after.
  const unsure = draws.filter(({ move }) => move === lastMove).slice(0, type === "draw" ? -1 : undefined);
  const open = cardsBeyond(pile, shownCards(before));
  const spare = cardsBeyond(open, shownCards(unsure));
  return [...spare, ...cardsBeyond(open, spare)];
}

/** The special cards that the opening may have passed over, from none upwards. */
export function* possiblyPassedOver(pile: readonly Card[], draws: readonly Draw[]): Generator<Card[]> {
  yield [];
  for (let count = 1; count <= pile.length; count++) {
    const specials = spareCards(pile, fromPile(draws), pile.length - count).filter((card) => !card.isNumber);
    // A +1 that came first might have stayed on top.
    if (specials.length >= count)
      yield specials.slice(0, count).sort((a, b) => Number(a.value === "+1") - Number(b.value === "+1"));
  }
}

/** Has the referee make these draws, as far as its pile lets it. `rng` chooses among the cards that no table shows. */
export function arrangeDraws(referee: Referee, draws: readonly Draw[], rng: Rng): void {
  const left = [...draws];
  referee.dictateDraws(() => {
    const [next] = left;
    if (!next || next.type === "deal") return left.shift()?.card;
    const { pile, rules } = referee;
    const together = left.filter(
      ({ move, seat, type }) => move === next.move && seat === next.seat && type === next.type,
    );
    const draw = (next.isShown && together.find(({ card }) => pile.includes(card))) || next;
    left.splice(left.indexOf(draw), 1);
    if (draw.isShown || rules.unlimitedDeck) return draw.card;
    const coming = fromPile(left).slice(0, pile.length - 1);
    const spare = spareCards(pile, fromPile(left), pile.length - 1);
    const view = referee.view(draw.seat);
    // A card that fits would have ended a draw to match, so any other draw had better use up a wild.
    const goesOn = draw.type === "draw" && together.length > 1;
    const allowed = spare.filter((card) => !goesOn || !view.playsOn(card, view.top, view.color));
    const choices = allowed.slice(0, 1 + coming.filter(({ isShown }) => !isShown).length);
    return choices.length === 0 ? draw.card : (choices.find(({ isWild }) => isWild) ?? rng.pick(choices));
  });
}
