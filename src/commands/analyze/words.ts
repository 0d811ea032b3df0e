// Cards, moves and tables in words, for readers who do not know the codes.
import { type Card, findMove, type Move, type Rules, type View } from "../../core/index.js";
import { groupBy } from "../../io/lists.js";
import { plural } from "../../io/text.js";

const faceWords = ({ value }: Card): string => String(value).replace("wild+", "wild +");
const cardWords = (card: Card): string => (card.isWild ? faceWords(card) : `${card.color} ${faceWords(card)}`);

/** "yellow skip", "wild, naming red" or "draw". A stored result has the move's code, under one of its rule sets. */
export function moveWords(code: string, ruleSets: readonly Rules[]): string {
  const move: Move | undefined = ruleSets.map((rules) => findMove(code, rules)).find(Boolean);
  if (!move?.card) return code;
  const details = [
    move.color && `naming ${move.color}`,
    move.target !== undefined && `at seat ${move.target}`,
    move === move.withoutUno && "no UNO call",
  ].filter(Boolean);
  return cardWords(move.card) + (details.length > 0 ? ` (${details.join(", ")})` : "");
}

/** "blue 2, skip; red 7; wild". */
function handWords(hand: readonly Card[]): string {
  return groupBy(hand, ({ color }) => color)
    .map(([first, ...rest]) => [cardWords(first), ...rest.map(faceWords)].join(", "))
    .join("; ");
}

/** The table as the seat to move sees it, with whatever else bears on its choice. */
export function tableWords(view: View, players: readonly string[], drawn: Card | undefined): string[] {
  const { rules, seat, top, color, penalty, phase, scores, opponents } = view;
  const name = (other: number): string => (players.length > 2 ? `${players[other]} (seat ${other})` : players[other]);
  const holding = (other: number): string => {
    const hand = view.handOf(other);
    const next = other === view.next && opponents.length > 1 ? " plays next, and" : "";
    return `${name(other)}${next} holds ${hand ? handWords(hand) : plural(view.handSize(other), "card")}.`;
  };
  return [
    `The top card is ${cardWords(top)}${top.isWild && color ? `, and the colour is ${color}` : ""}.`,
    ...[seat, ...opponents].map(holding),
    drawn !== undefined && `${players[seat]} has just drawn ${cardWords(drawn)}.`,
    phase === "jump" && `${players[seat]} may jump in.`,
    phase === "more" && `${players[seat]} may lay another card of that number.`,
    penalty > 0 && `Accepting costs ${plural(penalty, "card")}.`,
    rules.matchTo > 0 && `The scores are ${scores.map((score, other) => `${players[other]} ${score}`).join(", ")}.`,
  ].filter((line) => line !== false);
}
