// Plays the sets of parameters that a tuning wants to compare.
import type { Params } from "../../bots/strategy.js";
import { Interrupted } from "../../io/errors.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { mergeBlocks, winSums } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { type Block, pairedDifference } from "../../stats/difference.js";
import { type Estimate, estimateRate, type Sums } from "../../stats/intervals.js";
import type { Mean } from "../shared/result-parts.js";

export type Table = Pick<Batch, "rules" | "players" | "paramsFor">;

/** That many deals at each table. `blocks` asks for what it takes to compare two candidates with an interval. */
export type Deals = Pick<Batch, "firstDeal" | "deals" | "blocks">;

/** The wins of the tables' first player: the tuned strategy, or the human who sits among its copies. */
export interface Outcome {
  readonly sums: readonly Sums[];
  readonly blocks: readonly Block[];
}

export const winRate = (...outcomes: Outcome[]): Estimate => estimateRate(...outcomes.flatMap(({ sums }) => sums));

/** The two must have played the same deals. */
export const gainOver = (outcome: Outcome, base: Outcome): Mean =>
  pairedDifference(outcome.blocks, base.blocks) as Mean;

export class Trials {
  /** Of all the games so far. */
  total: Tally | undefined;
  private nextDeal = 0;

  /** `perDeal` is the number of games in one deal at every table. */
  constructor(
    private readonly scheduler: Scheduler,
    private readonly tables: readonly Table[],
    readonly perDeal: number,
  ) {}

  get games(): number {
    return Number(this.total?.games ?? 0);
  }

  freshDeals(deals: number, blocks = false): Deals {
    const firstDeal = this.nextDeal;
    this.nextDeal += deals * this.tables.length;
    return { firstDeal, deals, blocks };
  }

  /** An outcome for each candidate. It throws `Interrupted` if the signal comes first. */
  async play(candidates: readonly Params[], deals: Deals): Promise<Outcome[]> {
    const { scheduler, tables } = this;
    const games = candidates.length * deals.deals * this.perDeal;
    scheduler.expectedGames = Math.max(scheduler.expectedGames, this.games + games);
    const tallies = await scheduler.playAll(
      candidates.flatMap((params) =>
        tables.map((table, index) => ({
          ...table,
          ...deals,
          params,
          firstDeal: deals.firstDeal + index * deals.deals,
        })),
      ),
    );
    for (const tally of tallies) this.total = addCounts(this.total, tally);
    scheduler.requireAllPlaying("tuning");
    if (scheduler.wasInterrupted) throw new Interrupted();
    return candidates.map((_, index) => {
      const own = tallies.slice(index * tables.length, (index + 1) * tables.length);
      return { sums: own.map((tally) => winSums(tally, 0)), blocks: mergeBlocks(...own).wins };
    });
  }
}
