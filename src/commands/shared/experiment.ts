// What every experiment does: check the request, claim the folder, play or resume, and keep the results.

import { Turns } from "../../bots/turns.js";
import { chooseSeed } from "../../core/index.js";
import { Interrupted } from "../../io/errors.js";
import { WriteError } from "../../io/files.js";
import { checkNotInputs } from "../../io/overwriting.js";
import { plain } from "../../io/plain.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { engineBehaviour } from "../../runner/engine-identity.js";
import { factsNamed, withMatchColumn } from "../../runner/fact-names.js";
import type { RunFolder } from "../../runner/folder/run-folder.js";
import { codeFiles } from "../../runner/input-files.js";
import type { Design, Job, Outputs } from "../../runner/job.js";
import { seedToResume } from "../../runner/migrations/format-1.js";
import { checkBeforeResuming, doubtsAbout, OtherMoves } from "../../runner/schedule/rerun.js";
import { type Journal, OtherBatches, Scheduler } from "../../runner/schedule/scheduler.js";
import { type Namer, withArena } from "./arena.js";
import type { Checked, OptionTable, Values } from "./options/option.js";
import type { EACH_GAME, EXPERIMENT, FACTS, QUEUE, TIME_MOVES } from "./options/shared.js";
import type { StrategyWithParams } from "./options/strategies.js";
import type { Plan, PlanRequest } from "./plan.js";
import { repeatCommand, runDesign } from "./repeat.js";
import { type ResultFiles, resultName, resultNames, writeResults } from "./report/files.js";
import type { Result } from "./result-parts.js";

export type ExperimentOptions = Checked<typeof EXPERIMENT> &
  Partial<Checked<typeof QUEUE & typeof EACH_GAME & typeof FACTS & typeof TIME_MOVES>> & { readonly save?: string };

export interface ExperimentSteps<Kind extends Result> extends ResultFiles<Kind> {
  readonly name: Kind["kind"];
  readonly options: OptionTable;
  /** Whether several rule sets give a list with a result for each. */
  readonly isPerRuleSet?: boolean;
  plan(request: PlanRequest<typeof EXPERIMENT>, arena: Arena): Promise<Plan<Kind>>;
}

/** A plan, with what was asked for as a person would type it and as data. */
type Experiment<Kind> = Plan<Kind> & { readonly command: string; readonly design: Design };

/** The result when the signal comes before a single deal is finished, so that there are no figures. */
export interface NothingPlayed {
  readonly format: 1;
  readonly kind: string;
  readonly seed: string;
  readonly partial: true;
  readonly games: 0;
}

function wantedOutputs(options: ExperimentOptions): Outputs {
  const { out, record, trace, gamesCsv = false, timeMoves = false } = options;
  return { rows: out !== undefined && gamesCsv, record: trace ? "trace" : record ? "moves" : "none", timeMoves };
}

