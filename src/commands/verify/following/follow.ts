// Follows a whole game, and gives all of its differences.

import { freezeRules, type Position, perRules, Referee, RULE_SETS, type Rules } from "../../../core/index.js";
import { Situations } from "../../shared/coverage/coverage.js";
import { Met } from "../../shared/coverage/situations.js";
import { AT_START, type Difference, type FirstTable, type TheirGame, totalWeight } from "../game.js";
import { Follower } from "./follower.js";
import type { Habits } from "./habits.js";
import { findWrongTotals } from "./match.js";
import { chanceDifferences, findDeal, knownFirstSeat, looksDealt, passesOverSpecials, restOfDeck } from "./opening.js";
import { Reading } from "./reading.js";
import { impossibleCard } from "./table-wording.js";

export interface Followed {
  readonly game: TheirGame;
  readonly follower: Follower;
  readonly position: Position;
  readonly differences: readonly Difference[];
  /** Why it was checked only in part: our own limit on turns, which other programs need not have, or on readings. */
  readonly cutBy?: "turns" | "readings";
}

/** One hand is followed at a time, and a missed call that may go unnoticed is the program's chance. */
const rulesOfHand = perRules((rules) =>
  rules.matchTo === 0 && rules.unoCaught % 100 === 0
    ? rules
    : freezeRules({ ...rules, matchTo: 0, unoCaught: rules.unoCaught === 0 ? 0 : 100 }),
);

const STEPS_TO_SHOW_DIRECTION = 30;
const OWN_LIMIT = RULE_SETS.classic.rules.maxTurns;

function toPosition(start: FirstTable, rules: Rules): Position {
  const { hands, top, turn, direction = 1, discards = [] } = start;
  return { hands, top: top.card, color: top.color, discards, pile: restOfDeck(rules, start).pile, turn, direction };
}

/** Our games at the first table, and what is wrong with that. */
function begin(game: TheirGame, rules: Rules, habits: Habits, position: Position): [Referee[], Difference[]] {
  const { start } = game;
  const { hands, top, deal, turn, direction } = start;
  const laid = new Referee(rules, hands.length);
  laid.lay(position);
  const chance = deal ? chanceDifferences(game, rules, habits) : [];
  const [extra] = restOfDeck(rules, start).extra;
  if (extra) {
    const wrongSize = deal && !looksDealt(start, rules.handSize) ? [findDeal(rules, game) as Difference] : [];
    return [[laid], [...chance, ...wrongSize, { ...impossibleCard(extra, hands, laid), step: AT_START }]];
  }
  const first = knownFirstSeat(game, rules, habits);
  const isPlain =
    top.card.isNumber && direction !== -1 && turn === (first ?? turn) && looksDealt(start, rules.handSize);
  // An opening card that both reverses and skips leaves a lost turn pending, which no position can hold.
  const { reverse, skip, draw } = top.card.effects;
  const leavesSkip = reverse && (skip || draw > 0) && !top.card.isWild;
  if (deal ? deal === true && isPlain : !leavesSkip) return [[laid], chance];
  const dealt = findDeal(rules, game, first);
  if (!(dealt instanceof Referee)) return [[laid], deal ? [...chance, dealt] : []];
  return [leavesSkip ? [dealt, ...(deal ? [] : [laid])] : [laid], chance];
}

function followFrom(game: TheirGame, rules: Rules, habits: Habits, isWatched: boolean): Followed {
  const { start, steps, end, match } = game;
  const position = toPosition(start, rules);
  const [referees, differences] = begin(game, rulesOfHand(rules), habits, position);
  const situations = isWatched ? new Situations() : undefined;
  // An opening card that only skips leaves nothing to check, unless the first seat is known.
  const { skip, draw, reverse } = start.top.card.effects;
  const isUnseen =
    skip && !draw && !reverse && rules.opening === "official" && knownFirstSeat(game, rules, habits) === undefined;
  if (start.deal && isUnseen) situations?.add(Met.deal);
  else if (start.deal) situations?.addDeal(start.top.card);
  const follower = new Follower(
    referees.map((referee) => new Reading(referee, situations)),
    {
      habits,
      mayMissCalls: rules.unoCaught % 100 > 0,
      mayLackSpecials: passesOverSpecials(rules) && !rules.reshuffle && !rules.unlimitedDeck && !start.discards,
    },
  );
  for (const step of steps) {
    const found = follower.follow(step);
    if (follower.referee.turns >= OWN_LIMIT && rules.maxTurns === OWN_LIMIT)
      return { game, follower, position, differences, cutBy: "turns" };
    differences.push(...found);
    // Going on with only some of them could lose the true one, and find a difference where there is none.
    if (follower.hasTooManyReadings) return { game, follower, position, differences, cutBy: "readings" };
  }
  differences.push(...follower.end({ winner: end?.winner, score: end?.score ?? steps.at(-1)?.score }));
  const wrongTotals = match && findWrongTotals(match, follower.referee, rules.matchTo);
  if (wrongTotals) differences.push({ ...wrongTotals, step: steps.length });
  return { game, follower, position, differences };
}

/** A game that is watched keeps its situations, and our table at each difference. */
export function follow(game: TheirGame, rules: Rules, habits: Habits, isWatched = false): Followed {
  const { top, direction } = game.start;
  if (direction !== undefined || !top.card.effects.reverse || top.card.isWild)
    return followFrom(game, rules, habits, isWatched);
  // On a reverse, only the moves show which way play began. Going the other way is then a fault of the opening.
  const going = (way: 1 | -1): TheirGame => ({ ...game, start: { ...game.start, direction: way } });
  const [due, other] = rules.opening === "official" ? [going(-1), going(1)] : [going(1), going(-1)];
  const misfit = ({ start, steps }: TheirGame): number => {
    const { differences } = followFrom({ start, steps: steps.slice(0, STEPS_TO_SHOW_DIRECTION) }, rules, habits, false);
    return totalWeight(differences.filter(({ step }) => step !== AT_START));
  };
  const dueMisfit = game.start.hands.length > 2 || !game.start.deal ? misfit(due) : 0;
  return followFrom(dueMisfit > 0 && misfit(other) < dueMisfit ? other : due, rules, habits, isWatched);
}
