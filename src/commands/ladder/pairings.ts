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
import { type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import {
  gamesFolder,
  type Ladder,
  missingPairings,
  type Pairing,
  type PairingResult,
  writePairing,
} from "./ladder-file.js";
import type { Roster } from "./roster.js";
import { ladderJob } from "./trial.js";

function summarise([later, earlier]: readonly Entrant[], tally: Tally, { problems }: Progress): PairingResult {
  return {
    format: 1,
    players: [later.label, earlier.label],
    deals: Number(tally.deals),
    unfinished: Number(tally.unfinished.sum),
    problems: [0, 1].flatMap((player) => {
      const own = problems.filter(({ entrant }) => entrant === player);
      const games = own.reduce((sum, problem) => sum + problem.games, 0);
      return games > 0 ? [{ player, games, message: own[0].message }] : [];
    }),
    halfWins: tally.blocks.map(({ share }) => (2 * Number(share)) / WHOLE_SHARE),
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
    this.total = playable.length * 2 * ladder.deals;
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
    const { deals, engine, commands } = ladder;
    const job = ladderJob(ladder, arena, pair);
    const design = { kind: "ladder", flags: { games: 2 * deals } };
    const file = { command: commands[0], design, engine, outputs: NO_OUTPUTS, job };
    const run = await openFolder(join(this.folder, gamesFolder(pairing)), file);
    try {
      const journal = run.open();
      const { signal } = arena.options;
      const onProgress = (games: number): void => arena.options.onProgress?.(this.done + games, this.total);
      const scheduler = new Scheduler(job, 2 * deals, { executor, outputs: NO_OUTPUTS, signal, journal, onProgress });
      const before = scheduler.progress.games;
      const [tally] = await scheduler.playAll([{ rules: 0, players: [0, 1], firstDeal: 0, deals, blocks: true }]);
      await journal.close(scheduler.progress);
      this.played += scheduler.progress.games - before;
      this.done += scheduler.progress.games;
      if (scheduler.wasInterrupted) return;
      const lack = scheduler.progress.problems.find(({ message }) => MISSING_FILE.test(message));
      if (lack)
        arena.options.warn(
          `the games of ${pair[0].label} against ${pair[1].label} do not count, because the copy of ${pair[lack.entrant].label} lacks a file: ${lack.message}. Name that file in quotes in its code, and add it again.`,
        );
      else writePairing(this.folder, pairing, summarise(pair, tally, scheduler.progress));
      journal.forget();
    } finally {
      run.release();
    }
  }
}
