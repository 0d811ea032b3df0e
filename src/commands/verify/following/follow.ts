// Follows a whole game. What its first table leaves open is read in whichever way agrees longest.

import { freezeRules, type Position, perRules, Referee, RULE_SETS, type Rules } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import type { Difference, FirstTable, Step, TheirGame } from "../game.js";
import { Follower, type Habits } from "./follower.js";
import { dealWithPendingSkip, openingDifference, restOfDeck, toPosition } from "./opening.js";
import { STEPS_AHEAD } from "./silent-passes.js";

export interface Followed {
  readonly game: TheirGame;
  readonly follower: Follower;
  readonly position: Position;
  readonly difference: Difference | undefined;
  /** It ran into our own limit on turns, which other programs need not have, and was checked only so far. */
  readonly isCut: boolean;
}

/** One hand is followed at a time, and a missed call that may go unnoticed is the program's chance. */
const rulesOfHand = perRules((rules) =>
  freezeRules({ ...rules, matchTo: 0, unoCaught: rules.unoCaught === 0 ? 0 : 100 }),
);

export function isAtOwnLimit({ referee }: Follower): boolean {
  const { maxTurns } = referee.rules;
  return referee.isOver && referee.turns >= maxTurns && maxTurns === RULE_SETS.classic.rules.maxTurns;
}

function movesMadeAfter(steps: readonly Step[], index: number): Step[] {
  const made: Step[] = [];
  for (let at = index + 1; at < steps.length && made.length < STEPS_AHEAD; at++)
    if (!steps[at].refused) made.push(steps[at]);
  return made;
}

function followFrom(start: FirstTable, game: TheirGame, rules: Rules, habits: Habits): Followed {
  const { steps, end = {} } = game;
  const { pile, extra } = restOfDeck(rules, start);
  const position = toPosition(start, pile);
  let referee = dealWithPendingSkip(rulesOfHand(rules), start);
  if (!referee) {
    referee = new Referee(rulesOfHand(rules), start.hands.length);
    referee.lay(position);
  }
  const follower = new Follower(referee, start.hands, habits, rules.unoCaught);
  if (start.deal) follower.situations.addDeal(start.top.card);
  let difference = openingDifference(rulesOfHand(rules), start, extra);
  for (let index = 0; index < steps.length && !difference; index++) {
    difference = follower.follow(steps[index], steps.at(index + 1), () => movesMadeAfter(steps, index));
    if (isAtOwnLimit(follower)) return { game, follower, position, difference: undefined, isCut: true };
  }
  return { game, follower, position, difference: difference ?? follower.compare(end), isCut: false };
}

/** Where the pile is never made again, it ends early by the special cards that were turned up and passed over. */
function withCardsPassedOver(start: FirstTable, { game, follower, difference }: Followed): FirstTable | undefined {
  const { rules, pile, hands } = follower.referee;
  const theirs = difference && game.steps[difference.step]?.hands;
  if (rules.reshuffle || rules.unlimitedDeck || rules.opening === "official" || start.discards || !theirs)
    return undefined;
  const unseen = cardsBeyond([...pile, ...hands.flat()], theirs.flat());
  return unseen.some((card) => card.isNumber) ? undefined : { ...start, discards: unseen };
}

/** How many steps agree. */
export const agreeingSteps = ({ difference }: Followed): number => difference?.step ?? Number.POSITIVE_INFINITY;

export function follow(game: TheirGame, rules: Rules, habits: Habits): Followed {
  const { top, direction, deal } = game.start;
  const mayBeReversed =
    direction === undefined && top.card.effects.reverse && !top.card.isWild && rules.opening === "official";
  const start: FirstTable = mayBeReversed ? { ...game.start, direction: -1 } : game.start;
  let best = followFrom(start, game, rules, habits);
  if (!best.difference) return best;
  const others = [mayBeReversed && !deal && game.start, withCardsPassedOver(start, best)];
  for (const other of others) {
    const followed = other ? followFrom(other, game, rules, habits) : best;
    if (agreeingSteps(followed) > agreeingSteps(best)) best = followed;
  }
  return best;
}
