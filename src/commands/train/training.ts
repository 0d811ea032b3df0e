import { rulesTitle } from "../../core/index.js";
import { MODEL_FORMAT, packWeights, type StoredModel, unpackWeights } from "../../learning/model/model.js";
import { modelText } from "../../learning/model/model-file.js";
import { WEIGHTS } from "../../learning/model/network.js";
import type { Executor, Job } from "../../runner/job.js";
import { noProgress, type Progress } from "../../runner/schedule/progress.js";
import type { SchedulerOptions } from "../../runner/schedule/scheduler.js";
import { winSums } from "../../runner/tally/measures.js";
import type { Tally } from "../../runner/tally/tally.js";
import { estimateRate } from "../../stats/intervals.js";
import { summarizeRun, sumTallies } from "../shared/summaries.js";
import type { TrainingCheckpoint } from "./checkpoint.js";
import { LessonScheduler } from "./lesson-scheduler.js";
import type { ModelStore } from "./model-store.js";
import type { TrainResult } from "./result.js";
import { type Course, Trainer } from "./trainer.js";

export interface TrainingPlan {
  readonly command: string;
  /** What the model's file keeps, so that it brings its rules. */
  readonly kept: object;
  readonly course: Course;
  /** For the confirmation, and for the games that it learns from. */
  readonly job: Job;
  readonly lessonJob: Job;
  readonly pool: readonly { readonly players: readonly number[]; readonly opponent: string }[];
  readonly selfPlay: number;
  /** At each table of the pool. */
  readonly confirmDeals: number;
  readonly games: number;
}

/** Where a training keeps what it has done. */
/** One training, and its confirmation on deals that it has not learned from. */
export class Training {
  constructor(
    private readonly plan: TrainingPlan,
    private readonly executor: Executor,
    private readonly options: Pick<SchedulerOptions, "signal" | "onProgress">,
    private readonly store: ModelStore,
  ) {}

  /** After an interruption it tells of the stages that were finished. */
  async run(): Promise<TrainResult[]> {
    const started = performance.now();
    const saved = this.store.resume();
    const checkpoint = await this.train(saved);
    if (!checkpoint) return [];
    const { plan } = this;
    const lessons = this.schedulerFor(plan.job, checkpoint.progress);
    const isTrained = checkpoint.stages === plan.course.schedule.stages;
    const tallies = isTrained ? await this.confirm(checkpoint, lessons) : undefined;
    const confirmation = tallies?.map((tally, table) => ({
      opponent: plan.pool[table].opponent,
      games: Number(tally.games),
      unfinished: Number(tally.unfinished.sum),
      winRate: estimateRate(winSums(tally, 0)),
    }));
    if (confirmation) this.store.keep(checkpoint, this.modelFileText(checkpoint, confirmation));

    const total = sumTallies([checkpoint.total, ...(tallies ?? [])]);
    total.microseconds = (saved?.total.microseconds ?? 0n) + BigInt(Math.round(1000 * (performance.now() - started)));
    const { timing, ...common } = summarizeRun("train", plan.command, lessons.scheduler, total);
    return [
      {
        ...common,
        partial: !confirmation,
        // A training game that is cut short is no sign of a stalemate.
        unfinished: confirmation?.reduce((sum, { unfinished }) => sum + unfinished, 0) ?? 0,
        rules: plan.job.rules[0],
        tableSize: plan.course.players,
        against: plan.pool.map(({ opponent }) => opponent),
        selfPlay: plan.selfPlay,
        trainingGames: Number(checkpoint.total.games),
        confirmation: confirmation ?? null,
        curve: checkpoint.curve,
        timing,
      },
    ];
  }

  private async train(saved: TrainingCheckpoint | undefined): Promise<TrainingCheckpoint | undefined> {
    const { course, lessonJob } = this.plan;
    const trainer = new Trainer(course, this.schedulerFor(lessonJob, saved?.progress ?? noProgress(lessonJob)), saved);
    while (!trainer.isDone) {
      const checkpoint = await trainer.trainStage();
      if (!checkpoint) break;
      this.store.keep(checkpoint, this.modelFileText(checkpoint));
    }
    return trainer.checkpoint;
  }

  /** It plays the weights as the file rounds them. */
  private async confirm(checkpoint: TrainingCheckpoint, lessons: LessonScheduler): Promise<Tally[] | undefined> {
    const { pool, confirmDeals: deals, course } = this.plan;
    const { layers, players, drawsByChoice } = this.modelAt(checkpoint);
    const batches = pool.map((table) => ({
      rules: 0,
      players: table.players,
      firstDeal: course.schedule.games,
      deals,
    }));
    return (await lessons.play(batches, { weights: unpackWeights(layers), players, drawsByChoice }))?.tallies;
  }

  private schedulerFor(job: Job, progress: Progress): LessonScheduler {
    const { signal, onProgress } = this.options;
    const options = { executor: this.executor, signal, onProgress };
    return new LessonScheduler(job, this.plan.games, structuredClone(progress), options);
  }

  private modelAt({ network }: TrainingCheckpoint): StoredModel {
    const { players, drawsByChoice } = this.plan.course;
    return { format: MODEL_FORMAT, players, drawsByChoice, layers: packWeights(network.subarray(0, WEIGHTS)) };
  }

  private modelFileText(checkpoint: TrainingCheckpoint, confirmation?: TrainResult["confirmation"]): string {
    const { command, job, kept } = this.plan;
    const games = Number(checkpoint.total.games);
    return modelText(this.modelAt(checkpoint), {
      command,
      rules: rulesTitle(job.rules[0]),
      games,
      confirmation,
      ...kept,
    });
  }
}
