import { checkTable } from "../core/index.js";
import type { Arena } from "../executors/arena.js";
import { requireLoaded } from "../executors/entrants.js";
import { InputError } from "../input/errors.js";
import type { Scheduler } from "../sim/scheduler.js";
import { gamesPerDeal } from "../sim/seating.js";
import { addCounts, type Tally } from "../sim/tally.js";
import { eloOf, scoreOf, steadied } from "../stats/elo.js";
import { boundsOf, logLikelihoodRatio } from "../stats/sequential.js";
import { dealsFor, type Experiment, jobOf, looksUpTo, mapped, type Request, recipeOf, rulesOf } from "./experiment.js";
import type { CompareResult } from "./results.js";
import { commonOf, extremeOf, totalOf } from "./summaries.js";

export const COMPARE_DEFAULTS = { elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05, games: 1_000_000 } as const;
const FEWEST_FRESH_GAMES = 1000;
const TABLE = { rules: 0, players: [0, 1] };

export interface CompareRequest extends Request {
  readonly elo0: number;
  readonly elo1: number;
  readonly alpha: number;
  readonly beta: number;
  /** Fresh games for the size of the gain. By default as many as the test took, and at least 1,000. */
  readonly confirm?: number;
}

type Test = CompareResult["test"];
type Walk = Pick<CompareResult, "verdict" | "llr" | "path"> & { total?: Tally };

async function walk(
  scheduler: Scheduler,
  { elo0, elo1, bounds: [lower, upper] }: Test,
  mostDeals: number,
): Promise<Walk> {
  const mostGames = scheduler.expectedGames;
  const walked: Walk = { verdict: "undecided", llr: 0, path: [] };
  for await (const tally of scheduler.play(mapped(looksUpTo(mostDeals), (look) => ({ ...TABLE, ...look })))) {
    walked.total = addCounts(walked.total, tally);
    const games = Number(walked.total.games);
    // A lone game has three scores and a duplicate deal five, which is how many `scores` has.
    const llr = steadied(logLikelihoodRatio(walked.total.scores.map(Number), elo0, elo1));
    walked.llr = llr;
    walked.path.push([games, llr]);
    if (llr >= upper || llr <= lower) return { ...walked, verdict: llr >= upper ? "better" : "not-better" };
    scheduler.expectedGames = Math.min(mostGames, 2 * games * Math.abs((llr > 0 ? upper : lower) / llr));
  }
  return walked;
}

/** A sequential test of one strategy against another, and then the size of the gain from deals of its own. */
export async function planCompare(request: CompareRequest, arena: Arena): Promise<Experiment<CompareResult>> {
  const { elo0, elo1, alpha, beta, confirm, games = COMPARE_DEFAULTS.games } = request;
  if (elo0 >= elo1) throw new InputError(`--elo1 (${elo1}) must be above --elo0 (${elo0}). Try --elo0 0 --elo1 5.`);
  const [rules, second] = await rulesOf(request);
  if (second) throw new InputError("compare gives one verdict, so it takes one rule set. Run it once for each.");
  checkTable(rules, 2);
  const entrants = (await arena.enter(request.strategies, rules)).map(({ entrant }) => entrant);
  if (entrants.length !== 2)
    throw new InputError(`compare takes two strategies, not ${entrants.length}. Name the new one, then the old.`);
  requireLoaded(entrants);
  const perDeal = gamesPerDeal(request.duplicate, 2);
  const { deals, notes } = dealsFor(games, perDeal);
  const test = { elo0, elo1, alpha, beta, bounds: boundsOf(alpha, beta).map(steadied) as Test["bounds"] };
  const { command, design } = recipeOf("compare", request, arena, { games, elo0, elo1, alpha, beta, confirm });

  async function run(scheduler: Scheduler): Promise<CompareResult[]> {
    const { total, verdict, llr, path } = await walk(scheduler, test, deals);
    if (!total) return [];
    const tested = Number(total.games);
    const wanted = confirm ?? Math.min(games, Math.max(FEWEST_FRESH_GAMES, tested));
    scheduler.expectedGames = tested + wanted;
    const fresh = await scheduler.playAll([
      { ...TABLE, firstDeal: Number(total.deals), deals: dealsFor(wanted, perDeal).deals },
    ]);
    const [measured = total] = fresh;
    const winRate = scoreOf(measured.scores.map(Number));
    const elo = { ...eloOf(winRate, Number(measured.games)), extreme: extremeOf(winRate.value) };
    const { timing, ...common } = commonOf("compare", command, scheduler, totalOf([total, ...fresh]));
    const names = { new: entrants[0].label, old: entrants[1].label };
    const freshGames = Number(fresh.at(0)?.games ?? 0);
    return [{ ...common, games: tested, rules, ...names, verdict, llr, test, freshGames, winRate, elo, path, timing }];
  }

  return { job: jobOf(request, arena, [rules], entrants), command, design, games: 2 * deals * perDeal, notes, run };
}
