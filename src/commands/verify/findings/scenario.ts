// A difference as a scenario, which expects what the rules say.

import { type Card, DRAW, Referee, type Rules } from "../../../core/index.js";
import { rulesData } from "../../scenario/writing.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Followed } from "../following/follow.js";
import { possibleDeals } from "../following/opening.js";
import { IMPOSSIBLE_CARD } from "../following/table-wording.js";
import { type Difference, type Hands, type TheirGame, topText } from "../game.js";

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

function dealScenario(name: string, game: TheirGame, handRules: Rules): ScenarioData {
  const [{ start, referee }] = possibleDeals(handRules, game.start);
  const { rules } = referee;
  const first = rules.starter === "random" ? { first: start.first } : {};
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
  (left.length === 0 ? discards : source).push(...(triesDraw && more.length === 0 ? left.slice(0, 1) : more));
  return { pile, discards };
}

/** The game must have a difference. */
export function toScenario({ game, follower, position, difference }: Followed): ScenarioData | null {
  const { about, what: name, step, key } = difference as Difference;
  const { rules, players } = follower.referee;
  if (key === IMPOSSIBLE_CARD) return null;
  if (about === "deal") return dealScenario(name, game, rules);
  const tried = game.steps[step]?.move;
  const moves = about === "refused" ? [...follower.moves, tried] : follower.moves;
  if (about === "refused") follower.referee.apply(tried);
  const { pile, discards } = cardsToDraw(
    follower.referee,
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
