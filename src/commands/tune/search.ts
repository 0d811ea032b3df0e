// The search for the highest win rate, or for the one nearest to a target. A stored tuning resumes only if the same
// games are asked for again, so a change to what this plays strands every unfinished one.
import type { ParamSpecs, Params } from "../../bots/strategy.js";
import { rngFromStream, Stream, seedKeys } from "../../core/index.js";
import { Optimiser } from "../../stats/cma.js";
import type { Estimate } from "../../stats/intervals.js";
import { type Point, paramsAt, toPoint } from "./param-space.js";
import type { TuneResult } from "./result.js";
import { type Outcome, type Trials, winRate } from "./trials.js";

/** The first generation's spread, as a part of each parameter's range. */
const FIRST_STEP = 0.2;
const HEAT_SHARE = 0.25;

export interface TuningPlan {
  readonly seed: string;
  readonly specs: ParamSpecs;
  /** The player before tuning. A parameter that is not here has each rule set's own default. */
  readonly start: Params;
  /** Where the search begins, which needs one value for every parameter. */
  readonly origin: Params;
  readonly target: number | undefined;
  readonly generations: number;
  readonly population: number;
  /** The deals at each table, for a candidate of the last generation and for the confirmation. */
  readonly deals: number;
  readonly confirmDeals: number;
}

/**
 * A generation is a race: every candidate plays a short heat, and only the better half, which alone has a say in the
 * next generation, plays the final. Early candidates differ widely, so fewer deals tell them apart.
 */
export function raceSizes(plan: TuningPlan, generation: number): { heat: number; final: number; finalists: number } {
  const deals = plan.deals * (0.1 + (0.9 * (generation + 1)) / plan.generations);
  return {
    heat: Math.ceil(deals * HEAT_SHARE),
    final: Math.ceil(deals * (1 - HEAT_SHARE)),
    finalists: Math.floor(plan.population / 2),
  };
}

/** No deal is played in two generations. */
export class Search {
  readonly history: TuneResult["history"] = [];
  /** The best guess so far. */
  point: Point;

  constructor(
    private readonly plan: TuningPlan,
    private readonly trials: Trials,
    private readonly target: number | undefined,
    private readonly onHeat?: (point: Point, rate: Estimate) => void,
  ) {
    this.point = toPoint(plan.specs, plan.origin);
  }

  get found(): Params {
    return this.paramsAt(this.point);
  }

  async climb(): Promise<void> {
    const { seed, population, generations } = this.plan;
    const rng = rngFromStream(new Stream().restart(seedKeys(seed, "tuning").deck, 0, 0));
    const optimiser = new Optimiser(this.point, FIRST_STEP, population, rng);
    for (let generation = 0; generation < generations; generation++) {
      optimiser.learn(await this.race(generation, optimiser.sample()));
      this.point = optimiser.centre;
    }
  }

  paramsAt(point: Point): Params {
    return { ...this.plan.start, ...paramsAt(this.plan.specs, point) };
  }

  /** A score for each candidate, with every finalist above all the rest. */
  private async race(generation: number, points: readonly Point[]): Promise<number[]> {
    const { trials, target, found } = this;
    const candidates = points.map((point) => this.paramsAt(point));
    const { heat, final, finalists } = raceSizes(this.plan, generation);
    const merit = (...outcomes: Outcome[]): number => {
      const { value } = winRate(...outcomes);
      return target === undefined ? value : 1 - Math.abs(value - target);
    };
    const heats = await trials.play(candidates, trials.freshDeals(heat));
    for (const [index, point] of points.entries()) this.onHeat?.(point, winRate(heats[index]));
    const scores = heats.map((outcome) => merit(outcome));
    const isTie = scores.every((score) => score === scores[0]);
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, finalists);
    // The best guess plays too. It was chosen before these deals, so its figure does not flatter it.
    const finals = await trials.play([found, ...best.map((index) => candidates[index])], trials.freshDeals(final));
    this.history.push({ generation, games: trials.games, winRate: winRate(finals[0]), params: found });
    if (isTie) return scores;
    for (const [place, index] of best.entries()) scores[index] = 2 + merit(heats[index], finals[place + 1]);
    return scores;
  }
}
