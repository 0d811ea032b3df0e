// From tallies to the parts that results have in common.

import { type Rules, rulesTitle, VALUES } from "../../core/index.js";
import { VERSION } from "../../io/package.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import type { ColumnName } from "../../runner/tally/columns.js";
import { perFinishedGame, perGame, winSums } from "../../runner/tally/measures.js";
import { addCounts, type Series, type Tally } from "../../runner/tally/tally.js";
import { describeHistogram } from "../../stats/histogram.js";
import { estimateMean, estimateRate } from "../../stats/intervals.js";
import type { Common, Elo, Play, PlayerResult } from "./result-parts.js";

/** One entrant's seat at one table. */
export interface Appearance {
  readonly tally: Tally;
  readonly player: number;
}

/** Facts are left out, as they are summed up table by table. */
export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce<Tally | undefined>(
    (sum, tally) => addCounts(sum, { ...tally, facts: undefined }),
    undefined,
  ) as Tally;
}

export const extremeLabel = (winRate: number): Elo["extreme"] =>
  winRate === 1 ? "won-all" : winRate === 0 ? "lost-all" : null;

export function gameCounts({ games, unfinished, faulted }: Tally): Pick<Common, "games" | "unfinished" | "faulted"> {
  return { games: Number(games), unfinished: Number(unfinished.sum), faulted: Number(faulted) };
}

/** `rules` is the index of the one rule set that the result is about, if it is about one. */
export function summarizeRun<Kind extends string>(
  kind: Kind,
  command: string,
  { job, progress, wasInterrupted }: Scheduler,
  total: Tally,
  rules?: number,
): Common & { kind: Kind } {
  const met = progress.problems.filter((problem) => rules === undefined || problem.rules === rules);
  const erratic = met.filter(({ kind, isErratic }) => isErratic && kind !== "timeout");
  const doubts = [...new Set(erratic.map(({ entrant }) => job.entrants[entrant].label))].map(
    (label) => `Which games ${label} loses to its faults depends on timing.`,
  );
  const problems = met.map(({ entrant, kind, isForfeit, games, firstGame, message, ...problem }) => ({
    strategy: job.entrants[entrant].label,
    rules: rulesTitle(job.rules[problem.rules]),
    kind,
    forfeit: isForfeit,
    games,
    firstGame,
    message,
  }));
  const seconds = Math.max(1, Number(total.microseconds)) / 1e6;
  const perSecond = (count: bigint): number => Number(count) / seconds;
  return {
    format: 1,
    kind,
    version: VERSION,
    command,
    seed: job.seed,
    duplicate: job.duplicate,
    partial: wasInterrupted,
    reproducible: doubts.length === 0 && problems.every((problem) => problem.kind !== "timeout"),
    ...(doubts.length > 0 ? { doubts } : {}),
    ...gameCounts(total),
    problems,
    timing: { seconds, gamesPerSecond: perSecond(total.games), turnsPerSecond: perSecond(total.turnsPlayed) },
  };
}

/** Undefined if part of the run was played by a release that did not count this. */
function completeColumn({ columns, finished }: Tally, name: ColumnName): Series | undefined {
  return columns?.[name]?.games === finished.sum ? columns[name] : undefined;
}

/** With fewer deals, games that differ could all have equal lengths by chance. */
const DEALS_TO_SEE_REPEATS = 10n;

/** Players that play alike, and never at random, play the same game in every seating of a deal. */
function isRepeated({ deals, games, finished, turns, lengths, players }: Tally): boolean {
  const perDeal = games / deals;
  if (perDeal === 1n || finished.sum < DEALS_TO_SEE_REPEATS * perDeal) return false;
  // These two sums are equal only if the games of each deal are all of one length.
  const squares = lengths.reduce((sum, count, length) => sum + count * BigInt(length) ** 2n, 0n);
  return turns.squares === perDeal * squares && players.every(({ wins }) => wins === players[0].wins);
}

export function summarizeGames(total: Tally, rules: Rules): Play {
  const finished = Number(total.finished.sum);
  const summarizeSeat = (wins: Series): Play["starter"] => {
    const rate = finished > 0 ? estimateRate(perFinishedGame(total, wins)) : undefined;
    return { wins: Number(wins.sum), winRate: rate?.value ?? null, ci: rate?.ci ?? null };
  };
  const length = finished > 0 ? estimateMean(perFinishedGame(total, total.turns)) : { value: null, ci: null };
  const { sd, ...ranks } =
    finished > 0 ? describeHistogram(total.lengths) : { sd: null, median: null, p90: null, max: null };
  const histogram = total.lengths.flatMap((games, turns): [number, number][] =>
    games > 0n ? [[turns, Number(games)]] : [],
  );
  // Only an opening card that acts can take the first turn away from the first seat.
  const firstSeatWins = rules.opening === "official" ? completeColumn(total, "firstSeatWins") : total.places[0];
  const hands = rules.matchTo > 0 && finished > 0 ? completeColumn(total, "hands") : undefined;
  return {
    deals: Number(total.deals),
    repeated: isRepeated(total),
    unfinishedRate: estimateRate(perGame(total, total.unfinished)),
    turns: { games: finished, mean: length.value, sd, ci: length.ci, ...ranks, histogram },
    starter: summarizeSeat(total.places[0]),
    firstSeat: firstSeatWins ? summarizeSeat(firstSeatWins) : null,
    seats: total.places.map(summarizeSeat),
    hands: hands && estimateMean(perFinishedGame(total, hands)),
  };
}

/** The entrant's tables as one, with it as the only player. */
function pooled(appearances: readonly Appearance[]): Tally {
  return sumTallies(
    appearances.map(({ tally, player }) => ({ ...tally, lengths: [], blocks: [], players: [tally.players[player]] })),
  );
}

export function summarizePlayer(strategy: string, rules: Rules, appearances: readonly Appearance[]): PlayerResult {
  const total = pooled(appearances);
  const [{ wins, faults, forfeits, drawn, points, doublePlace, played }] = total.players;
  const { value: winRate, ci } = estimateRate(...appearances.map(({ tally, player }) => winSums(tally, player)));
  const [illegal, crash, timeout] = faults.map(Number);
  const byKind: Record<string, number> = {};
  for (const [face, value] of VALUES.entries()) {
    const kind = typeof value === "number" ? "number" : value;
    byKind[kind] = (byKind[kind] ?? 0) + Number(played[face]);
  }
  if (Object.keys(rules.cards).length > 0) byKind.invented = Number(played[VALUES.length] ?? 0);
  return {
    strategy,
    games: Number(total.games),
    wins: Number(wins),
    winRate,
    ci,
    faults: { illegal, crash, timeout },
    forfeits: Number(forfeits),
    cardsDrawn: estimateMean(perGame(total, drawn)),
    points: rules.scoring ? estimateMean(perGame(total, points)) : null,
    place: doublePlace && estimateMean(perGame(total, doublePlace, 2n), 1),
    played: byKind,
  };
}

/** Adds each entrant's time per move to a result's timing, if that was measured. */
export function withMoveTimes(
  timing: Common["timing"],
  entrants: readonly (readonly [string, readonly Appearance[]])[],
): Common["timing"] {
  const times = entrants.flatMap(([label, appearances]) => {
    const [{ nanoseconds, moves }] = pooled(appearances).players;
    return nanoseconds > 0n && moves > 0n ? [[label, Number(nanoseconds / moves) / 1000]] : [];
  });
  return times.length === 0 ? timing : { ...timing, microsecondsPerMove: Object.fromEntries(times) };
}
