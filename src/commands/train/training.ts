import { rulesTitle } from "../../core/index.js";
import { MODEL_FORMAT, packWeights, type StoredModel, unpackModel } from "../../learning/model/model.js";
import { modelText } from "../../learning/model/model-file.js";
import { WEIGHTS } from "../../learning/model/network.js";
import type { Job } from "../../runner/job.js";
import { noProgress, type Progress } from "../../runner/schedule/progress.js";
import type { SchedulerOptions } from "../../runner/schedule/scheduler.js";
import { winSums } from "../../runner/tally/measures.js";
import type { Tally } from "../../runner/tally/tally.js";
import { estimateRate } from "../../stats/intervals.js";
import { summarizeRun, sumTallies } from "../shared/summaries.js";
import { measureSelfPlay } from "./calibration.js";
import type { TrainingCheckpoint } from "./checkpoint.js";
import { LessonScheduler } from "./lesson-scheduler.js";
import type { ModelStore } from "./model-store.js";
import type { TrainResult } from "./result.js";
import { type Course, trainStages } from "./trainer.js";

export interface TrainingPlan extends Course {
  /** What the model's file keeps, so that it brings its rules. */
  readonly kept: object;
  /** For the confirmation, and for the games that it learns from. */
  readonly job: Job;
  readonly lessonJob: Job;
  readonly pool: readonly { readonly players: readonly number[]; readonly opponent: string }[];
  readonly selfPlay: number;
  /** At each table of the pool. */
  readonly confirmDeals: number;
  readonly games: number;
}

function modelAt({ conditions }: Course, { network }: TrainingCheckpoint): StoredModel {
  const { players, drawsByChoice, countsPoints } = conditions;
  const layers = packWeights(network.subarray(0, WEIGHTS), countsPoints);
  return { format: MODEL_FORMAT, players, drawsByChoice, selfPlay: undefined, layers };
}

async function calibrated(plan: TrainingPlan, model: StoredModel): Promise<StoredModel> {
  const { conditions, schedule, lessonJob } = plan;
  const trained = { ...unpackModel(model), matchTo: conditions.matchTo };
  return { ...model, selfPlay: await measureSelfPlay(trained, lessonJob.rules[0], lessonJob.seed, schedule.games) };
}

/** It plays the model as its file has it, on deals that it has not learned from. */
async function confirm(plan: TrainingPlan, model: StoredModel, lessons: LessonScheduler): Promise<Tally[] | undefined> {
  const { pool, confirmDeals: deals, schedule } = plan;
  const { network, ...conditions } = unpackModel(model);
  const batches = pool.map((table) => ({ rules: 0, players: table.players, firstDeal: schedule.games, deals }));
  return (await lessons.play(batches, { weights: network.weights.slice(), conditions }))?.tallies;
}

/** One training, and its confirmation. After an interruption it tells of the stages that were finished. */
export async function runTraining(
  plan: TrainingPlan,
  command: string,
  store: ModelStore,
  options: Omit<SchedulerOptions, "outputs">,
): Promise<TrainResult[]> {
  const { job, lessonJob, pool } = plan;
  const schedulerFor = (job: Job, progress: Progress): LessonScheduler =>
    new LessonScheduler(job, plan.games, structuredClone(progress), options);
  function keep(checkpoint: TrainingCheckpoint, model: StoredModel, confirmation?: TrainResult["confirmation"]): void {
    const training = { command, rules: rulesTitle(job.rules[0]), games: Number(checkpoint.total.games), confirmation };
    store.keep(checkpoint, modelText(model, { ...training, ...plan.kept }));
  }

  const started = performance.now();
  const saved = store.resume();
  let checkpoint = saved;
  for await (checkpoint of trainStages(plan, schedulerFor(lessonJob, saved?.progress ?? noProgress(lessonJob)), saved))
    keep(checkpoint, modelAt(plan, checkpoint));
  if (!checkpoint) return [];

  const lessons = schedulerFor(job, checkpoint.progress);
  const isTrained = checkpoint.stages === plan.schedule.stages;
  const model = isTrained ? await calibrated(plan, modelAt(plan, checkpoint)) : undefined;
  const tallies = model && (await confirm(plan, model, lessons));
  const confirmation = tallies?.map((tally, table) => ({
    opponent: pool[table].opponent,
    games: Number(tally.games),
    unfinished: Number(tally.unfinished.sum),
    winRate: estimateRate(winSums(tally, 0)),
  }));
  if (model && confirmation) keep(checkpoint, model, confirmation);

  const total = sumTallies([checkpoint.total, ...(tallies ?? [])]);
  total.microseconds = (saved?.total.microseconds ?? 0n) + BigInt(Math.round(1000 * (performance.now() - started)));
  const { timing, ...common } = summarizeRun("train", command, lessons.scheduler, total);
  const result = {
    ...common,
    partial: !confirmation,
    // A training game that is cut short is no sign of a stalemate.
    unfinished: confirmation?.reduce((sum, { unfinished }) => sum + unfinished, 0) ?? 0,
    rules: job.rules[0],
    tableSize: plan.conditions.players,
    against: pool.map(({ opponent }) => opponent),
    selfPlay: plan.selfPlay,
    trainingGames: Number(checkpoint.total.games),
    confirmation: confirmation ?? null,
    curve: checkpoint.curve,
    timing,
  };
  return [result];
}
