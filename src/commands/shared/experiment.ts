// What every experiment does: check the request, claim the folder, play or resume, and keep the results.

import pLimit from "p-limit";
import { codeFiles } from "../../bots/inputs.js";
import { chooseSeed } from "../../core/index.js";
import { InputError, ifInterrupted } from "../../io/errors.js";
import { WriteError } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import { checkNotInputs } from "../../io/overwriting.js";
import { toPlainJson } from "../../io/plain.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { enginePlayHash } from "../../runner/engine-identity.js";
import { factsNamed, hasPlaceColumns, withMatchColumn } from "../../runner/fact-names.js";
import type { JobFile } from "../../runner/folder/job-file.js";
import type { RunFolder } from "../../runner/folder/run-folder.js";
import type { Job, Outputs } from "../../runner/job.js";
import { seedToResume } from "../../runner/migrations/format-1.js";
import { checkBeforeResuming, doubtsAbout, MovesChangedError } from "../../runner/schedule/rerun.js";
import { BatchesChangedError, Scheduler } from "../../runner/schedule/scheduler.js";
import { type Namer, withArena } from "./arena.js";
import type { Checked, OptionTable, Values } from "./options/option.js";
import type { ADJUST_LUCK, EACH_GAME, EXPERIMENT, FACTS, QUEUE, TIME_MOVES } from "./options/shared.js";
import type { StrategyWithParams } from "./options/strategies.js";
import type { Plan, PlanRequest } from "./plan.js";
import { repeatCommand, runDesign } from "./repeat.js";
import { type ResultFiles, readResults, resultName, resultNames, writeResults } from "./report/files.js";
import type { Result } from "./result-parts.js";

export type ExperimentOptions = Checked<typeof EXPERIMENT> &
  Partial<Checked<typeof QUEUE & typeof EACH_GAME & typeof FACTS & typeof TIME_MOVES & typeof ADJUST_LUCK>> & {
    readonly save?: string;
  };

export interface Experiment<Table extends OptionTable, Kind extends Result> extends ResultFiles<Kind> {
  readonly name: Kind["kind"];
  readonly options: Table;
  /** Whether several rule sets give a list with a result for each. */
  readonly isPerRuleSet?: boolean;
  plan(request: PlanRequest<Table>, arena: Arena): Promise<Plan<Kind>>;
}

/** The result when the signal comes before a single deal is finished, so that there are no figures. */
export interface NothingPlayed {
  readonly format: 1;
  readonly kind: string;
  readonly seed: string;
  readonly partial: true;
  readonly games: 0;
}

async function resumedRun({ out, resume }: ExperimentOptions): Promise<JobFile | undefined> {
  if (out === undefined || !resume) return undefined;
  const { hasJobFile, readJobFile } = await import("../../runner/folder/job-file.js");
  return hasJobFile(out) ? readJobFile(out) : undefined;
}

/** A run that is resumed does not gain the built-in facts that `all` has come to stand for since it began. */
async function factsToCount(options: ExperimentOptions, arena: Arena, stored: Outputs | undefined) {
  if (!options.facts && !options.by) return undefined;
  const named = await factsNamed(options, arena);
  return named.filter(({ name, file }) => file || !stored || stored.facts?.some((fact) => fact.name === name));
}

function withDoubts<Kind extends Result>(results: Kind[], more: readonly string[]): Kind[] {
  if (more.length === 0) return results;
  return results.map((result) => ({ ...result, reproducible: false, doubts: [...(result.doubts ?? []), ...more] }));
}

/** One call of an experiment, with its plan made and nothing played yet. */
interface Call<Kind extends Result> extends Plan<Kind> {
  readonly experiment: Experiment<OptionTable, Kind>;
  readonly request: ExperimentOptions;
  readonly arena: Arena;
  readonly outputs: Outputs;
  readonly command: string;
}

async function claimFolder<Kind extends Result>(call: Call<Kind>): Promise<RunFolder | undefined> {
  const { experiment, request, arena, outputs, command, job } = call;
  const { out, resume, overwrite, bom, save } = request;
  const inputs = [...arena.inputFiles(), ...(outputs.facts ?? []).flatMap(({ file }) => (file ? codeFiles(file) : []))];
  if (save !== undefined) checkNotInputs([save], inputs);
  if (out === undefined) return undefined;
  const { RunFolder } = await import("../../runner/folder/run-folder.js");
  const design = runDesign(experiment.name, experiment.options, request);
  const file = { command, design, engine: enginePlayHash(), outputs, job };
  return RunFolder.claim(out, file, { resume, overwrite, bom, ...resultNames(out, experiment), inputs, saved: save });
}

const usualRules = (table: OptionTable): string[] => table.rules.read(undefined, "rules") as string[];

/** A caller who names no rules gets the same shape, whichever rules the strategies bring. */
function oneOrList<Kind extends Result>({ experiment, request, job }: Call<Kind>, results: Kind[]): Kind | Kind[] {
  const asked = request.hasBroughtRules ? usualRules(experiment.options) : job.rules;
  return experiment.isPerRuleSet && asked.length > 1 ? results : results[0];
}

