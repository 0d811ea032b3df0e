// Plays some of a run's games again, to find out whether its strategies still make the same moves.
import { changedFileOf } from "../bots/inputs.js";
import { InputError } from "../input/errors.js";
import { chunkOf, type Executor, type Job, NO_OUTPUTS } from "./job.js";
import type { Progress } from "./progress.js";
import type { RecentDeals } from "./recent-deals.js";
import { gamesPerDeal } from "./seating.js";

/** At the end of a run, one game in so many is played again. */
const ONE_IN = 100;
const FEWEST_GAMES = 8;

/** A strategy of a run that is being resumed no longer plays as it did. */
export class OtherMoves extends InputError {}

interface Rerun {
  readonly job: Job;
  readonly progress: Progress;
  readonly executor: Executor;
  readonly signal?: AbortSignal;
}

const perDealOf = (job: Job, { batch }: RecentDeals): number =>
  gamesPerDeal(job.duplicate, batch.players.length, batch.everyOrder);

/** The endings of the range's first deals. There are none if a fault that depends on timing came between. */
async function playAgain(
  { job, executor, signal }: Rerun,
  range: RecentDeals,
  deals: number,
): Promise<readonly number[]> {
  const chunk = { ...chunkOf(job, { ...range.batch, deals }, range.firstGame, NO_OUTPUTS), isRerun: true };
  const result = await executor.play(chunk, signal ?? new AbortController().signal);
  return result?.faults.every(({ kind, isErratic }) => kind !== "timeout" && !isErratic) ? (result.endings ?? []) : [];
}

const differ = (again: readonly number[], before: readonly number[]): boolean =>
  again.some((ending, deal) => deal < before.length && ending !== before[deal]);

function usersAt({ entrants }: Job, { batch }: RecentDeals): string {
  const users = batch.players.map((player) => entrants[player]).filter(({ source }) => source.kind !== "builtin");
  return users.map(({ label }) => label).join(" or ");
}

/** Why a run that has just ended may not come out the same again, in sentences. */
export async function doubtsAbout(run: Rerun): Promise<string[]> {
  const { job, progress } = run;
  const edits = job.entrants.flatMap((entrant) => (entrant.loadFailure ? [] : (changedFileOf(entrant) ?? [])));
  if (edits.length > 0) return [...new Set(edits)].map((file) => `${file} changed during the run.`);
  const recent = progress.recent ?? [];
  // A program may count the games that it hears, and its start can be dear, so a short run spares it.
  const hasPrograms = job.entrants.some(({ source }) => source.kind === "program");
  let games = Math.max(progress.games / ONE_IN, hasPrograms ? 0 : FEWEST_GAMES);
  const suspects = new Set<string>();
  for (const [index, range] of recent.entries()) {
    const perDeal = perDealOf(job, range);
    const deals = Math.min(
      range.endings.length,
      Math.ceil(games / perDeal / Math.min(recent.length - index, job.entrants.length - 1)),
    );
    if (games < (hasPrograms ? perDeal : 1) || suspects.has(usersAt(job, range))) continue;
    games -= deals * perDeal;
    if (differ(await playAgain(run, range, deals), range.endings)) suspects.add(usersAt(job, range));
  }
  const cause = "uses chance from outside the seed, or remembers earlier games. uno-arena check tells which";
  return [...suspects].map((names) => `Some games went another way when they were played again: ${names} ${cause}.`);
}

/** Refuses to go on with a run whose strategies now play otherwise, which would blend two versions in one figure. */
export async function checkBeforeResuming(run: Rerun, folder: string): Promise<void> {
  for (const range of run.progress.recent ?? []) {
    const again = await playAgain(run, range, range.endings.length);
    if (!differ(again, range.endings)) continue;
    // A strategy that never plays the same way twice loses nothing by being resumed.
    if (differ(await playAgain(run, range, range.endings.length), again)) return;
    throw new OtherMoves(
      `cannot resume ${folder}: ${usersAt(run.job, range)} no longer plays the finished games as it did. ` +
        "Something that it reads has changed, or it remembers earlier games.\n" +
        "Put that back, or start afresh with --overwrite or in another folder.",
    );
  }
}
