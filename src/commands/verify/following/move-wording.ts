// In words: a move that the program allows and the rules do not, or the other way round.
import { ACCEPT, type Card, DRAW, type Move, type Referee, Refused } from "../../../core/index.js";
import { matchSituation, moveSituations } from "../../shared/coverage/legal-moves.js";
import { faceSituation, Met } from "../../shared/coverage/situations.js";
import type { Wording } from "../game.js";

/** Every choice from the list, from all of it down to none. */
export function subsets<Item>(items: readonly Item[]): Item[][] {
  const all = items.reduce<Item[][]>((sets, item) => sets.flatMap((set) => [[...set, item], set]), [[]]);
  return all.sort((a, b) => b.length - a.length);
}

export const cardWords = (card: Card): string => (card.isNumber ? "a number card" : faceSituation(card));

export function allowedWording(referee: Referee, move: Move, verb = "allows"): Wording {
  const { top, phase, topText } = referee;
  const sides = {
    rulesSay: `${move} is refused: ${referee.whyRefused(move)}`,
    programDid: `${verb} ${move} on ${topText}`,
  };
  if (phase === "over") return { ...sides, what: "It plays on after the game is over." };
  if (phase === "color") return { ...sides, what: "It plays on before an opening wild has been given a colour." };
  const kind = referee.refusalKind(move);
  const what = `It allows ${kind}.`;
  const { card } = move;
  if (kind !== Refused.noMatch || !card || (card.isNumber && top.isNumber)) return { ...sides, what };
  const [laid, under] = [card, top].map(cardWords);
  const [narrow, ...wider] = [`${laid} on ${under}`, `a card on ${under}`, `${laid} on a card`].map(
    (pair) => `It allows ${pair} that it does not match.`,
  );
  return { ...sides, what: narrow, wider: [...wider, what], detail: narrow };
}

export function refusedWording(referee: Referee, move: Move, verb = "refuses"): Wording {
  const { top, topText } = referee;
  const [ground = "a challenge", ...met] = moveSituations(referee, move);
  const { card } = move;
  const face = card && !card.isNumber && !card.isWild ? faceSituation(card) : undefined;
  const conditions = [
    face && `it is ${face}`,
    card?.isWild && top.isWild && "a wild is on top",
    met.includes(Met.drawnPlayed) && "it was just drawn",
    met.includes(Met.otherAfterDraw) && "another card was just drawn",
    card && referee.handSize(referee.turn) === 1 && "it is the last card",
  ].flatMap((condition) => condition || []);
  const [what, ...wider] = subsets(conditions).map(
    (some) => `It refuses ${ground}${some.length > 0 ? `, if ${some.join(" and ")}` : ""}.`,
  );
  return { what, wider, detail: face, rulesSay: `${move} is allowed`, programDid: `${verb} ${move} on ${topText}` };
}

/** `referee` is about to draw the card. */
export function playedDrawnWording(referee: Referee, card: Card): Wording {
  const { rules, topText, top, color } = referee;
  const fits = referee.view(referee.turn).playsOn(card, top, color);
  const [what, rulesSay] = !fits
    ? ["It plays a drawn card that does not match.", `${card} does not play on ${topText}`]
    : [
        "It plays a drawn card at once, and leaves the player no choice.",
        `the player ${rules.playDrawn ? "may keep" : "keeps"} ${card}`,
      ];
  return { what, rulesSay, programDid: `draws ${card} and plays it on ${topText}` };
}

/** `referee` asks what is to be done after a draw. */
export function keptDrawnWording(referee: Referee): Wording {
  const { turn, topText, color } = referee;
  const card = referee.drawnCard as Card;
  const fits = referee.legalMoves().some((move) => move.card === card);
  const ends = (drawn: string): string => `It ends the turn after drawing ${drawn}, although that may be played.`;
  const sides = {
    rulesSay: `seat ${turn} is asked again, having drawn ${card} on ${topText}`,
    programDid: "goes on to the next player",
  };
  if (!fits) return { ...sides, what: "It ends the turn after a draw, although the player may go on." };
  const drawn = card.isWild
    ? "a wild"
    : card.color === color
      ? "a card of the colour in force"
      : "a card of the same number or symbol";
  // A program that would refuse the card has no reason to ask.
  const wider = [ends("a card"), `It refuses ${matchSituation(referee, card)}.`];
  return { ...sides, what: ends(drawn), wider, detail: drawn };
}

/** A list may name a card once, and leave its colours and targets unsaid. It may call a penalty a draw. */
function standsFor(offered: Move, legal: Move): boolean {
  if (!offered.card || offered.card !== legal.card) return offered === legal || (offered === DRAW && legal === ACCEPT);
  return (offered.color ?? legal.color) === legal.color && (offered.target ?? legal.target) === legal.target;
}

export function compareLists(referee: Referee, list: readonly Move[]): { missing: Move[]; extra: Move[] } {
  const legal = referee.legalMoves();
  if (legal.length === list.length && legal.every((move) => list.includes(move))) return { missing: [], extra: [] };
  const offered = list.map((move) => referee.listedForm(move));
  return {
    missing: legal.filter((ours) => !offered.some((move) => standsFor(move, ours))),
    extra: offered.filter((move) => !legal.some((ours) => standsFor(move, ours))),
  };
}
