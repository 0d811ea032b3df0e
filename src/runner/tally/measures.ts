// Turns tallies into the sums that the statistics need.
import type { Block } from "../../stats/difference.js";
import type { Sums } from "../../stats/intervals.js";
import type { LuckyBlock } from "../../stats/luck.js";
import { type Series, type Tally, WHOLE_SHARE } from "./tally.js";

const WHOLE = BigInt(WHOLE_SHARE);

/** Sums for a mean per game, when every deal has the same number of games. `unit` is the amount that counts as 1. */
function overGames({ deals, games }: Tally, y: bigint, yy: bigint, unit = 1n): Sums {
  const x = (games / deals) * unit;
  return { n: deals, x: x * deals, y, xx: x * x * deals, xy: x * y, yy, unit };
}

export function perGame(tally: Tally, { sum, squares }: Series, unit = 1n): Sums {
  return overGames(tally, sum, squares, unit);
}

/** Sums for a mean over the games in which a player went out. */
export function perFinishedGame({ deals, finished }: Tally, { sum, squares, byFinished }: Series): Sums {
  return { n: deals, x: finished.sum, y: sum, xx: finished.squares, xy: byFinished, yy: squares };
}

export function winSums(tally: Tally, player: number): Sums {
  const { share, shareProducts } = tally.players[player];
  return overGames(tally, share, shareProducts[player], WHOLE);
}

/** Sums for the player's share of the games that either it or `other` won. */
export function winsAgainst({ deals, players }: Tally, player: number, other: number): Sums {
  const [own, theirs] = [players[player], players[other]];
  const [yy, both] = [own.shareProducts[player], own.shareProducts[other]];
  const xx = yy + 2n * both + theirs.shareProducts[other];
  return { n: deals, x: own.share + theirs.share, y: own.share, xx, xy: yy + both, yy, unit: WHOLE };
}

/** The covariance of the players' wins, in games. */
export function winCovariance({ deals, players }: Tally): number[][] {
  return players.map(({ share, shareProducts }) =>
    players.map((other, index) => {
      const scatter = deals * shareProducts[index] - share * other.share;
      return deals < 2n ? 0 : Number(scatter) / Number((deals - 1n) * WHOLE * WHOLE);
    }),
  );
}

/** Blocks that have had no deal are left out. */
export function luckyBlocks({ luck: blocks = [] }: Tally, player: number): LuckyBlock[] {
  const inWins = (amounts: readonly bigint[]): number => Number(amounts[player]) / WHOLE_SHARE;
  return blocks
    .filter(({ games }) => games > 0n)
    .map(({ games, shares, luck }) => [Number(games), inWins(shares), inWins(luck)]);
}

/** The blocks of several tallies, added together: the first player's wins, and the turns. */
export function mergeBlocks(...tallies: Tally[]): { wins: Block[]; turns: Block[] } {
  const wins: [number, number][] = [];
  const turns: [number, number][] = [];
  for (const [index, block] of tallies.flatMap(({ blocks }) => [...blocks.entries()])) {
    const [games = 0, share = 0] = wins[index] ?? [];
    const [finished = 0, length = 0] = turns[index] ?? [];
    wins[index] = [games + Number(block.games), share + Number(block.share) / WHOLE_SHARE];
    turns[index] = [finished + Number(block.finished), length + Number(block.turns)];
  }
  return { wins, turns };
}
