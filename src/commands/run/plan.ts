import { checkTable } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import type { Arena } from "../../runner/arena.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { luckyBlocks, winSums } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { type Estimate, estimateRate, halfWidth } from "../../stats/intervals.js";
import { addBlocks, estimateAdjustedRate, withoutLuck } from "../../stats/luck.js";
import { numberCopies, poolCopies } from "../shared/copies.js";
import { summarizeFacts } from "../shared/fact-summaries.js";
import {
  DEFAULT_GAMES,
  enterStrategies,
  looksUpTo,
  makeJob,
  type Plan,
  type Request,
  requestedRules,
  roundToDeals,
} from "../shared/plan.js";
import { fillSeats } from "../shared/seats.js";
import { summarizeGames, summarizePlayer, summarizeRun, withMoveTimes } from "../shared/summaries.js";
import type { RunResult } from "./result.js";

export interface RunRequest extends Request {
  readonly players?: number;
  /** Half the width that every win rate's interval must come down to. `games` is then the most to play. */
  readonly precision?: number;
}

/** The win rate of one of these players on average, if luck was measured. */
function adjustedRate(tally: Tally, players: readonly number[]): Estimate | undefined {
  if (!tally.luck) return undefined;
  const all = withoutLuck(tally.players.map((_, player) => luckyBlocks(tally, player)));
  return estimateAdjustedRate(addBlocks(players.map((player) => all[player])));
}

function widestMargin(tally: Tally): number {
  const rates = tally.players.map((_, player) => adjustedRate(tally, [player]) ?? estimateRate(winSums(tally, player)));
  return Math.max(...rates.map(({ ci }) => halfWidth(ci)));
}

async function playUntilPrecise(scheduler: Scheduler, batches: readonly Batch[], precision: number): Promise<Tally[]> {
  const totals: Tally[] = [];
  for (const batch of batches) {
    for await (const tally of scheduler.play([...looksUpTo(batch.deals)].map((look) => ({ ...batch, ...look })))) {
      const total = addCounts(totals[batch.rules], tally);
      totals[batch.rules] = total;
      const excess = widestMargin(total) / precision;
      if (excess <= 1) break;
      const perRules = Number(total.games) * Math.min(excess * excess, batch.deals / Number(total.deals));
      scheduler.expectedGames =
        scheduler.progress.games - Number(total.games) + perRules * (batches.length - batch.rules);
    }
  }
  return totals;
}

/** One table, with a strategy in each seat. */
export async function planRun(request: RunRequest, arena: Arena): Promise<Plan<RunResult>> {
  const { precision, folder, players } = request;
  const allRules = await requestedRules(request);
  const named = await enterStrategies(arena, request.strategies, allRules[0], { folder, mayForfeit: true });
  const entrants = players ? numberCopies(fillSeats(named, players)) : named;
  for (const rules of allRules) checkTable(rules, entrants.length);
  const games = request.games ?? (precision === undefined ? DEFAULT_GAMES : LIMITS.gamesPerTable);
  const perDeal = gamesPerDeal(request.duplicate, entrants.length);
  const { deals, notes } = roundToDeals(games, perDeal);
  const batches = allRules.map((_, rules) => ({ rules, players: [...entrants.keys()], firstDeal: 0, deals }));

  async function run(scheduler: Scheduler, command: string): Promise<RunResult[]> {
    const tallies = await (precision ? playUntilPrecise(scheduler, batches, precision) : scheduler.playAll(batches));
    return tallies.map((tally, index) => {
      const rules = allRules[index];
      const { timing, ...common } = summarizeRun("run", command, scheduler, tally, index);
      const seated = entrants.map(({ label }, player) => [label, [{ tally, player }]] as const);
      return {
        ...common,
        rules,
        ...summarizeGames(tally, rules),
        players: seated.map(([label, appearances], player) => ({
          ...summarizePlayer(label, rules, appearances),
          luckAdjusted: adjustedRate(tally, [player]),
        })),
        pooled: poolCopies(entrants, tally)?.map((one) => ({
          ...one,
          luckAdjusted: adjustedRate(tally, one.players),
        })),
        ...summarizeFacts(request.factSpecs, [tally], seated),
        timing: withMoveTimes(timing, seated),
        precision: precision ? { wanted: precision, reached: widestMargin(tally) <= precision } : undefined,
      };
    });
  }

  return {
    job: makeJob(request, arena, allRules, entrants),
    games: deals * perDeal * batches.length,
    settled: { games: request.games ?? (precision ? undefined : games) },
    notes: precision ? [] : notes,
    run,
  };
}
