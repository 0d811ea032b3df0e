// In words: a move that the program allows and the rules refuse, or the other way round.
import { DRAW, type Move, type Referee, Refused } from "../../../core/index.js";
import { matchSituation, moveSituations } from "../../shared/coverage/legal-moves.js";
import type { Wording } from "../game.js";

export const allowsKey = (kind: string): string => `allows ${kind}`;
export const refusesKey = (ground: string): string => `refuses ${ground}`;

export function allowedWording(referee: Referee, move: Move): Wording {
  const rulesSay = `${move} is refused: ${referee.whyRefused(move)}`;
  const programDid = `allows ${move}`;
  if (referee.isOver) return { key: "goes on", what: "It plays on after the game is over.", rulesSay, programDid };
  const kind = referee.refusalKind(move);
  const example = kind === Refused.noMatch ? `, such as ${move} on ${referee.topText}` : "";
  // A program that overlooks a playable card makes its holder draw.
  const playable = move === DRAW ? referee.legalMoves().flatMap(({ card }) => card ?? []) : [];
  const symptomOf = playable.map((card) => refusesKey(matchSituation(referee, card)));
  return { key: allowsKey(kind), symptomOf, what: `It allows ${kind}${example}.`, rulesSay, programDid };
}

export function refusedWording(referee: Referee, move: Move): Wording {
  const [ground = "a challenge"] = moveSituations(referee, move);
  const example = move.card ? `, such as ${move} on ${referee.topText}` : "";
  return {
    key: refusesKey(ground),
    what: `It refuses ${ground}${example}.`,
    rulesSay: `${move} is allowed`,
    programDid: `refuses ${move}`,
  };
}

/** A list may name a card once, and leave its colours and targets unsaid. */
function standsFor(offered: Move, legal: Move): boolean {
  if (!offered.card || offered.card !== legal.card) return offered === legal;
  return (offered.color ?? legal.color) === legal.color && (offered.target ?? legal.target) === legal.target;
}

export function legalListWording(referee: Referee, list: readonly Move[]): Wording | undefined {
  const legal = referee.legalMoves();
  if (legal.length === list.length && legal.every((move) => list.includes(move))) return undefined;
  const offered = list.map((move) => referee.listedForm(move));
  const extra = offered.find((move) => !legal.some((ours) => standsFor(move, ours)));
  const missing = legal.find((ours) => !offered.some((move) => standsFor(move, ours)));
  // Whether a draw is offered often follows from the cards, so a card goes first.
  if (missing && (!extra || (missing.card && !extra.card))) {
    return { ...refusedWording(referee, missing), programDid: `does not offer ${missing}` };
  }
  return extra && { ...allowedWording(referee, extra), programDid: `offers ${extra}` };
}
