import { checkTable } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import type { Arena } from "../../runner/arena.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { winsOf } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { marginOf, rateOf } from "../../stats/intervals.js";
import { poolCopies } from "../shared/copies.js";
import { factResultsOf } from "../shared/fact-summaries.js";
import {
  checkTotal,
  DEFAULT_GAMES,
  dealsFor,
  jobOf,
  looksUpTo,
  mapped,
  type Plan,
  type Request,
  rulesOf,
} from "../shared/plan.js";
import { commonOf, playerOf, playOf, withMoveTimes } from "../shared/summaries.js";
import type { RunResult } from "./result.js";

export interface RunRequest extends Request {
  /** Half the width that every win rate's interval must come down to. `games` is then the most to play. */
  readonly precision?: number;
}

function widestMargin(tally: Tally): number {
  return Math.max(...tally.players.map((_, player) => marginOf(rateOf(winsOf(tally, player)).ci)));
}

async function playUntilPrecise(scheduler: Scheduler, batch: Batch, precision: number): Promise<Tally | undefined> {
  let total: Tally | undefined;
  for await (const tally of scheduler.play(mapped(looksUpTo(batch.deals), (look) => ({ ...batch, ...look })))) {
    total = addCounts(total, tally);
    const excess = widestMargin(total) / precision;
    if (excess <= 1) break;
    const perRules = Number(total.games) * Math.min(excess * excess, batch.deals / Number(total.deals));
    scheduler.expectedGames =
      scheduler.progress.games - Number(total.games) + perRules * (scheduler.job.rules.length - batch.rules);
  }
  return total;
}

/** The result of one table under the job's rule set of this index. */
function summarizeTable(
  request: Request,
  command: string,
  scheduler: Scheduler,
  index: number,
  tally: Tally,
): RunResult {
  const rules = scheduler.job.rules[index];
  const { timing, ...common } = commonOf("run", command, scheduler, tally, index);
  const seated = scheduler.job.entrants.map(({ label }, player) => [label, [{ tally, player }]] as const);
  const players = seated.map(([label, appearances]) => playerOf(label, rules, appearances));
  const facts = factResultsOf(request.factSpecs, [tally], seated);
  return {
    ...common,
    rules,
    ...playOf(tally, rules),
    players,
    ...poolCopies(scheduler.job.entrants, tally),
    ...facts,
    timing: withMoveTimes(timing, seated),
  };
}

/** One table, with a strategy in each seat. */
export async function planRun(request: RunRequest, arena: Arena): Promise<Plan<RunResult>> {
  const { precision, folder } = request;
  const allRules = await rulesOf(request);
  const entrants = (await arena.enter(request.strategies, allRules[0], { folder, mayForfeit: true })).map(
    ({ entrant }) => entrant,
  );
  for (const rules of allRules) checkTable(rules, entrants.length);
  const games = request.games ?? (precision === undefined ? DEFAULT_GAMES : LIMITS.gamesPerTable);
  const perDeal = gamesPerDeal(request.duplicate, entrants.length);
  const { deals, notes } = dealsFor(games, perDeal);
  const batches = allRules.map((_, rules) => ({ rules, players: [...entrants.keys()], firstDeal: 0, deals }));

  async function run(scheduler: Scheduler, command: string): Promise<RunResult[]> {
    if (precision === undefined) {
      return (await scheduler.playAll(batches)).map((tally, index) =>
        summarizeTable(request, command, scheduler, index, tally),
      );
    }
    const tallies: Tally[] = [];
    for (const batch of batches) {
      const tally = await playUntilPrecise(scheduler, batch, precision);
      if (tally) tallies.push(tally);
    }
    return tallies.map((tally, index) => ({
      ...summarizeTable(request, command, scheduler, index, tally),
      precision: { wanted: precision, reached: widestMargin(tally) <= precision },
    }));
  }

  const job = jobOf(request, arena, allRules, entrants);
  return {
    job,
    games: checkTotal(deals * perDeal * batches.length),
    settled: { games: request.games ?? (precision ? undefined : games) },
    notes: precision ? [] : notes,
    run,
  };
}
