// The two ways in which `compare` sets a new strategy against an old one.
import type { Entrant } from "../../bots/entrant.js";
import { mergeBlocks } from "../../runner/tally/measures.js";
import { type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import { type Block, pairedDifference } from "../../stats/difference.js";
import { estimateScore, scoreToElo } from "../../stats/elo.js";
import { pairedEloDifference } from "../../stats/elo-difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { logLikelihoodRatio, normalLogLikelihoodRatio } from "../../stats/sequential.js";
import { sumBlocks } from "../../stats/sums.js";
import { extremeLabel } from "../shared/summaries.js";
import type { CompareResult } from "./result.js";

/** Every deal is played at each of the tables. The methods take a tally for each table. */
export interface Contest {
  readonly tables: readonly { readonly players: readonly number[]; readonly blocks?: boolean }[];
  evidenceIn(tallies: readonly Tally[], elo0: number, elo1: number): number;
  sizeIn(tallies: readonly Tally[]): Pick<CompareResult, "winRate" | "elo" | "against">;
}

/** A lone game has three scores and a duplicate deal five, which is how many `scores` has. */
const scoreCounts = ({ scores }: Tally): number[] => scores.map(Number);

export const HEAD_TO_HEAD: Contest = {
  tables: [{ players: [0, 1] }],
  evidenceIn: ([tally], elo0, elo1) => logLikelihoodRatio(scoreCounts(tally), elo0, elo1),
  sizeIn([tally]) {
    const winRate = estimateScore(scoreCounts(tally));
    return { winRate, elo: { ...scoreToElo(winRate, Number(tally.games)), extreme: extremeLabel(winRate.value) } };
  },
};

const talliesOfSide = (tallies: readonly Tally[], side: number): Tally[] =>
  tallies.filter((_, table) => table % 2 === side);
const winsIn = (tallies: readonly Tally[]): Block[] => mergeBlocks(...tallies).wins.filter(([games]) => games > 0);
const pairIn = (tallies: readonly Tally[]): [Block[], Block[]] => [
  winsIn(talliesOfSide(tallies, 0)),
  winsIn(talliesOfSide(tallies, 1)),
];

/** The opponents share their deals, so a deal's games against all of them count as one observation. */
function winRateIn(tallies: readonly Tally[]): Estimate {
  return tallies.length === 1
    ? estimateScore(scoreCounts(tallies[0]))
    : estimateRate(sumBlocks(winsIn(tallies), WHOLE_SHARE));
}

function ratesIn(tallies: readonly Tally[]): Omit<NonNullable<CompareResult["against"]>, "opponents"> {
  const gain = pairedDifference(...pairIn(tallies)) ?? { value: 0, ci: null };
  return { new: winRateIn(talliesOfSide(tallies, 0)), old: winRateIn(talliesOfSide(tallies, 1)), gain };
}

/** The new and the old strategy, which are the first two entrants, each play every opponent on the same deals. */
export function againstField(opponents: readonly Entrant[]): Contest {
  return {
    tables: opponents.flatMap((_, index) => [0, 1].map((side) => ({ players: [side, 2 + index], blocks: true }))),
    evidenceIn: (tallies, elo0, elo1) => normalLogLikelihoodRatio(pairedEloDifference(...pairIn(tallies)), elo0, elo1),
    sizeIn(tallies) {
      const all = ratesIn(tallies);
      const each = opponents.map(({ label }, index) => ({
        strategy: label,
        ...ratesIn(tallies.slice(2 * index, 2 * index + 2)),
      }));
      const elo = { ...pairedEloDifference(...pairIn(tallies)), extreme: extremeLabel(all.new.value) };
      return { winRate: all.new, elo, against: { ...all, opponents: each } };
    },
  };
}
