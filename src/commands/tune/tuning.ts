import type { ParamSpecs, Params } from "../../bots/strategy.js";
import { rngFromStream, Stream, seedKeys } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { mergeBlocks, winSums } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { Optimiser } from "../../stats/cma.js";
import { pairedDifference } from "../../stats/difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import type { Mean } from "../shared/result-parts.js";
import { summarizeRun } from "../shared/summaries.js";
import { paramsAt, toPoint } from "./param-space.js";
import type { TuneResult } from "./result.js";
import { HALVING_SIZE, TargetBisection } from "./target-bisection.js";

/** The first generation's spread, as a part of each parameter's range. */
const FIRST_STEP = 0.2;
const HEAT_SHARE = 0.25;
/** How far from the target a confirmed win rate may be, besides its own margin. */
const NEAR_TARGET = 0.01;

export interface TuningPlan {
  readonly against: string[];
  /** Each rule set with each opponent. They count equally. */
  readonly tables: readonly Pick<Batch, "rules" | "players">[];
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

const pooledWinRate = (tallies: readonly Tally[]): Estimate =>
  estimateRate(...tallies.map((tally) => winSums(tally, 0)));

function judgeTuning(confirmation: TuneResult["confirmation"], target: number | undefined): TuneResult["verdict"] {
  if (!confirmation) return "unconfirmed";
  if (target === undefined) return (confirmation.gain.ci?.[0] ?? 0) > 0 ? "gained" : "no-gain";
  const [low, high] = confirmation.after.ci;
  return target >= low - NEAR_TARGET && target <= high + NEAR_TARGET ? "on-target" : "out-of-reach";
}

/** One search, and its confirmation. No deal is played in two generations. */
export class Tuning {
  private readonly history: TuneResult["history"] = [];
  private total: Tally | undefined;
  private readonly bisection: TargetBisection | undefined;
  private nextDeal = 0;

  constructor(
    private readonly plan: TuningPlan,
    private readonly scheduler: Scheduler,
  ) {
    this.bisection = plan.target === undefined ? undefined : new TargetBisection(plan.target);
  }

  async run(command: string): Promise<TuneResult[]> {
    const { plan, scheduler, history } = this;
    const found = await this.search();
    const confirmation = await this.confirm(found);
    if (!this.total) return [];
    const { start, against, specs: tuned, target } = plan;
    const verdict = judgeTuning(confirmation, target);
    const { timing, ...common } = summarizeRun("tune", command, scheduler, this.total);
    const asked = {
      rules: [...scheduler.job.rules],
      strategy: scheduler.job.entrants[0].label,
      against,
      target: target ?? null,
    };
    const params = verdict === "no-gain" ? start : found;
    return [{ ...common, ...asked, verdict, tuned, start, found, params, confirmation, history, timing }];
  }

  private async search(): Promise<Params> {
    const { plan } = this;
    const rng = rngFromStream(new Stream().restart(seedKeys(this.scheduler.job.seed, "tuning").deck, 0, 0));
    const optimiser = new Optimiser(toPoint(plan.specs, plan.origin), FIRST_STEP, plan.population, rng);
    for (let generation = 0; generation < plan.generations; generation++) {
      const scores = await this.race(generation, optimiser.centre, optimiser.sample());
      if (!scores) break;
      optimiser.learn(scores);
    }
    const measure = async (point: readonly number[]): Promise<number | undefined> => {
      const played = await this.play([this.paramsAt(point)], HALVING_SIZE * plan.deals);
      return played && pooledWinRate(played[0]).value;
    };
    return this.paramsAt((await this.bisection?.closeIn(optimiser.centre, measure)) ?? optimiser.centre);
  }

  private paramsAt(point: readonly number[]): Params {
    return { ...this.plan.start, ...paramsAt(this.plan.specs, point) };
  }

  /** A score for each candidate, with every finalist above all the rest. */
  private async race(generation: number, middle: number[], points: readonly number[][]): Promise<number[] | undefined> {
    const [centre, ...candidates] = [middle, ...points].map((point) => this.paramsAt(point));
    const { target } = this.plan;
    const { heat, final, finalists } = raceSizes(this.plan, generation);
    const merit = (tallies: readonly Tally[]): number => {
      const { value } = pooledWinRate(tallies);
      return target === undefined ? value : 1 - Math.abs(value - target);
    };
    const heats = await this.play(candidates, heat);
    if (!heats) return undefined;
    for (const [index, point] of points.entries()) this.bisection?.note(point, pooledWinRate(heats[index]));
    const scores = heats.map(merit);
    const isTie = scores.every((score) => score === scores[0]);
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, finalists);
    // The centre plays too. It was chosen before these deals, so its figure does not flatter it.
    const finals = await this.play([centre, ...best.map((index) => candidates[index])], final);
    if (!finals) return undefined;
    this.history.push({
      generation,
      games: Number(this.total?.games),
      winRate: pooledWinRate(finals[0]),
      params: centre,
    });
    if (isTie) return scores;
    for (const [place, index] of best.entries()) scores[index] = 2 + merit([...heats[index], ...finals[place + 1]]);
    return scores;
  }

  private async confirm(found: Params): Promise<TuneResult["confirmation"]> {
    const played = await this.play([this.plan.start, found], this.plan.confirmDeals, true);
    if (!played) return null;
    const [before, after] = played;
    const gain = pairedDifference(mergeBlocks(...after).wins, mergeBlocks(...before).wins) as Mean;
    const games = after.reduce((sum, tally) => sum + Number(tally.games), 0);
    return { games, before: pooledWinRate(before), after: pooledWinRate(after), gain };
  }

  /** Each candidate's tallies by table, all on the same new deals. Undefined after an interruption. */
  private async play(candidates: readonly Params[], deals: number, blocks = false): Promise<Tally[][] | undefined> {
    const { scheduler, nextDeal } = this;
    const { tables } = this.plan;
    this.nextDeal += deals * tables.length;
    const tallies = await scheduler.playAll(
      candidates.flatMap((params) =>
        tables.map((table, index) => ({ ...table, params, blocks, firstDeal: nextDeal + index * deals, deals })),
      ),
    );
    for (const tally of tallies) this.total = addCounts(this.total, tally);
    const out = scheduler.progress.strikes.findIndex((strikes) => strikes.out);
    if (out >= 0) {
      const { message } = scheduler.progress.strikes[out].out ?? {};
      throw new InputError(
        `tuning cannot go on without ${scheduler.job.entrants[out].label}, and ${message}. Mend it, and start again.`,
      );
    }
    return scheduler.wasInterrupted
      ? undefined
      : candidates.map((_, index) => tallies.slice(index * tables.length, (index + 1) * tables.length));
  }
}
