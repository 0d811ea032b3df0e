// What is measured once the values are chosen: which parameters mattered, and whether there is more to gain.
import type { Params } from "../../bots/strategy.js";
import { isClearAmong } from "../../stats/difference.js";
import { clearSide, halfWidth } from "../../stats/intervals.js";
import type { Mean } from "../shared/result-parts.js";
import { otherValues } from "./param-space.js";
import type { Ending, TuneResult } from "./result.js";
import type { TuningPlan } from "./search.js";
import { type Deals, gainOver, type Outcome, type Trials, winRate } from "./trials.js";

/** A parameter's effect is measured on this part of as many deals as the confirmation plays. */
const EFFECT_SHARE = 0.2;
/** Each round among single changes keeps this part of them, and doubles their deals. */
const KEPT_SHARE = 1 / 3;
const FIRST_ROUND_SHARE = 0.25;
/** The most single changes that are taken. If one more would still gain, the search was far from done. */
const MOST_CHANGES = 3;
/** The part of the generations that must have gained nothing, at the end. */
const LAST_STRETCH = 0.25;
/** A smaller gain is not worth going on for. */
const WORTH_GOING_ON = 0.004;
/** The search has finished only if the games rule out a gain of this size. */
const MOST_LEFT = 0.01;

const effectDeals = (plan: TuningPlan): number => Math.ceil(plan.confirmDeals * EFFECT_SHARE);

function singleChanges({ specs, origin }: TuningPlan, params: Params): Params[] {
  return Object.entries(specs).flatMap(([name, spec]) =>
    otherValues(spec, params[name] ?? origin[name]).map((value) => ({ [name]: value })),
  );
}

/** About how many deals the review plays at each table. */
export function reviewDeals(plan: TuningPlan): number {
  const { length } = Object.keys(plan.specs);
  const effects = length > 1 ? (length + 1) * effectDeals(plan) : 0;
  if (plan.target !== undefined) return effects;
  const rounds = (singleChanges(plan, plan.start).length * FIRST_ROUND_SHARE) / (1 - 2 * KEPT_SHARE);
  return effects + Math.ceil(rounds * plan.deals) + 2 * plan.confirmDeals;
}

/**
 * For each parameter that moved: the values found, against the same with that one put back to its start. The effect of
 * an only parameter is the gain, which has been measured already.
 */
export async function measureEffects(plan: TuningPlan, trials: Trials, found: Params): Promise<TuneResult["effects"]> {
  const names = Object.keys(plan.specs);
  const moved = names.filter((name) => found[name] !== plan.start[name]);
  if (names.length === 1 || moved.length === 0) return undefined;
  const putBack = moved.map((name) => ({
    ...plan.start,
    ...Object.fromEntries(moved.filter((other) => other !== name).map((other) => [other, found[other]])),
  }));
  const [whole, ...without] = await trials.play([found, ...putBack], trials.freshDeals(effectDeals(plan), true));
  return Object.fromEntries(
    moved.map((name, index) => {
      const effect = gainOver(whole, without[index]);
      return [name, { ...effect, isClear: isClearAmong(effect, whole.blocks.length, moved.length) }];
    }),
  );
}

export const isWorthGoingOn = ({ value, ci }: Mean): boolean => clearSide(ci) > 0 && value >= WORTH_GOING_ON;

/** Some values, and how they did on the confirmation's deals. */
export interface Confirmed {
  readonly params: Params;
  readonly deals: Deals;
  readonly outcome: Outcome;
}

export async function measureLastStretch(
  trials: Trials,
  found: Confirmed,
  history: TuneResult["history"],
): Promise<Ending["lastStretch"]> {
  const generations = Math.ceil(history.length * LAST_STRETCH);
  const [earlier] = await trials.play([history[history.length - generations].params], found.deals);
  return { generations, gain: gainOver(found.outcome, earlier) };
}

/** Towards a higher win rate, or a lower. */
export type Direction = 1 | -1;

async function pickChange(
  plan: TuningPlan,
  trials: Trials,
  params: Params,
  direction: Direction,
): Promise<Params | undefined> {
  let changes = singleChanges(plan, params);
  for (let deals = Math.ceil(plan.deals * FIRST_ROUND_SHARE); changes.length > 1; deals *= 2) {
    const played = await trials.play(
      changes.map((change) => ({ ...params, ...change })),
      trials.freshDeals(deals),
    );
    changes = changes
      .map((change, index) => ({ change, rate: winRate(played[index]).value }))
      .sort((a, b) => direction * (b.rate - a.rate))
      .slice(0, Math.ceil(changes.length * KEPT_SHARE))
      .map(({ change }) => change);
  }
  return changes[0];
}

/**
 * A search can settle far from a better value, so each parameter is tried alone over its whole range, and the best
 * change is taken while it clearly gains. It is picked on other deals than it is measured on, so luck does not flatter it.
 */
export async function takeSingleChanges(
  plan: TuningPlan,
  trials: Trials,
  from: Confirmed,
  direction: Direction,
): Promise<Confirmed & Pick<Ending, "bestChange">> {
  const { deals } = from;
  for (let best = from, taken = 0; ; taken++) {
    const change = await pickChange(plan, trials, best.params, direction);
    if (!change) return { ...best, bestChange: null };
    const params = { ...best.params, ...change };
    const [outcome] = await trials.play([params], deals);
    const gain = direction > 0 ? gainOver(outcome, best.outcome) : gainOver(best.outcome, outcome);
    if (taken === MOST_CHANGES || !isWorthGoingOn(gain)) return { ...best, bestChange: { params: change, gain } };
    best = { params, deals, outcome };
  }
}

export function judgeEnding(signs: Omit<Ending, "state">): Ending {
  const gains = Object.values(signs).flatMap((sign) => sign?.gain ?? []);
  const isRuledOut = gains.every(({ ci }) => ci !== null && Math.max(ci[1], halfWidth(ci)) < MOST_LEFT);
  return { state: gains.some(isWorthGoingOn) ? "improving" : isRuledOut ? "finished" : "unclear", ...signs };
}
