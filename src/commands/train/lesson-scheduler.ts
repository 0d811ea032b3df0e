import type { Lesson } from "../../learning/lessons/lesson.js";
import type { Samples } from "../../learning/lessons/samples.js";
import { type Batch, type Executor, type Job, NO_OUTPUTS } from "../../runner/job.js";
import type { Progress } from "../../runner/schedule/progress.js";
import { Scheduler, type SchedulerOptions } from "../../runner/schedule/scheduler.js";
import type { Tally } from "../../runner/tally/tally.js";

export interface Played {
  /** One for each batch. */
  readonly tallies: Tally[];
  /** In game order. */
  readonly samples: Samples[];
}

/** Plays a job's batches with a lesson in every chunk. It keeps no journal: a training has a checkpoint of its own. */
export class LessonScheduler {
  readonly scheduler: Scheduler;
  private lesson: Lesson | undefined;
  private samples: Samples[] = [];

  /** It goes on from `progress`, and adds to it. */
  constructor(job: Job, games: number, progress: Progress, options: Omit<SchedulerOptions, "outputs" | "journal">) {
    const { executor: plain } = options;
    const executor: Executor = {
      capacity: plain.capacity,
      chunkSeconds: plain.chunkSeconds,
      play: (chunk, signal) => plain.play({ ...chunk, lesson: this.lesson }, signal),
      close: () => plain.close(),
    };
    const journal: SchedulerOptions["journal"] = {
      saved: { progress, nextTally: () => undefined },
      addChunk: (_batch, _chunk, { samples }) => samples && this.samples.push(samples as Samples),
      addTally: () => {},
      mark: () => {},
    };
    this.scheduler = new Scheduler(job, games, { ...options, executor, journal, outputs: NO_OUTPUTS });
  }

  /** One call at a time. It gives undefined after an interruption. */
  async play(batches: readonly Batch[], lesson: Lesson): Promise<Played | undefined> {
    const { scheduler } = this;
    this.lesson = lesson;
    this.samples = [];
    const tallies = await scheduler.playAll(batches);
    scheduler.requireAllPlaying("training");
    return scheduler.wasInterrupted ? undefined : { tallies, samples: this.samples };
  }
}
