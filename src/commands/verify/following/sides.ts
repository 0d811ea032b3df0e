// What the rules say and what the program did, in the cards and seats of one example.
import { type Card, NO_SEAT, type Referee } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { type Hands, type Shown, topText, type Wording } from "../game.js";
import type { Aspect } from "./mismatch.js";

function changeText(before: readonly Card[], after: readonly Card[], isByChance: boolean): string {
  const [lost, gained] = [cardsBeyond(before, after), cardsBeyond(after, before)];
  const got = isByChance ? plural(gained.length, "card") : gained.join(" ");
  const parts = [lost.length > 0 && `loses ${lost.join(" ")}`, gained.length > 0 && `gets ${got}`];
  return parts.filter(Boolean).join(" and ") || "keeps the same cards";
}

/** A card that only we drew was our chance, and the rules do not say which it is. */
function handsText(hands: Hands, others: Hands, before: Hands, areOurs: boolean): string {
  const changes = hands.flatMap((hand, seat) => {
    if (areSameCards(hand, others[seat])) return [];
    return `seat ${seat} ${changeText(before[seat], hand, areOurs && hand.length !== others[seat].length)}`;
  });
  return changes.join("; ");
}

function aspectText(aspect: Exclude<Aspect, "hands">, { top, direction, turn, winner, score }: Shown): string {
  if (aspect === "top") return `${top && topText(top)} is on top`;
  if (aspect === "direction") return `play goes towards ${direction === 1 ? "higher" : "lower"} seats`;
  if (aspect === "turn") return `seat ${turn} is asked next`;
  if (aspect === "score") return `the score is ${score}`;
  if ((winner ?? NO_SEAT) !== NO_SEAT) return `seat ${winner} wins`;
  return turn === null ? "the game ends unfinished" : "nobody has won";
}

export function describeSides(
  aspects: readonly Aspect[],
  referee: Referee,
  theirs: Shown,
  before: Hands,
): Pick<Wording, "rulesSay" | "programDid"> {
  const { hands, top, color, direction, turn, winner, score, isOver } = referee;
  const ours = {
    hands,
    top: { card: top, color: top.isWild ? color : undefined },
    direction,
    turn: isOver ? null : turn,
    winner,
    score,
  };
  const text = (table: Shown, other: Shown): string =>
    aspects
      .map((aspect) =>
        aspect === "hands"
          ? handsText(table.hands as Hands, other.hands as Hands, before, table === ours)
          : aspectText(aspect, table),
      )
      .join("; ");
  return { rulesSay: text(ours, theirs), programDid: text(theirs, ours) };
}
