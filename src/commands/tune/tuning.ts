import type { Params } from "../../bots/strategy.js";
import { Interrupted } from "../../io/errors.js";
import { clearSide, type Estimate } from "../../stats/intervals.js";
import { type Point, toPoint } from "./param-space.js";
import type { TuneResult } from "./result.js";
import {
  type Confirmed,
  type Direction,
  judgeEnding,
  measureEffects,
  measureLastStretch,
  reviewDeals,
  takeSingleChanges,
} from "./review.js";
import { raceSizes, Search, type TuningPlan } from "./search.js";
import { type Ends, HALVINGS, TargetBisection } from "./target-bisection.js";
import { gainOver, type Trials, winRate } from "./trials.js";

/** Each step of the bisection plays this many times as many deals as a candidate does. */
const HALVING_SIZE = 4;
/** How far from the target a confirmed win rate may be, besides its own margin. */
const NEAR_TARGET = 0.01;
/** A clear miss by more than this is corrected. */
const WORTH_CORRECTING = 0.004;

type Findings = Pick<
  TuneResult,
  "verdict" | "found" | "params" | "confirmation" | "reach" | "effects" | "ending" | "history"
>;

/** About how many deals a tuning plays at each table. A target that is missed takes more. */
export function expectedDeals(plan: TuningPlan): number {
  let deals = 2 * plan.confirmDeals + reviewDeals(plan);
  for (let generation = 0; generation < plan.generations; generation++) {
    const { heat, final, finalists } = raceSizes(plan, generation);
    deals += heat * plan.population + final * (finalists + 1);
  }
  return deals + (plan.target === undefined ? 0 : (HALVINGS + 1) * HALVING_SIZE * plan.deals);
}

function judgeTuning(confirmation: TuneResult["confirmation"], target: number | undefined): TuneResult["verdict"] {
  if (!confirmation) return "unconfirmed";
  if (target === undefined) return clearSide(confirmation.gain.ci) > 0 ? "gained" : "no-gain";
  const [low, high] = confirmation.after.ci;
  return target >= low - NEAR_TARGET && target <= high + NEAR_TARGET ? "on-target" : "out-of-reach";
}

/** It is 0 unless the rate clearly misses the target. */
function wayToTarget({ value, ci }: Estimate, target: number): Direction | 0 {
  if (clearSide(ci, target) === 0 || Math.abs(value - target) <= WORTH_CORRECTING) return 0;
  return value < target ? 1 : -1;
}

/** One search, its confirmation on fresh deals, and its review. */
export class Tuning {
  private readonly search: Search;
  private readonly bisection: TargetBisection | undefined;
  private confirmation: TuneResult["confirmation"] = null;
  private readonly review: Pick<Findings, "reach" | "effects" | "ending"> = {};
  private confirmed: Params | undefined;

  constructor(
    private readonly plan: TuningPlan,
    private readonly trials: Trials,
  ) {
    this.bisection = plan.target === undefined ? undefined : new TargetBisection(plan.target);
    this.search = new Search(plan, trials, plan.target, (point, rate) => this.bisection?.note(point, rate));
  }

  /** After an interruption, it gives what is known so far. */
  async run(): Promise<Findings> {
    const { plan, trials, search, bisection, review } = this;
    try {
      await search.climb();
      await (bisection ? this.confirmTarget(bisection) : this.confirmGain());
      review.effects = await measureEffects(plan, trials, this.found);
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
    const { verdict, confirmation, found } = this;
    const params = verdict === "no-gain" ? plan.start : found;
    return { verdict, found, params, confirmation, ...review, history: search.history };
  }

  private get found(): Params {
    return this.confirmed ?? this.search.found;
  }

  private get verdict(): TuneResult["verdict"] {
    return judgeTuning(this.confirmation, this.plan.target);
  }

  /** Plays the starting values and `found` on fresh deals. */
  private async confirm(found: Params): Promise<Record<"before" | "after", Confirmed>> {
    const { plan, trials } = this;
    const deals = trials.freshDeals(plan.confirmDeals, true);
    const [before, after] = await trials.play([plan.start, found], deals);
    const games = plan.confirmDeals * trials.perDeal;
    this.confirmed = found;
    this.confirmation = { games, before: winRate(before), after: winRate(after), gain: gainOver(after, before) };
    return { before: { params: plan.start, deals, outcome: before }, after: { params: found, deals, outcome: after } };
  }

  private async confirmGain(): Promise<void> {
    const { plan, trials, search } = this;
    const { before, after } = await this.confirm(search.found);
    const hasGained = this.verdict === "gained";
    const lastStretch = hasGained ? await measureLastStretch(trials, after, search.history) : null;
    const kept = hasGained ? after : before;
    const { params, bestChange } = await takeSingleChanges(plan, trials, kept, 1);
    if (params !== kept.params) await this.confirm(params);
    this.review.ending = judgeEnding({ lastStretch, bestChange });
  }

  private async confirmTarget(bisection: TargetBisection): Promise<void> {
    const { plan, trials, search } = this;
    const { target, latest, furthest } = bisection;
    const moveTo = async (point: Point): Promise<{ after: Confirmed; rate: Estimate; way: Direction | 0 }> => {
      search.point = point;
      const { after } = await this.confirm(search.found);
      const rate = winRate(after.outcome);
      bisection.note(point, rate);
      return { after, rate, way: wayToTarget(rate, target) };
    };
    const closeIn = (ends: Ends, deals: number): Promise<Point> =>
      bisection.closeIn(search.point, ends, async (point) => {
        return winRate(...(await trials.play([search.paramsAt(point)], trials.freshDeals(deals)))).value;
      });
    const isBetweenEnds = (): boolean => Boolean(furthest.above && furthest.below);

    let now = await moveTo(await closeIn(latest, HALVING_SIZE * plan.deals));
    if (now.way && !isBetweenEnds()) {
      const { params } = await takeSingleChanges(plan, trials, now.after, now.way);
      if (params !== now.after.params) now = await moveTo(toPoint(plan.specs, params));
    }
    if (now.way && isBetweenEnds()) now = await moveTo(await closeIn(furthest, plan.confirmDeals));
    if (this.verdict === "on-target") return;
    // A search that never got past its target has already been a search for that end of the range.
    const rates = [now.rate];
    if (furthest.below) rates.push(await this.findEnd(-1));
    if (furthest.above) rates.push(await this.findEnd(1));
    rates.sort((a, b) => a.value - b.value);
    this.review.reach = { lowest: rates[0], highest: rates[rates.length - 1] };
  }

  /** The highest win rate that a search can find, or the lowest. */
  private async findEnd(direction: Direction): Promise<Estimate> {
    const { plan, trials } = this;
    const search = new Search(plan, trials, Number(direction > 0));
    await search.climb();
    const deals = trials.freshDeals(plan.confirmDeals, true);
    const [outcome] = await trials.play([search.found], deals);
    return winRate(
      (await takeSingleChanges(plan, trials, { params: search.found, deals, outcome }, direction)).outcome,
    );
  }
}
