// What every experiment does: check the request, claim the folder, play or resume, and keep the results.

import { retiredEditionOf } from "../../bots/editions.js";
import { Turns } from "../../bots/turns.js";
import { chooseSeed, type Settings } from "../../core/index.js";
import { InputError, Interrupted } from "../../io/errors.js";
import { WriteError } from "../../io/files.js";
import { plain } from "../../io/plain.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { engineBehaviour } from "../../runner/engine-identity.js";
import { factsNamed, withMatchColumn } from "../../runner/fact-names.js";
import type { RunFolder } from "../../runner/folder/run-folder.js";
import type { Job, Outputs } from "../../runner/job.js";
import { checkBeforeResuming, doubtsAbout, OtherMoves } from "../../runner/schedule/rerun.js";
import { type Journal, OtherBatches, Scheduler } from "../../runner/schedule/scheduler.js";
import { type Namer, withArena } from "./arena.js";
import type { Checked } from "./options/option.js";
import type { EACH_GAME, EXPERIMENT, FACTS, TIME_MOVES } from "./options/shared.js";
import type { StrategyWithParams } from "./options/strategies.js";
import type { Experiment, Request } from "./plan.js";
import { RESULT_NAMES, readResults, resultName, writePage, writeResults } from "./report/files.js";
import { reportOf } from "./report/report.js";
import type { Result } from "./results.js";

export type ExperimentOptions = Checked<typeof EXPERIMENT> &
  Partial<Checked<typeof EACH_GAME & typeof FACTS & typeof TIME_MOVES>> & {
    readonly strategies: readonly StrategyWithParams[];
    readonly rules: Request["rules"];
    readonly set: Settings;
    readonly games?: number;
  };

export interface ExperimentSteps<Kind extends Result> {
  readonly kind: Kind["kind"];
  /** Whether several rule sets give a list with a result for each. */
  readonly isPerRuleSet?: boolean;
  plan(request: Request, arena: Arena, namesOf: Namer): Promise<Experiment<Kind>>;
  /** The command's own last step, for a run that is complete. */
  finish?(result: Kind, experiment: Experiment<Kind>): void | Promise<void>;
}

/** The result when the signal comes before a single deal is finished, so that there are no figures. */
export interface NothingPlayed {
  readonly format: 1;
  readonly kind: Result["kind"];
  readonly seed: string;
  readonly partial: true;
  readonly games: 0;
}

/** One result, or a list of them if `Rules` names several rule sets. */
export type PerRuleSet<Rules, Kind> = Rules extends readonly [unknown, unknown, ...unknown[]] | `${string},${string}`
  ? Kind[]
  : Rules extends readonly unknown[]
    ? Kind | Kind[]
    : Kind;

/** Options with a signal, which is the only way to get `NothingPlayed`. */
export type Abortable<Options> = Options & { readonly signal: AbortSignal };

function outputsOf(options: ExperimentOptions): Outputs {
  const { out, resume, overwrite, bom, record, trace, gamesCsv = false, timeMoves = false } = options;
  const [homeless] = Object.entries({ record, trace, resume, overwrite, bom }).find(([, isOn]) => isOn) ?? [];
  if (homeless && out === undefined) throw new InputError(`--${homeless} needs a folder. Add --out DIR.`);
  if (resume && overwrite) throw new InputError("--resume keeps a run, and --overwrite drops it. Give one.");
  return { rows: out !== undefined && gamesCsv, record: trace ? "trace" : record ? "moves" : "none", timeMoves };
}

async function resumedJob({ out, resume }: ExperimentOptions): Promise<Job | undefined> {
  if (out === undefined || !resume) return undefined;
  const { hasJobFile, readJobFile } = await import("../../runner/folder/job-file.js");
  return hasJobFile(out) ? readJobFile(out).job : undefined;
}

/** How a resumed run differs from one that the same command would start today. */
function legacyNotes({ entrants, isSeedUnhashed }: Job, { options: { catalog } }: Arena): Set<string> {
  const notes = entrants.flatMap((entrant) => {
    const edition = retiredEditionOf(entrant, catalog);
    return edition ? [`${entrant.source.name} has changed since this run began, so it plays as ${edition}.`] : [];
  });
  if (isSeedUnhashed) notes.push("This run keeps the deals that its long seed gave then. A new run would get others.");
  return new Set(notes);
}

function withDoubts<Kind extends Result>(results: Kind[], more: readonly string[]): Kind[] {
  if (more.length === 0) return results;
  return results.map((result) => ({ ...result, reproducible: false, doubts: [...(result.doubts ?? []), ...more] }));
}

/** One call of an experiment's function, from its checked plan to its results. */
class ExperimentRun<Kind extends Result> {
  constructor(
    private readonly steps: ExperimentSteps<Kind>,
    private readonly experiment: Experiment<Kind>,
    private readonly arena: Arena,
    private readonly options: ExperimentOptions,
    private readonly outputs: Outputs,
  ) {}

