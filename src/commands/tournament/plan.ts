import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import type { Arena } from "../../runner/arena.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { summarizeFacts } from "../shared/fact-summaries.js";
import { enterStrategies, makeJob, type Plan, requestedRules, roundToDeals } from "../shared/plan.js";
import { summarizeGames, summarizeRun, withMoveTimes } from "../shared/summaries.js";
import type { TournamentRequest } from "./command.js";
import type { TournamentResult } from "./result.js";
import { type PlayedTable, rankEntrants } from "./standings.js";

/** Every way to choose `size` of the numbers from `first` up to `end`. */
function* combinations(size: number, end: number, first = 0): Generator<number[]> {
  if (size === 0) yield [];
  for (let next = first; size > 0 && next < end; next++) {
    for (const rest of combinations(size - 1, end, next + 1)) yield [next, ...rest];
  }
}

function countTables(entrants: number, seats: number): number {
  let tables = 1;
  for (let seat = 0; seat < seats; seat++) tables = (tables * (entrants - seat)) / (seat + 1);
  return tables;
}

function checkField(entrants: number, seats: number, mostTables: number): void {
  if (entrants < seats)
    throw new InputError(`tables of ${seats} need at least ${seats} strategies, not ${entrants}. Name more.`);
  const tables = countTables(entrants, seats);
  if (tables <= mostTables) return;
  throw new InputError(
    `${entrants} strategies make ${formatCount(tables)} tables of ${seats}, over the limit of ${formatCount(mostTables)}${mostTables < LIMITS.tables ? " for counting facts" : ""}. ` +
      "Enter fewer, or lower --players.",
  );
}

/** Everyone against everyone, in every order of seats. Each table has deals of its own, so tables are independent. */
export async function planTournament(request: TournamentRequest, arena: Arena): Promise<Plan<TournamentResult>> {
  const { players: seats, games } = request;
  const allRules = await requestedRules(request, seats);
  const entrants = await enterStrategies(arena, request.strategies, allRules[0], { mayForfeit: true });
  checkField(entrants.length, seats, request.factSpecs ? LIMITS.factTables : LIMITS.tables);
  const tables = [...combinations(seats, entrants.length)];
  const perDeal = gamesPerDeal(request.duplicate, seats, true);
  const { deals, notes } = roundToDeals(games, perDeal);

  async function playUnder(rules: number, scheduler: Scheduler): Promise<{ total?: Tally; played: PlayedTable[] }> {
    const played: PlayedTable[] = [];
    let total: Tally | undefined;
    const batches = tables.map((players, index) => ({
      rules,
      players,
      firstDeal: index * deals,
      deals,
      everyOrder: true,
    }));
    for await (const tally of scheduler.play(batches)) {
      total = addCounts(total, tally);
      played.push({ players: tables[played.length], tally: { ...tally, lengths: [], scores: [] } });
    }
    return { total, played };
  }

  async function run(scheduler: Scheduler, command: string): Promise<TournamentResult[]> {
    const rounds = [];
    for (const index of allRules.keys()) rounds.push(await playUnder(index, scheduler));
    return rounds.flatMap(({ total, played }, index) => {
      if (!total) return [];
      const rules = allRules[index];
      const { timing, ...common } = summarizeRun("tournament", command, scheduler, total, index);
      const { seated, ...ranking } = rankEntrants(entrants, rules, played);
      const tallies = played.map(({ tally }) => tally);
      const facts = summarizeFacts(request.factSpecs, tallies, seated);
      const play = { tableSize: seats, tables: played.length, ...summarizeGames(total, rules) };
      return { ...common, rules, ...play, ...ranking, ...facts, timing: withMoveTimes(timing, seated) };
    });
  }

  const total = deals * perDeal * tables.length * allRules.length;
  return { job: makeJob(request, arena, allRules, entrants), games: total, notes, run };
}