async function play<Kind extends Result>(call: Call<Kind>, folder: RunFolder | undefined): Promise<Kind[]> {
  const { experiment, arena, job, games } = call;
  const { onGame, onNote, bom } = call.request;
  const { signal, onProgress, concurrency = 1 } = arena.options;
  const outputs = { ...call.outputs, rows: call.outputs.rows || onGame !== undefined };
  const executor = await arena.executorFor(job, games, outputs);
  const kept = folder?.open();
  const journal = onGame ? (await import("./on-game.js")).watchGames(kept, onGame) : kept;
  const done = kept?.saved?.progress.games ?? 0;
  if (done > 0) onNote?.(`Going on after ${plural(done, "game")}.`);
  onProgress?.(done, games);
  const scheduler = new Scheduler(job, games, { executor, outputs, signal, journal, onProgress });
  const rerun = { job, progress: scheduler.progress, executor, limit: pLimit(concurrency), signal };
  try {
    if (folder) await checkBeforeResuming(rerun, folder.path);
    const played = await call.run(scheduler, call.command);
    const results = scheduler.wasInterrupted ? played : withDoubts(played, await doubtsAbout(rerun));
    await kept?.close(scheduler.progress);
    if (!folder || results.length === 0) return results;
    await writeResults(folder.path, experiment, oneOrList(call, results), bom);
    if (!scheduler.wasInterrupted) kept?.forget();
    return results;
  } catch (error) {
    // Nothing was played, so the folder is left as it was found.
    if (error instanceof BatchesChangedError || error instanceof MovesChangedError)
      await kept?.close(scheduler.progress);
    throw error;
  }
}

async function playOrRead<Kind extends Result>(call: Call<Kind>, folder: RunFolder): Promise<Kind[]> {
  if (folder.isComplete(resultName(call.experiment.name))) return readResults(folder.path, call.experiment);
  return play(call, folder).catch((error: unknown) => {
    const fix = "Fix that, and go on with the same command and --resume.";
    throw error instanceof WriteError ? new WriteError(folder.path, error.cause, fix) : error;
  });
}

function nameStrategies(table: OptionTable, options: Values, namesOf: Namer): Values {
  const lists = Object.keys(table).filter((name) => table[name].names === "strategies" && options[name]);
  return Object.fromEntries(lists.map((name) => [name, namesOf(options[name] as StrategyWithParams[])]));
}

/** A run that began under the command's default goes on under it, whichever rules its strategies bring. */
function rulesToResume(table: OptionTable, { hasBroughtRules }: ExperimentOptions, resumed: Job | undefined): Values {
  const rules = usualRules(table);
  return hasBroughtRules && String(resumed?.rules.map(({ name }) => name)) === String(rules) ? { rules } : {};
}

export async function runExperiment<Table extends OptionTable, Kind extends Result>(
  experiment: Experiment<Table, Kind>,
  options: ExperimentOptions,
): Promise<Kind | Kind[] | NothingPlayed> {
  const { name, options: table } = experiment;
  const { out, record, trace, gamesCsv = false, timeMoves = false, onNote } = options;
  const { job: resumed, outputs: stored } = (await resumedRun(options)) ?? {};
  // A run that is resumed without a seed keeps the one that was picked for it.
  const seed = resumed ? seedToResume(options.seed, resumed.seed) : chooseSeed(options.seed);
  const nothing: NothingPlayed = { format: 1, kind: name, seed, partial: true, games: 0 };
  const document = await withArena(options, async (arena, namesOf) => {
    const named = nameStrategies(table, options, namesOf);
    const factSpecs = await factsToCount(options, arena, stored);
    const asked = { ...options, ...named, ...rulesToResume(table, options, resumed), seed, factSpecs };
    const plan = await experiment.plan(asked as PlanRequest<Table>, arena);
    if (plan.games > LIMITS.gamesPerCommand)
      throw new InputError(
        `that is over the limit of ${formatCount(LIMITS.gamesPerCommand)} games in all. Lower --games.`,
      );
    const request = { ...asked, ...plan.settled };
    const rows = out !== undefined && gamesCsv;
    const facts = rows ? withMatchColumn(factSpecs, plan.job.rules) : factSpecs;
    const places = hasPlaceColumns(plan.job.rules, facts);
    const kept = trace ? "trace" : record ? "moves" : "none";
    const outputs: Outputs = { rows, record: kept, timeMoves, places, facts, luck: options.adjustLuck || undefined };
    const call = { ...plan, experiment, request, arena, outputs, command: repeatCommand(name, table, request) };
    const folder = await claimFolder(call);
    try {
      if (options.seed === undefined) onNote?.(`Seed: ${seed}`);
      for (const text of plan.notes) onNote?.(text);
      const results = await (folder ? playOrRead(call, folder) : play(call, undefined));
      if (results.length === 0) return nothing;
      if (!results[0].partial) await plan.finish?.(results[0]);
      return oneOrList(call, results);
    } finally {
      folder?.release();
    }
  }).catch(ifInterrupted(nothing));
  return toPlainJson(document) as typeof document;
}
