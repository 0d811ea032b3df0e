import { type Rng, rngFromStream, Stream, seedKeys } from "../../core/index.js";
import type { Lesson } from "../../learning/lessons/lesson.js";
import { Network } from "../../learning/model/network.js";
import { winSums } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { estimateRate } from "../../stats/intervals.js";
import type { TrainingCheckpoint } from "./checkpoint.js";
import type { LessonScheduler, Played } from "./lesson-scheduler.js";
import { learnFrom, randomise } from "./optimiser.js";
import type { Schedule } from "./schedule.js";

/** The most recent stages, whose weights the network meets as its earlier selves. */
const EARLIER_SELVES = 8;
const Purpose = { start: 0, order: 1, earlier: 2 } as const;

export interface TrainingTable {
  /** Indexes into the job's entrants. The first is the trainee. */
  readonly players: readonly number[];
  /** Of all the games. */
  readonly share: number;
  /** Set where the table's win rate belongs on the curve. */
  readonly opponent?: string;
}

export interface Course extends Pick<Lesson, "players" | "drawsByChoice"> {
  readonly tables: readonly TrainingTable[];
  readonly schedule: Schedule;
}

/** Plays and learns, a stage at a time. While it learns from one round, the workers play the next. */
export class Trainer {
  private readonly network = new Network();
  private readonly key;
  /** Undefined before the end of the first stage. */
  checkpoint: TrainingCheckpoint | undefined;

  constructor(
    private readonly course: Course,
    private readonly lessons: LessonScheduler,
    checkpoint: TrainingCheckpoint | undefined,
  ) {
    this.checkpoint = checkpoint;
    this.key = seedKeys(lessons.scheduler.job.seed, "training").deck;
    if (checkpoint) this.network.state.set(checkpoint.network);
    else randomise(this.network, this.rngFor(0, Purpose.start));
  }

  get isDone(): boolean {
    return (this.checkpoint?.stages ?? 0) >= this.course.schedule.stages;
  }

  /** Gives the new checkpoint. After an interruption it gives undefined, and the trainer is of no more use. */
  async trainStage(): Promise<TrainingCheckpoint | undefined> {
    const { network, course } = this;
    const { stages = 0, earlier = [network.weights.slice()], curve = [], total } = this.checkpoint ?? {};
    const tallies = await this.trainRounds(stages, earlier);
    if (!tallies) return undefined;
    const games = course.schedule.gamesBefore(course.schedule.firstRoundInStage(stages + 1));
    const points = course.tables.flatMap(({ opponent }, table) => {
      const tally = tallies.get(table);
      return opponent !== undefined && tally ? [{ games, opponent, winRate: estimateRate(winSums(tally, 0)) }] : [];
    });
    this.checkpoint = {
      stages: stages + 1,
      network: network.state.slice(),
      earlier: [...earlier, network.weights.slice()].slice(-EARLIER_SELVES),
      curve: [...curve, ...points],
      progress: structuredClone(this.lessons.scheduler.progress),
      total: [total, ...tallies.values()].filter((tally) => tally !== undefined).reduce(addCounts, undefined) as Tally,
    };
    return this.checkpoint;
  }

  /** Gives each table's tally. */
  private async trainRounds(stage: number, earlier: readonly Float32Array[]): Promise<Map<number, Tally> | undefined> {
    const { schedule } = this.course;
    const end = schedule.firstRoundInStage(stage + 1);
    const tallies = new Map<number, Tally>();
    let round = schedule.firstRoundInStage(stage);
    for (let played = await this.play(round, earlier); played; round++) {
      for (const [index, { table }] of schedule.dealsInRound(round).entries()) {
        tallies.set(table, addCounts(tallies.get(table), played.tallies[index]));
      }
      [played] = await Promise.all([
        round + 1 < end ? this.play(round + 1, earlier) : undefined,
        learnFrom(this.network, played.samples, schedule.rateAt(round), this.rngFor(round, Purpose.order)),
      ]);
      if (round + 1 === end) return tallies;
    }
    return undefined;
  }

  private play(round: number, selves: readonly Float32Array[]): Promise<Played | undefined> {
    const { schedule, tables, players, drawsByChoice } = this.course;
    const batches = schedule
      .dealsInRound(round)
      .map(({ table, firstDeal, deals }) => ({ rules: 0, players: tables[table].players, firstDeal, deals }));
    const earlier = this.rngFor(round, Purpose.earlier).pick(selves);
    return this.lessons.play(batches, { weights: this.network.weights.slice(), earlier, players, drawsByChoice });
  }

  private rngFor(round: number, purpose: number): Rng {
    return rngFromStream(new Stream().restart(this.key, round, purpose));
  }
}
