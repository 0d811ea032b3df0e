import type { z } from "zod";
import type { Batch, Chunk, ChunkResult, Job } from "../job.js";
import type { progressSchema } from "../schemas.js";
import { CLEAN, chargeAll, forfeitsDue, putOut, type Strikes } from "../strikes.js";
import { addCounts, type Tally } from "../tally/tally.js";
import { findFaultyDeal, withRecent } from "./recent-deals.js";

export type Progress = z.infer<typeof progressSchema>;

export function noProgress({ entrants }: Job): Progress {
  const strikes = entrants.map(({ loadFailure }) =>
    loadFailure ? putOut(CLEAN, loadFailure, "it cannot load") : CLEAN,
  );
  return { games: 0, strikes, problems: [] };
}

export const strikesAt = ({ strikes }: Progress, { players }: Batch): Strikes[] =>
  players.map((index) => strikes[index]);

/** A chunk may be played before all earlier faults are known. This says whether it still forfeited the right games. */
export function isConsistent(
  progress: Progress,
  batch: Batch,
  { firstGame }: Chunk,
  { counts, faults }: ChunkResult,
): boolean {
  return chargeAll(strikesAt(progress, batch), faults).every(
    (strikes, player) => counts.players[player].forfeits === forfeitsDue(strikes, firstGame, firstGame + counts.games),
  );
}

/** Adds the next chunk, in game order, to the progress. */
export function advance(progress: Progress, batch: Batch, result: ChunkResult): Tally {
  const { counts, faults } = result;
  for (const [player, strikes] of chargeAll(strikesAt(progress, batch), faults).entries()) {
    progress.strikes[batch.players[player]] = strikes;
  }
  const { rules } = batch;
  const start = { deal: batch.firstDeal + Number(progress.tally?.deals ?? 0), game: progress.games };
  for (const fault of faults) {
    const { player, kind, isForfeit, game, message, isErratic } = fault;
    const entrant = batch.players[player];
    const known = progress.problems.find(
      (problem) =>
        problem.entrant === entrant &&
        problem.rules === rules &&
        problem.kind === kind &&
        problem.isForfeit === isForfeit,
    );
    const problem = known ?? {
      rules,
      entrant,
      kind,
      isForfeit,
      firstGame: game,
      message,
      games: 0,
      firstDeal: findFaultyDeal(fault, batch, result, start),
    };
    if (!known) progress.problems.push(problem);
    problem.games++;
    if (isErratic) Object.assign(problem, { isErratic });
  }
  progress.games += counts.games;
  progress.tally = addCounts(progress.tally, counts);
  const end = { endDeal: start.deal + counts.deals, endGame: progress.games };
  if (result.endings) progress.recent = withRecent(progress.recent ?? [], batch, result, end);
  return progress.tally;
}
