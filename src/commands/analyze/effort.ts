// How many games are imagined. It is counted in turns and never in time, so that results are the same on any machine.
import type { PickedGame } from "./pick-games.js";
import type { Effort } from "./reviewer.js";

/** Imagined turns for each real game. Long games and matches get no more, so they take about as long. */
const TURNS_PER_GAME = 300_000;
/** A few games are given as much as this many. */
const FEWEST_GAMES = 8;
const WORLDS = { fewest: 16, most: 2000 };

/** The second look at the decisions that seemed worst, and the last one, which alone is reported. */
export const SHORTLIST: Effort = { round: 1, turns: 15_000, fewest: 40, most: 500, isCareful: true };
export const FINAL: Effort = { round: 2, turns: 60_000, fewest: 200, most: 2000, isCareful: true };

/**
 * Gives the effort for each measured decision of a seat that made so many moves. It rests on nothing that another
 * seat knows, or the cards that the player could not see would change its figures.
 */
export function effortFor(
  games: readonly PickedGame[],
  { samples, game }: { samples?: number; game?: number },
): (moves: number, measured: number) => Effort {
  const allMoves = games.reduce((sum, { record }) => sum + record.moves.length, 0);
  const perMove = (TURNS_PER_GAME * Math.max(FEWEST_GAMES, games.length)) / allMoves;
  const worlds = samples === undefined ? WORLDS : { fewest: samples, most: samples };
  const isCareful = game !== undefined;
  return (moves, measured) => ({ round: 0, isCareful, turns: (perMove * moves) / Math.max(1, measured), ...worlds });
}
