import { type Block, pairedDifference } from "./difference.js";
import { ELO_PER_LOG_ODDS, roundForStorage } from "./elo.js";
import type { Estimate } from "./intervals.js";

/** The log odds of a win rate, and that function's slope there. All or nothing counts as half a game short of it. */
function winLogOdds(blocks: readonly Block[]): { value: number; slope: number; games: number } {
  const [games, wins] = [0, 1].map((part) => blocks.reduce((sum, block) => sum + block[part], 0));
  const rate = Math.min(games - 0.5, Math.max(0.5, wins)) / games;
  return { value: Math.log(rate / (1 - rate)), slope: 1 / (rate * (1 - rate)), games };
}

const scaled = (blocks: readonly Block[], factor: number): Block[] => blocks.map(([x, y]) => [x, y * factor]);

/** One win rate's lead over another in Elo, by the delta method. Blocks of the same index hold the same deals. */
export function pairedEloDifference(blocks: readonly Block[], baseBlocks: readonly Block[]): Estimate {
  const [own, base] = [winLogOdds(blocks), winLogOdds(baseBlocks)];
  const value = own.value - base.value;
  // The steeper side stays in wins, which is the unit in which `pairedDifference` allows for games that differ rarely.
  const slope = Math.max(own.slope, base.slope);
  const linear = pairedDifference(scaled(blocks, own.slope / slope), scaled(baseBlocks, base.slope / slope));
  // One deal shows no spread, so the lead may be any that so many games could show.
  const reach = 2 * Math.log(4 * own.games);
  const ends = linear?.ci?.map((end) => value + slope * (end - linear.value)) ?? [-reach, reach];
  const [elo, low, high] = [value, ...ends].map((logOdds) => roundForStorage(ELO_PER_LOG_ODDS * logOdds));
  return { value: elo, ci: [low, high] };
}
