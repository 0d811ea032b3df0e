// Plays some of a run's games again, to find out whether its strategies still make the same moves.

import type { LimitFunction } from "p-limit";
import { findChangedFile } from "../../bots/inputs.js";
import { InputError } from "../../io/errors.js";
import { type ChunkResult, type Executor, type Job, makeChunk, NO_OUTPUTS } from "../job.js";
import { gamesPerDeal } from "../seating.js";
import type { Progress } from "./progress.js";
import type { Deals, RecentDeals } from "./recent-deals.js";

/** At the end of a run, one game in so many is played again. */
const ONE_IN = 100;
const FEWEST_GAMES = 8;

/** A strategy of a run that is being resumed no longer plays as it did. */
export class MovesChangedError extends InputError {}

interface Rerun {
  readonly job: Job;
  readonly progress: Progress;
  readonly executor: Executor;
  /** Lets as many games go on at once as one worker had. */
  readonly limit: LimitFunction;
  readonly signal?: AbortSignal;
}

const gamesInDeal = (job: Job, { batch }: Deals): number =>
  gamesPerDeal(job.duplicate, batch.players.length, batch.everyOrder);

/** Copies of a bot can be used again only for later deals. */
const inDealOrder = (a: Deals, b: Deals): number => a.batch.firstDeal - b.batch.firstDeal;

/** Plays one deal of the range. */
function rerun(run: Rerun, range: Deals, index: number): Promise<ChunkResult | undefined> {
  const { job, executor, limit, signal } = run;
  const batch = { ...range.batch, firstDeal: range.batch.firstDeal + index, deals: 1 };
  const chunk = makeChunk(job, batch, range.firstGame + index * gamesInDeal(job, range), NO_OUTPUTS);
  return limit(() => executor.play({ ...chunk, isRerun: true }, signal));
}

type Endings = readonly (number | undefined)[];

/** The endings of the range's first deals. A deal has none if a fault that depends on timing came between. */
function playAgain(run: Rerun, range: RecentDeals, deals: number): Promise<Endings> {
  const soundEnding = (result: ChunkResult | undefined): number | undefined =>
    result?.faults.every(({ kind, isErratic }) => kind !== "timeout" && !isErratic) ? result.endings?.[0] : undefined;
  return Promise.all(Array.from({ length: deals }, (_, index) => rerun(run, range, index).then(soundEnding)));
}

const differ = (again: Endings, before: Endings): boolean =>
  again.some((ending, deal) => ending !== undefined && before[deal] !== undefined && ending !== before[deal]);

function usersAt({ entrants }: Job, { batch }: RecentDeals): string {
  const users = batch.players.map((player) => entrants[player]).filter(({ source }) => source.kind !== "builtin");
  return users.map(({ label }) => label).join(" or ");
}

/** Each user's strategy gets an equal part of the games, out of the latest that it played. */
function pickSample({ job, progress }: Rerun): Map<RecentDeals, number> {
  const users = [...job.entrants.keys()].filter((index) => job.entrants[index].source.kind !== "builtin");
  // A program may count the games that it hears, and its start can be dear, so a short run spares it.
  const hasPrograms = job.entrants.some(({ source }) => source.kind === "program");
  const total = Math.max(progress.games / ONE_IN, hasPrograms ? 0 : FEWEST_GAMES);
  const sample = new Map<RecentDeals, number>();
  for (const user of total < 2 ? [] : users) {
    let games = total / users.length;
    for (const range of (progress.recent ?? []).filter(({ batch }) => batch.players.includes(user))) {
      if (games <= 0) break;
      const taken = sample.get(range) ?? 0;
      const deals = Math.min(range.endings.length - taken, Math.ceil(games / gamesInDeal(job, range)));
      sample.set(range, taken + deals);
      games -= deals * gamesInDeal(job, range);
    }
  }
  return sample;
}

async function doubtsAboutGames(run: Rerun): Promise<string[]> {
  const compared = [...pickSample(run)]
    .sort(([a], [b]) => inDealOrder(a, b))
    .map(async ([range, deals]) =>
      differ(await playAgain(run, range, deals), range.endings) ? [usersAt(run.job, range)] : [],
    );
  const suspects = new Set((await Promise.all(compared)).flat());
  const cause = "uses chance from outside the seed, or remembers earlier games. uno-arena check tells which";
  return [...suspects].map((names) => `Some games went another way when they were played again: ${names} ${cause}.`);
}

/** A crash may come from a service that was down, or from what a process had been through. */
async function doubtsAboutFaults(run: Rerun): Promise<string[]> {
  const doubts = new Map<number, string>();
  for (const { entrant, firstGame, firstDeal, isErratic } of run.progress.problems) {
    const { label, source } = run.job.entrants[entrant];
    if (!firstDeal || isErratic || doubts.has(entrant) || source.kind === "builtin") continue;
    const result = await rerun(run, firstDeal, 0);
    if (result && !result.faults.some(({ game }) => game === firstGame))
      doubts.set(
        entrant,
        `The fault of ${label} in game ${firstGame} did not come again when that game was played again.`,
      );
  }
  return [...doubts.values()];
}

/** Why a run that has just ended may not come out the same again, in sentences. */
export async function doubtsAbout(run: Rerun): Promise<string[]> {
  const edits = run.job.entrants.flatMap((entrant) => (entrant.loadFailure ? [] : (findChangedFile(entrant) ?? [])));
  if (edits.length > 0) return [...new Set(edits)].map((file) => `${file} changed during the run.`);
  return [...(run.executor.doubts ?? []), ...(await doubtsAboutGames(run)), ...(await doubtsAboutFaults(run))];
}

/** Refuses to go on with a run whose strategies now play otherwise, which would blend two versions in one figure. */
export async function checkBeforeResuming(run: Rerun, folder: string): Promise<void> {
  const recent = (run.progress.recent ?? []).toSorted(inDealOrder);
  const played = await Promise.all(recent.map((range) => playAgain(run, range, range.endings.length)));
  for (const [index, range] of recent.entries()) {
    const again = played[index];
    if (!differ(again, range.endings)) continue;
    // A strategy that never plays the same way twice loses nothing by being resumed.
    if (differ(await playAgain(run, range, range.endings.length), again)) return;
    throw new MovesChangedError(
      `cannot resume ${folder}: ${usersAt(run.job, range)} no longer plays the finished games as it did. ` +
        "Something that it reads has changed, or it remembers earlier games.\n" +
        "Put that back, or start afresh with --overwrite or in another folder.",
    );
  }
}
