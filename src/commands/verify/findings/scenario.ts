// A difference as a scenario, which expects what the rules say.

import { type Card, DRAW, Referee } from "../../../core/index.js";
import { rulesData } from "../../scenario/writing.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Followed } from "../following/follow.js";
import { type Difference, type Hands, topText } from "../game.js";

/** What a scenario file holds. Saved as JSON or YAML, `uno-arena scenario` runs it. */
export interface ScenarioData {
  readonly name: string;
  readonly rules: string | object;
  readonly hands?: readonly (readonly string[])[];
  readonly top?: string;
  readonly discards?: readonly string[];
  readonly pile?: readonly string[];
  readonly turn?: number;
  readonly direction?: number;
  readonly deal?: { readonly players: number; readonly first?: number; readonly cards: readonly string[] };
  readonly moves?: readonly string[];
  readonly expect: Readonly<Record<string, unknown>>;
}

const texts = (items: readonly unknown[]): string[] => items.map(String);

function expectedTable(referee: Referee): Record<string, unknown> {
  const { isOver, winner, score, turn, direction, rules } = referee;
  const table = { hands: referee.hands.map(texts), top: referee.topText };
  if (!isOver) return { ...table, turn, ...(direction === -1 || referee.top.effects.reverse ? { direction } : {}) };
  return { ...table, over: true, winner: winner < 0 ? "none" : winner, ...(rules.scoring ? { score } : {}) };
}

function dealScenario(name: string, referee: Referee): ScenarioData {
  const { rules } = referee;
  const first = rules.starter === "random" ? { first: referee.firstSeat } : {};
  const deal = { players: referee.players, ...first, cards: texts(referee.chance.cards) };
  return { name, rules: rulesData(rules), deal, expect: expectedTable(referee) };
}

/**
 * What our game drew, from the pile or after a reshuffle. The cards that only the program drew lie ready too, or a pile
 * that is too short would hide the difference.
 */
function cardsToDraw(referee: Referee, theirs: Hands, triesDraw: boolean): { pile: Card[]; discards: Card[] } {
  const pile: Card[] = [];
  const discards: Card[] = [];
  let source = pile;
  for (const event of referee.history("all")) {
    if (event.type === "reshuffle") source = discards;
    if ((event.type === "draw" || event.type === "penalty") && event.card) source.push(event.card);
  }
  const left = referee.pile;
  const more = cardsBeyond(theirs.flat(), referee.hands.flat()).filter((card) => String(card) in referee.rules.deck);
  // A program that draws on until a card fits would stop at ours, so that one comes last.
  const fitting = referee.drawnCard && more.length > 0 ? source.splice(-1) : [];
  const ready = triesDraw && more.length === 0 ? left.slice(0, 1) : [...more, ...fitting];
  (left.length === 0 && fitting.length === 0 ? discards : source).push(...ready);
  return { pile, discards };
}

/** The game must have been watched, and have no difference before this one. */
export function toScenario(
  name: string,
  { game, position }: Followed,
  { about, step, ours }: Difference,
): ScenarioData | null {
  if (!about || !ours) return null;
  if (about === "deal") return dealScenario(name, ours.referee);
  const { rules, players } = ours.referee;
  const tried = game.steps[step]?.move;
  const moves = about === "refused" ? [...ours.moves, tried] : ours.moves;
  if (about === "refused") ours.referee.apply(tried);
  const { pile, discards } = cardsToDraw(
    ours.referee,
    game.steps[step]?.hands ?? [],
    about === "allowed" && tried === DRAW,
  );
  const referee = Referee.fromStart(rules, {
    players: Array(players),
    position: { ...position, discards, pile },
    first: position.turn,
    cards: pile,
  });
  const made = moves.filter((move) => {
    const isLegal = referee.isLegal(move);
    if (isLegal) referee.apply(move);
    return isLegal;
  });
  const expect = {
    ...(about === "allowed" ? { illegal: [String(tried)] } : {}),
    ...(about === "legal" ? { legal: texts(referee.legalMoves()) } : {}),
    ...(about === "table" || about === "refused" ? expectedTable(referee) : {}),
  };
  return {
    name,
    rules: rulesData(rules),
    hands: position.hands.map(texts),
    top: topText({ card: position.top, color: position.color }),
    ...(discards.length > 0 ? { discards: texts(discards) } : {}),
    ...(pile.length > 0 ? { pile: texts(pile) } : {}),
    ...(position.turn === 0 ? {} : { turn: position.turn }),
    ...(position.direction === 1 ? {} : { direction: -1 }),
    ...(made.length > 0 ? { moves: texts(made) } : {}),
    expect,
  };
}
