// Plays the pairings that a ladder lacks. Each is a run of its own, so its result depends on no other.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Entrant } from "../../bots/entrant.js";
import type { Arena } from "../../runner/arena.js";
import { whyNotResumable } from "../../runner/folder/identity.js";
import { type JobFile, readJobFile } from "../../runner/folder/job-file.js";
import { FILES } from "../../runner/folder/names.js";
import { RunFolder } from "../../runner/folder/run-folder.js";
import { type Executor, NO_OUTPUTS } from "../../runner/job.js";
import type { Progress } from "../../runner/schedule/progress.js";
import { Scheduler } from "../../runner/schedule/scheduler.js";
import { partsOfGame, type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import { seatPairs } from "../shared/seats.js";
import {
  FORMAT,
  gamesFolder,
  gamesPerPairing,
  type Ladder,
  missingPairings,
  type Pairing,
  type PairingResult,
  pairingTables,
  writePairing,
} from "./ladder-file.js";
import type { Roster } from "./roster.js";
import { ladderJob } from "./trial.js";

/** A pairing's job lists all the copies of one side, and then those of the other. */
const sideOf = (entrant: number, { players }: Ladder): number => Math.floor(entrant / (players - 1));

function summarise(
  ladder: Ladder,
  [later, earlier]: readonly Entrant[],
  tallies: readonly Tally[],
  { problems }: Progress,
): PairingResult {
  const inParts = (share: bigint): number => Math.round((partsOfGame(ladder.players) * Number(share)) / WHOLE_SHARE);
  return {
    format: FORMAT,
    players: [later.label, earlier.label],
    deals: ladder.deals,
    unfinished: tallies.reduce((sum, { unfinished }) => sum + Number(unfinished.sum), 0),
    problems: [0, 1].flatMap((player) => {
      const own = problems.filter(({ entrant }) => sideOf(entrant, ladder) === player);
      const games = own.reduce((sum, problem) => sum + problem.games, 0);
      return games > 0 ? [{ player, games, message: own[0].message }] : [];
    }),
    wins: tallies.map(({ blocks }) => blocks.map(({ share }) => inParts(share))),
  };
}

/** How Node and Python say that a file or a module is missing. */
const MISSING_FILE = /ENOENT|Cannot find (module|package)|Could not resolve|FileNotFoundError|ModuleNotFoundError/;

/** A pairing goes on from its checkpoint, unless that was made under other settings. */
function openFolder(path: string, file: JobFile): Promise<RunFolder> {
  const resume = existsSync(join(path, FILES.checkpoint)) && !whyNotResumable(readJobFile(path), file);
  return RunFolder.claim(path, file, { resume, overwrite: !resume, bom: false });
}

export class MissingPairings {
  /** Games played so far, without those that a checkpoint already had. */
  played = 0;
  private done = 0;
  private total = 0;

  constructor(
    private readonly folder: string,
    private readonly ladder: Ladder,
    private readonly arena: Arena,
  ) {}

  /** Stops at the signal. The pairings of an entrant that cannot play as it did are left for a later try. */
  async play(roster: Roster): Promise<void> {
    const { folder, ladder, arena } = this;
    const missing = missingPairings(folder, ladder);
    const entrants = new Map<number, Entrant>();
    for (const index of new Set(missing.flat())) {
      const recalled = await roster.recall(index);
      if (typeof recalled !== "string") entrants.set(index, recalled);
      else arena.options.warn(`${ladder.entrants[index].label} sits out, because ${recalled}. Its results are kept.`);
    }
    const playable = missing.filter((pairing) => pairing.every((index) => entrants.has(index)));
    if (playable.length === 0) return;
    this.total = playable.length * gamesPerPairing(ladder);
    const executor = await arena.executorFor(ladderJob(ladder, arena, [...entrants.values()]), this.total);
    for (const pairing of playable) {
      if (arena.options.signal?.aborted) return;
      await this.playOne(
        pairing,
        pairing.map((index) => entrants.get(index) as Entrant),
        executor,
      );
    }
  }

  private async playOne(pairing: Pairing, pair: readonly Entrant[], executor: Executor): Promise<void> {
    const { ladder, arena } = this;
    const { deals, engine, commands, players } = ladder;
    const games = gamesPerPairing(ladder);
    const { entrants, tables } = seatPairs(pair, pairingTables(players), players);
    const job = ladderJob(ladder, arena, entrants);
    const design = { kind: "ladder", flags: { games } };
    const file = { command: commands[0], design, engine, outputs: NO_OUTPUTS, job };
    const run = await openFolder(join(this.folder, gamesFolder(pairing)), file);
    try {
      const journal = run.open();
      const { signal } = arena.options;
      const onProgress = (done: number): void => arena.options.onProgress?.(this.done + done, this.total);
      const scheduler = new Scheduler(job, games, { executor, outputs: NO_OUTPUTS, signal, journal, onProgress });
      const before = scheduler.progress.games;
      const batches = tables.map((seats) => ({ rules: 0, players: seats, firstDeal: 0, deals, blocks: true }));
      const tallies = await scheduler.playAll(batches);
      await journal.close(scheduler.progress);
      this.played += scheduler.progress.games - before;
      this.done += scheduler.progress.games;
      if (scheduler.wasInterrupted) return;
      const lack = scheduler.progress.problems.find(({ message }) => MISSING_FILE.test(message));
      if (lack)
        arena.options.warn(
          `the games of ${pair[0].label} against ${pair[1].label} do not count, because the copy of ${pair[sideOf(lack.entrant, ladder)].label} lacks a file: ${lack.message}. Name that file in quotes in its code, and add it again.`,
        );
      else writePairing(this.folder, pairing, summarise(ladder, pair, tallies, scheduler.progress));
      journal.forget();
    } finally {
      run.release();
    }
  }
}
