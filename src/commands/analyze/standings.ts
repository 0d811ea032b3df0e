// How each player's games came out, with and without the luck of the cards.
import { finalPlaces, reportsPlaces } from "../../core/index.js";
import { groupBy, sumBy } from "../../io/lists.js";
import { stepThrough } from "../../runner/records/replay.js";
import { WHOLE_SHARE } from "../../runner/tally/tally.js";
import type { Block } from "../../stats/difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { estimateAdjustedRate, estimateUnbounded, type LuckyBlock, withoutLuck } from "../../stats/luck.js";
import { FEWEST_DEALS } from "../../stats/noisy.js";
import { fitRatings, type RatedTable } from "../../stats/ratings.js";
import { covarianceOverBlocks, sumBlocks } from "../../stats/sums.js";
import type { PickedGame } from "./pick-games.js";
import type { PlayerAnalysis } from "./result.js";
import { byDeal } from "./seats.js";

export interface LuckyGame {
  readonly game: PickedGame;
  /** By seat, in wins. */
  readonly luck: readonly number[];
}

const ABSURD_ELO = 2000;

export type Standing = Pick<PlayerAnalysis, "winRate" | "luck" | "luckAdjusted" | "rating">;

/** By seat. A game that nobody won goes to those who stand best in it, as in a run. */
export function sharesOfWin({ rules, record }: PickedGame): number[] {
  const atFault = record.fault ? [record.fault.seat] : [];
  const ranks = reportsPlaces(rules)
    ? finalPlaces(stepThrough(rules, record)(record.moves.length + 1), atFault)
    : record.players.map((_, seat) => Number(atFault.includes(seat)) - Number(seat === record.winner));
  const best = ranks.filter((rank) => rank === Math.min(...ranks));
  return ranks.map((rank) => Number(rank === best[0]) / best.length);
}

function dealBlock(name: string, deal: readonly LuckyGame[]): LuckyBlock {
  const block: [number, number, number] = [0, 0, 0];
  for (const { game, luck } of deal) {
    for (const [seat, other] of game.record.players.entries())
      if (other === name)
        for (const [part, figure] of [1, sharesOfWin(game)[seat], luck[seat]].entries()) block[part] += figure;
  }
  return block;
}

/** Whether a chain of shared tables joins every player to every other. */
function isLinked(lineUps: readonly (readonly number[])[], count: number): boolean {
  const reached = new Set([0]);
  for (const player of reached)
    for (const players of lineUps) if (players.includes(player)) for (const other of players) reached.add(other);
  return reached.size === count;
}

/** `scores` are by player and then by deal, and `lineUps` has each deal's players. */
function rate(scores: readonly (readonly Block[])[], lineUps: readonly (readonly number[])[]): Estimate[] {
  const tables = groupBy(lineUps.keys(), (deal) => lineUps[deal].toSorted().join()).map((deals): RatedTable => {
    const players = lineUps[deals[0]];
    // A player with several seats has an equal part of its score in each.
    const series = players.map((player) => {
      const seats = players.filter((other) => other === player).length;
      return deals.map((deal): Block => [scores[player][deal][0], scores[player][deal][1] / seats]);
    });
    const wins = series.map((blocks) => sumBy(blocks, ([, won]) => won));
    return { players, wins, covariance: covarianceOverBlocks(series), deals: deals.length };
  });
  return fitRatings(tables, scores.length).elo;
}

/** By name, for games under one set of rules. */
export function standingsIn(games: readonly LuckyGame[]): Map<string, Standing> {
  const names = [...new Set(games.flatMap(({ game }) => game.record.players))];
  const deals = byDeal(games);
  const lucky = names.map((name) => deals.map((deal) => dealBlock(name, deal)));
  const [plain, adjusted] = [
    lucky.map((blocks) => blocks.map(([seats, wins]): Block => [seats, wins])),
    withoutLuck(lucky),
  ];
  const lineUps = deals.map(([{ game }]) => game.record.players.map((name) => names.indexOf(name)));
  const isRated = names.length > 1 && deals.length >= FEWEST_DEALS && isLinked(lineUps, names.length);
  let ratings = isRated ? rate(adjusted, lineUps) : [];
  // Without luck, a player of a few games may have won less than none of them, which no rating fits.
  if (!ratings.every(({ value }) => Math.abs(value) < ABSURD_ELO)) ratings = rate(plain, lineUps);
  return new Map(
    names.map((name, player) => {
      const [won, earned] = [plain, adjusted].map((all) => all[player].filter(([seats]) => seats > 0));
      const { value, ci } = estimateUnbounded(won.map(([seats, wins], deal) => [seats, wins - earned[deal][1]]));
      const luck: Estimate = { value, ci: [Math.max(-1, ci[0]), Math.min(1, ci[1])] };
      const winRate = estimateRate(sumBlocks(won, WHOLE_SHARE));
      return [name, { winRate, luck, luckAdjusted: estimateAdjustedRate(earned), rating: ratings[player] }];
    }),
  );
}
