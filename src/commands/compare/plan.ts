import { InputError } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { roundForStorage } from "../../stats/elo.js";
import { waldBounds } from "../../stats/sequential.js";
import { enterStrategies, looksUpTo, makeJob, type Plan, requestedRules, roundToDeals } from "../shared/plan.js";
import { summarizeRun, sumTallies } from "../shared/summaries.js";
import type { CompareRequest } from "./command.js";
import { againstField, type Contest, headToHead } from "./contest.js";
import type { CompareResult } from "./result.js";

const FEWEST_FRESH_GAMES = 1000;

type Test = CompareResult["test"];
type Walk = Pick<CompareResult, "verdict" | "llr" | "path"> & { totals: Tally[] };
type Look = Pick<Batch, "firstDeal" | "deals">;

/** For each look, a tally for each table. After an interruption, a look is left out unless its tables are level. */
async function* play(scheduler: Scheduler, { tables }: Contest, looks: Iterable<Look>): AsyncGenerator<Tally[]> {
  let tallies: Tally[] = [];
  const batches = [...looks].flatMap((look) => tables.map((table) => ({ rules: 0, ...table, ...look })));
  for await (const tally of scheduler.play(batches)) {
    if (tallies.push(tally) < tables.length) continue;
    if (tally.deals === tallies[0].deals) yield tallies;
    tallies = [];
  }
}

const gamesIn = (tallies: readonly Tally[]): number => tallies.reduce((sum, { games }) => sum + Number(games), 0);

async function walk(scheduler: Scheduler, contest: Contest, test: Test, mostDeals: number): Promise<Walk> {
  const [lower, upper] = test.bounds;
  const mostGames = scheduler.expectedGames;
  const walked: Walk = { verdict: "undecided", llr: 0, path: [], totals: [] };
  for await (const tallies of play(scheduler, contest, looksUpTo(mostDeals))) {
    walked.totals = tallies.map((tally, table) => addCounts(walked.totals[table], tally));
    const games = gamesIn(walked.totals);
    const llr = roundForStorage(contest.evidenceIn(walked.totals, test.elo0, test.elo1));
    walked.llr = llr;
    walked.path.push([games, llr]);
    if (llr >= upper || llr <= lower) return { ...walked, verdict: llr >= upper ? "better" : "not-better" };
    scheduler.expectedGames = Math.min(mostGames, 2 * games * Math.abs((llr > 0 ? upper : lower) / llr));
  }
  return walked;
}

/** A sequential test of one strategy against another, and then the size of the gain from deals of its own. */
export async function planCompare(request: CompareRequest, arena: Arena): Promise<Plan<CompareResult>> {
  const { strategies, elo0, elo1, alpha, beta, confirm, against, games, players } = request;
  if (elo0 >= elo1) throw new InputError(`--elo1 (${elo1}) must be above --elo0 (${elo0}). Try --elo0 0 --elo1 5.`);
  const [rules] = await requestedRules(request, players);
  const pair = await enterStrategies(arena, strategies, rules);
  if (pair.length !== 2)
    throw new InputError(`compare takes two strategies, not ${pair.length}. Name the new one, then the old.`);
  // They are entered again with the opponents, so that no two have the same name.
  const contest = against
    ? againstField(await enterStrategies(arena, [...strategies, ...against], rules), players)
    : headToHead(pair, players);
  const { entrants } = contest;
  const perDeal = gamesPerDeal(request.duplicate, players) * contest.tables.length;
  const { deals, notes } = roundToDeals(games, perDeal);
  const test = { elo0, elo1, alpha, beta, bounds: waldBounds(alpha, beta).map(roundForStorage) as Test["bounds"] };

  async function run(scheduler: Scheduler, command: string): Promise<CompareResult[]> {
    const { totals, verdict, llr, path } = await walk(scheduler, contest, test, deals);
    if (totals.length === 0) return [];
    const tested = gamesIn(totals);
    const wanted = confirm ?? Math.min(games, Math.max(FEWEST_FRESH_GAMES, tested));
    scheduler.expectedGames = tested + wanted;
    const further = { firstDeal: Number(totals[0].deals), deals: roundToDeals(wanted, perDeal).deals };
    let fresh: Tally[] = [];
    for await (const tallies of play(scheduler, contest, [further])) fresh = tallies;
    const size = contest.sizeIn(fresh.length > 0 ? fresh : totals);
    const { timing, ...common } = summarizeRun("compare", command, scheduler, sumTallies([...totals, ...fresh]));
    const table = { rules, tableSize: players, new: entrants[0].label, old: entrants[1].label };
    const freshGames = gamesIn(fresh);
    return [{ ...common, games: tested, ...table, verdict, llr, test, freshGames, ...size, path, timing }];
  }

  const job = makeJob(request, arena, [rules], entrants);
  // With more than two games to a deal the default is seldom whole deals, and rounding up a ceiling is not worth a note.
  return { job, games: 2 * deals * perDeal, notes: perDeal > 2 || against ? [] : notes, run };
}
