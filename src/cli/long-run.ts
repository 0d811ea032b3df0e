// What run, tournament, compare, sweep and tune all do: check, play, keep, and tell.
import { join } from "node:path";
import type { Arena } from "../executors/arena.js";
import type { Experiment, Request } from "../experiments/experiment.js";
import type { Result } from "../experiments/results.js";
import { InputError } from "../input/errors.js";
import { formatCount } from "../input/numbers.js";
import { WriteError } from "../output/files.js";
import { plural } from "../output/text.js";
import { PAGE, RESULT_NAMES, readResults, resultName, writePage, writeResults } from "../report/files.js";
import { reportOf } from "../report/report.js";
import { terminalText } from "../report/terminal.js";
import { engineBehaviour } from "../sim/engine-identity.js";
import type { Outputs } from "../sim/job.js";
import { Scheduler, type SchedulerOptions } from "../sim/scheduler.js";
import { FILES } from "../storage/runs/names.js";
import type { RunFolder } from "../storage/runs/run-folder.js";
import { type Args, Exit } from "./args.js";
import { announceSeed, requestOf, seedOf, withArena } from "./flags.js";
import { note, print, printJson, warn } from "./print.js";
import { progressBar } from "./progress-bar.js";

export interface LongRun<Kind extends Result> {
  readonly kind: Kind["kind"];
  /** The default of --rules. */
  readonly rules: string;
  plan(request: Request, arena: Arena): Promise<Experiment<Kind>>;
  /** The command's own last step, for a run that is complete. It gives the exit code. */
  finish?(result: Kind, experiment: Experiment<Kind>): number;
}

function outputsOf(args: Args, kind: Result["kind"]): Outputs {
  const hasFolder = args.text("out") !== undefined;
  const homeless = ["record", "trace", "resume", "overwrite"].find((flag) => args.has(flag) && !hasFolder);
  if (homeless) throw new InputError(`--${homeless} needs a folder. Add --out DIR.`);
  if (args.has("resume") && args.has("overwrite"))
    throw new InputError("--resume keeps a run, and --overwrite drops it. Give one.");
  return {
    rows: hasFolder && kind !== "sweep" && kind !== "tune" && !args.has("no-games-csv"),
    record: args.has("trace") ? "trace" : args.has("record") ? "moves" : "none",
    timeMoves: args.has("time-moves"),
  };
}

/** A run that is resumed without --seed keeps the one that was picked for it. */
async function storedSeed(args: Args): Promise<string | undefined> {
  const folder = args.text("out");
  if (folder === undefined || !args.has("resume")) return undefined;
  const { hasJobFile, readJobFile } = await import("../storage/runs/job-file.js");
  return hasJobFile(folder) ? readJobFile(folder).job.seed : undefined;
}

async function claimFolder(
  args: Args,
  { command, job }: Experiment<Result>,
  outputs: Outputs,
): Promise<RunFolder | undefined> {
  const path = args.text("out");
  if (path === undefined) return undefined;
  const { RunFolder } = await import("../storage/runs/run-folder.js");
  const options = { resume: args.has("resume"), overwrite: args.has("overwrite"), resultNames: RESULT_NAMES };
  return new RunFolder(path, { command, engine: engineBehaviour(), outputs, job }, options);
}

/** What `--json` prints: a list when several rule sets are reported each on its own. */
function documentOf({ job }: Experiment<Result>, results: readonly Result[]): unknown {
  const [{ kind }] = results;
  return job.rules.length > 1 && (kind === "run" || kind === "tournament") ? results : results[0];
}

async function play<Kind extends Result>(
  experiment: Experiment<Kind>,
  options: SchedulerOptions,
): Promise<{ results: Kind[]; scheduler: Scheduler }> {
  const done = options.journal?.saved?.progress.games ?? 0;
  if (done > 0) note(`Going on after ${plural(done, "game")}.`);
  const bar = await progressBar(done, experiment.games);
  const scheduler = new Scheduler(experiment.job, experiment.games, { ...options, onProgress: bar?.update });
  return { results: await experiment.run(scheduler).finally(bar?.stop), scheduler };
}

async function playInto<Kind extends Result>(
  folder: RunFolder,
  experiment: Experiment<Kind>,
  options: SchedulerOptions,
): Promise<Kind[]> {
  try {
    const journal = folder.open();
    const { results, scheduler } = await play(experiment, { ...options, journal });
    await journal.close(scheduler.progress);
    if (results.length === 0) return results;
    const report = reportOf(results);
    writeResults(folder.path, results[0].kind, documentOf(experiment, results), report);
    await writePage(folder.path, report);
    if (!scheduler.wasInterrupted) journal.forget();
    return results;
  } catch (error) {
    const fix = "Fix that, and go on with the same command and --resume.";
    throw error instanceof WriteError ? new WriteError(folder.path, error.cause, fix) : error;
  }
}

async function resultsOf<Kind extends Result>(
  experiment: Experiment<Kind>,
  arena: Arena,
  outputs: Outputs,
  folder?: RunFolder,
): Promise<Kind[]> {
  const options = {
    executor: await arena.executorFor(experiment.job, experiment.games),
    outputs,
    signal: arena.options.signal,
  };
  return folder ? playInto(folder, experiment, options) : (await play(experiment, options)).results;
}

function tell(
  args: Args,
  experiment: Experiment<Result>,
  results: readonly Result[],
  folder: string | undefined,
): void {
  const report = reportOf(results);
  if (args.has("json")) printJson(documentOf(experiment, results));
  else print(terminalText(report));
  for (const warning of report.warnings) warn(warning);
  const seconds = results.reduce((sum, { timing }) => sum + timing.seconds, 0);
  const games = results.reduce((sum, { timing }) => sum + timing.gamesPerSecond * timing.seconds, 0);
  if (!args.has("json") && seconds >= 1)
    note(`That took ${seconds.toFixed(1)} s, at ${formatCount(Math.round(games / seconds))} games a second.`);
  if (results.some(({ faulted }) => faulted > 0)) {
    note(
      folder
        ? `${join(folder, FILES.faults)} lists each fault, with the command that replays it.`
        : "Add --out DIR to get each fault listed, with the command that replays it.",
    );
  }
  if (folder === undefined) return;
  if (results[0].partial) note("To go on, give the same command with --resume.");
  (args.has("json") ? note : print)(`\nThe CSV and JSON files are in ${folder}\nThe report is ${join(folder, PAGE)}`);
}

export async function runExperiment<Kind extends Result>(
  args: Args,
  { kind, rules, plan, finish }: LongRun<Kind>,
): Promise<number> {
  const outputs = outputsOf(args, kind);
  const request = requestOf(args, rules, seedOf(args, await storedSeed(args)));
  return withArena(args, async (arena) => {
    const experiment = await plan(request, arena);
    const folder = await claimFolder(args, experiment, outputs);
    try {
      announceSeed(args, request.seed);
      for (const text of experiment.notes) note(text);
      const results = folder?.isComplete(resultName(kind))
        ? ((await readResults(folder.path)) as Kind[])
        : await resultsOf(experiment, arena, outputs, folder);
      if (results.length === 0) {
        if (args.has("json")) printJson({ format: 1, kind, seed: request.seed, partial: true, games: 0 });
        note("Interrupted before any deal was finished.");
        return Exit.interrupted;
      }
      const code = results[0].partial ? Exit.interrupted : (finish?.(results[0], experiment) ?? Exit.done);
      tell(args, experiment, results, folder?.path);
      return code;
    } finally {
      folder?.release();
    }
  });
}
