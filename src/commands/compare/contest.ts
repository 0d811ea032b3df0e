// The two ways in which `compare` sets a new strategy against an old one.
import type { Entrant } from "../../bots/entrant.js";
import { luckyBlocks, mergeBlocks, winSums } from "../../runner/tally/measures.js";
import { type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import { type Block, pairedDifference } from "../../stats/difference.js";
import { eloToScore, estimateScore, scoreToElo } from "../../stats/elo.js";
import { pairedEloDifference } from "../../stats/elo-difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { addBlocks, estimateAdjustedRate, estimateUnbounded, withoutLuck } from "../../stats/luck.js";
import { logLikelihoodRatio, normalLogLikelihoodRatio } from "../../stats/sequential.js";
import { sumBlocks } from "../../stats/sums.js";
import { seatOpponents } from "../shared/seats.js";
import { extremeLabel } from "../shared/summaries.js";
import type { CompareResult } from "./result.js";

/** Every deal is played at each of the tables. The methods take a tally for each table. */
export interface Contest {
  /** The new strategy is the first, and the old one the second. */
  readonly entrants: readonly Entrant[];
  readonly tables: readonly { readonly players: readonly number[]; readonly blocks?: boolean }[];
  evidenceIn(tallies: readonly Tally[], elo0: number, elo1: number): number;
  sizeIn(tallies: readonly Tally[]): Pick<CompareResult, "winRate" | "luckAdjusted" | "elo" | "against">;
}

const scoreCounts = ({ scores }: Tally): number[] => scores.map(Number);

const winRateAt = (tally: Tally): Estimate =>
  tally.players.length === 2 ? estimateScore(scoreCounts(tally)) : estimateRate(winSums(tally, 0));

/** For each table, the first player's wins less its luck. */
const adjustedWins = (tallies: readonly Tally[]): Block[][] =>
  withoutLuck(tallies.map((tally) => luckyBlocks(tally, 0)));

/** The new strategy takes one seat, and copies of the old one fill the rest. */
export function headToHead([newer, old]: readonly Entrant[], seats: number): Contest {
  const { entrants, tables } = seatOpponents(newer, [old], seats);
  return {
    entrants,
    tables: tables.map((players) => ({ players })),
    evidenceIn([tally], elo0, elo1) {
      if (!tally.luck) return logLikelihoodRatio(scoreCounts(tally), elo0, elo1, seats);
      const rate = estimateUnbounded(adjustedWins([tally])[0]);
      return normalLogLikelihoodRatio(rate, eloToScore(elo0, seats), eloToScore(elo1, seats));
    },
    sizeIn([tally]) {
      const winRate = winRateAt(tally);
      const luckAdjusted = tally.luck && estimateAdjustedRate(adjustedWins([tally])[0]);
      const rate = luckAdjusted ?? winRate;
      const elo = { ...scoreToElo(rate, Number(tally.games), seats), extreme: extremeLabel(winRate.value) };
      return { winRate, luckAdjusted, elo };
    },
  };
}

const ofSide = <Item>(byTable: readonly Item[], side: number): Item[] =>
  byTable.filter((_, table) => table % 2 === side);
const winsIn = (tallies: readonly Tally[]): Block[] => mergeBlocks(...tallies).wins.filter(([games]) => games > 0);

/** The new strategy's wins, and the old one's. */
function pairIn(tallies: readonly Tally[]): [Block[], Block[]] {
  const adjusted = tallies[0].luck && adjustedWins(tallies);
  const wins = (side: number): Block[] =>
    adjusted ? addBlocks(ofSide(adjusted, side)) : winsIn(ofSide(tallies, side));
  return [wins(0), wins(1)];
}

/** The opponents share their deals, so a deal's games against all of them count as one observation. */
function winRateIn(tallies: readonly Tally[]): Estimate {
  return tallies.length === 1 ? winRateAt(tallies[0]) : estimateRate(sumBlocks(winsIn(tallies), WHOLE_SHARE));
}

function ratesIn(tallies: readonly Tally[]): Omit<NonNullable<CompareResult["against"]>, "opponents"> {
  const pair = pairIn(tallies);
  const rate = (side: number): Estimate =>
    tallies[0].luck ? estimateAdjustedRate(pair[side]) : winRateIn(ofSide(tallies, side));
  return { new: rate(0), old: rate(1), gain: pairedDifference(...pair) ?? { value: 0, ci: null } };
}

/** The new and the old strategy each take one seat among the copies of every opponent, on the same deals. */
export function againstField([newer, old, ...opponents]: readonly Entrant[], seats: number): Contest {
  const { entrants, tables } = seatOpponents([newer, old], opponents, seats);
  return {
    entrants,
    tables: tables.map((players) => ({ players, blocks: true })),
    evidenceIn: (tallies, elo0, elo1) => normalLogLikelihoodRatio(pairedEloDifference(...pairIn(tallies)), elo0, elo1),
    sizeIn(tallies) {
      const all = ratesIn(tallies);
      const each = opponents.map((_, index) => ({
        strategy: entrants[tables[2 * index][1]].label,
        ...ratesIn(tallies.slice(2 * index, 2 * index + 2)),
      }));
      const winRate = winRateIn(ofSide(tallies, 0));
      const elo = { ...pairedEloDifference(...pairIn(tallies)), extreme: extremeLabel(winRate.value) };
      return { winRate, luckAdjusted: tallies[0].luck && all.new, elo, against: { ...all, opponents: each } };
    },
  };
}