async function resumedJob({ out, resume }: ExperimentOptions): Promise<Job | undefined> {
  if (out === undefined || !resume) return undefined;
  const { hasJobFile, readJobFile } = await import("../../runner/folder/job-file.js");
  return hasJobFile(out) ? readJobFile(out).job : undefined;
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
      for (const text of experiment.notes) options.onNote?.(text);
      const results = folder?.isComplete(resultName(steps.name))
        ? await steps.read(folder.path)
        : await this.play(folder);
      if (results.length === 0) return undefined;
      if (!results[0].partial) await experiment.finish?.(results[0]);
      return this.oneOrList(results);
    } finally {
      folder?.release();
    }
  }

  private async claimFolder(): Promise<RunFolder | undefined> {
    const { out, resume, overwrite, bom, save } = this.options;
    const factFiles = (this.outputs.facts ?? []).flatMap(({ file }) => (file ? codeFiles(file) : []));
    const inputs = [...this.arena.inputFiles(), ...factFiles];
    if (save !== undefined) checkNotInputs([save], inputs);
    if (out === undefined) return undefined;
    const { RunFolder } = await import("../../runner/folder/run-folder.js");
    const { command, design, job } = this.experiment;
    const file = { command, design, engine: engineBehaviour(), outputs: this.outputs, job };
    return RunFolder.claim(out, file, { resume, overwrite, bom, ...resultNames(out, this.steps), inputs, saved: save });
  }

  private oneOrList(results: Kind[]): Kind | Kind[] {
    const { isPerRuleSet, options: table } = this.steps;
    // A caller who names no rules gets the same shape, whichever rules the strategies bring.
    const asked = this.options.hasBroughtRules ? usualRules(table) : this.experiment.job.rules;
    return isPerRuleSet && asked.length > 1 ? results : results[0];
  }

  private async play(folder: RunFolder | undefined): Promise<Kind[]> {
    const { experiment, arena } = this;
    const { onGame } = this.options;
    const watch = onGame && (await import("./on-game.js")).gameWatcher(onGame);
    const outputs = { ...this.outputs, rows: this.outputs.rows || watch !== undefined };
    const { signal, onProgress } = arena.options;
    const executor = await arena.executorFor(experiment.job, experiment.games, outputs);
    const makeScheduler = (kept?: Journal): Scheduler => {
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
      const results = await experiment.run(scheduler, experiment.command);
      return scheduler.wasInterrupted ? results : withDoubts(results, await doubtsAbout(rerun));
    };
    return folder ? this.playInto(folder, makeScheduler, run) : run(makeScheduler());
  }

  private async playInto(
    folder: RunFolder,
    makeScheduler: (journal: Journal) => Scheduler,
    run: (scheduler: Scheduler) => Promise<Kind[]>,
  ): Promise<Kind[]> {
    try {
      const journal = folder.open();
      const scheduler = makeScheduler(journal);
      const results = await run(scheduler).catch(async (error: unknown) => {
        // Nothing was played, so the folder is left as it was found.
        if (error instanceof OtherBatches || error instanceof OtherMoves) await journal.close(scheduler.progress);
        throw error;
      });
      await journal.close(scheduler.progress);
      if (results.length === 0) return results;
      const report = this.steps.report(results);
      await writeResults(folder.path, this.steps.name, this.oneOrList(results), report, this.options.bom);
      if (!scheduler.wasInterrupted) journal.forget();
      return results;
    } catch (error) {
      const fix = "Fix that, and go on with the same command and --resume.";
      throw error instanceof WriteError ? new WriteError(folder.path, error.cause, fix) : error;
    }
  }
}

function withStrategiesNamed(table: OptionTable, options: Values, namesOf: Namer): Values {
  const lists = Object.keys(table).filter((name) => table[name].names === "strategies" && options[name]);
  return {
    ...options,
    ...Object.fromEntries(lists.map((name) => [name, namesOf(options[name] as StrategyWithParams[])])),
  };
}

const usualRules = (table: OptionTable): string[] => table.rules.read(undefined, "rules") as string[];

/** A run that began under the command's default goes on under it, whichever rules its strategies bring. */
function rulesToResume(table: OptionTable, { hasBroughtRules }: ExperimentOptions, resumed: Job | undefined): Values {
  const rules = usualRules(table);
  return hasBroughtRules && String(resumed?.rules.map(({ name }) => name)) === String(rules) ? { rules } : {};
}

export async function runExperiment<Kind extends Result>(
  steps: ExperimentSteps<Kind>,
  options: ExperimentOptions,
): Promise<Kind | Kind[] | NothingPlayed> {
  const { name, options: table } = steps;
  const outputs = wantedOutputs(options);
  const resumed = await resumedJob(options);
  // A run that is resumed without a seed keeps the one that was picked for it.
  const seed = resumed ? seedToResume(options.seed, resumed.seed) : chooseSeed(options.seed);
  const document = await withArena(options, async (arena, namesOf) => {
    const named = withStrategiesNamed(table, options, namesOf);
    const factSpecs = options.facts || options.by ? await factsNamed(options, arena) : undefined;
    const request = { ...options, ...named, ...rulesToResume(table, options, resumed), seed, factSpecs };
    const plan = await steps.plan(request, arena);
    const settled = { ...request, ...plan.settled };
    const experiment = {
      ...plan,
      command: repeatCommand(name, table, settled),
      design: runDesign(name, table, settled),
    };
    const facts = outputs.rows ? withMatchColumn(factSpecs, plan.job.rules) : factSpecs;
    return new ExperimentRun(steps, experiment, arena, options, { ...outputs, facts }).perform();
  }).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
  });
  return plain(document ?? { format: 1, kind: name, seed, partial: true, games: 0 }) as Kind | Kind[] | NothingPlayed;
}