  /** Gives undefined if no deal was finished. */
  async perform(): Promise<Kind | Kind[] | undefined> {
    const { steps, experiment, options } = this;
    const folder = await this.claimFolder();
    try {
      if (options.seed === undefined) options.onNote?.(`Seed: ${experiment.job.seed}`);
      for (const text of [...experiment.notes, ...legacyNotes(experiment.job, this.arena)]) options.onNote?.(text);
      const results = folder?.isComplete(resultName(steps.kind))
        ? ((await readResults(folder.path)) as Kind[])
        : await this.play(folder);
      if (results.length === 0) return undefined;
      if (!results[0].partial) await steps.finish?.(results[0], experiment);
      return this.documentOf(results);
    } finally {
      folder?.release();
    }
  }

  private async claimFolder(): Promise<RunFolder | undefined> {
    const { out, resume, overwrite, bom } = this.options;
    if (out === undefined) return undefined;
    const { RunFolder } = await import("../../runner/folder/run-folder.js");
    const { command, design, job } = this.experiment;
    const file = { command, design, engine: engineBehaviour(), outputs: this.outputs, job };
    return new RunFolder(out, file, { resume, overwrite, bom, resultNames: RESULT_NAMES });
  }

  private documentOf(results: Kind[]): Kind | Kind[] {
    return this.steps.isPerRuleSet && this.experiment.job.rules.length > 1 ? results : results[0];
  }

  private async play(folder: RunFolder | undefined): Promise<Kind[]> {
    const { experiment, arena } = this;
    const { onGame } = this.options;
    const watch = onGame && (await import("./on-game.js")).watcherOf(onGame);
    const outputs = { ...this.outputs, rows: this.outputs.rows || watch !== undefined };
    const { signal, onProgress } = arena.options;
    const executor = await arena.executorFor(experiment.job, experiment.games, outputs);
    const schedulerOf = (kept?: Journal): Scheduler => {
      const journal = watch?.(kept) ?? kept;
      const done = journal?.saved?.progress.games ?? 0;
      if (done > 0) this.options.onNote?.(`Going on after ${plural(done, "game")}.`);
      onProgress?.(done, experiment.games);
      return new Scheduler(experiment.job, experiment.games, { executor, outputs, signal, journal, onProgress });
    };
    const run = async (scheduler: Scheduler): Promise<Kind[]> => {
      const turns = new Turns(arena.options.concurrency ?? 1);
      const rerun = { job: experiment.job, progress: scheduler.progress, executor, turns, signal };
      if (folder) await checkBeforeResuming(rerun, folder.path);
      const results = await experiment.run(scheduler);
      return scheduler.wasInterrupted ? results : withDoubts(results, await doubtsAbout(rerun));
    };
    return folder ? this.playInto(folder, schedulerOf, run) : run(schedulerOf());
  }

  private async playInto(
    folder: RunFolder,
    schedulerOf: (journal: Journal) => Scheduler,
    run: (scheduler: Scheduler) => Promise<Kind[]>,
  ): Promise<Kind[]> {
    try {
      const journal = folder.open();
      const scheduler = schedulerOf(journal);
      const results = await run(scheduler).catch(async (error: unknown) => {
        // Nothing was played, so the folder is left as it was found.
        if (error instanceof OtherBatches || error instanceof OtherMoves) await journal.close(scheduler.progress);
        throw error;
      });
      await journal.close(scheduler.progress);
      if (results.length === 0) return results;
      const report = reportOf(results);
      writeResults(folder.path, this.steps.kind, this.documentOf(results), report, this.options.bom);
      await writePage(folder.path, report);
      if (!scheduler.wasInterrupted) journal.forget();
      return results;
    } catch (error) {
      const fix = "Fix that, and go on with the same command and --resume.";
      throw error instanceof WriteError ? new WriteError(folder.path, error.cause, fix) : error;
    }
  }
}

export async function runExperiment<Kind extends Result>(
  options: ExperimentOptions,
  steps: ExperimentSteps<Kind> & { isPerRuleSet?: false },
): Promise<Kind | NothingPlayed>;
export async function runExperiment<Kind extends Result>(
  options: ExperimentOptions,
  steps: ExperimentSteps<Kind>,
): Promise<Kind | Kind[] | NothingPlayed>;
export async function runExperiment<Kind extends Result>(
  options: ExperimentOptions,
  steps: ExperimentSteps<Kind>,
): Promise<unknown> {
  const outputs = outputsOf(options);
  const resumed = await resumedJob(options);
  // A run that is resumed without a seed keeps the one that was picked for it.
  const seed = chooseSeed(options.seed ?? resumed?.seed);
  const isSeedUnhashed = resumed?.isSeedUnhashed;
  const document = await withArena({ ...options, resumed: resumed?.entrants }, async (arena, namesOf) => {
    const { rules, set, games, duplicate } = options;
    const request = { strategies: namesOf(options.strategies), rules, set, games, seed, isSeedUnhashed, duplicate };
    const factSpecs = options.facts || options.by ? await factsNamed(options, arena) : undefined;
    const experiment = await steps.plan({ ...request, factSpecs }, arena, namesOf);
    const facts = outputs.rows ? withMatchColumn(factSpecs, experiment.job.rules) : factSpecs;
    return new ExperimentRun(steps, experiment, arena, options, { ...outputs, facts }).perform();
  }).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
  });
  return plain(document ?? { format: 1, kind: steps.kind, seed, partial: true, games: 0 });
}
