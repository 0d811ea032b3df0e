import { type Rng, rngFromStream, Stream, seedKeys } from "../../core/index.js";
import type { TrainingConditions } from "../../learning/model/evaluator.js";
import { Network } from "../../learning/model/network.js";
import { winSums } from "../../runner/tally/measures.js";
import { addCounts, type Tally } from "../../runner/tally/tally.js";
import { estimateRate } from "../../stats/intervals.js";
import { sumTallies } from "../shared/summaries.js";
import type { TrainingCheckpoint } from "./checkpoint.js";
import type { LessonScheduler, Played } from "./lesson-scheduler.js";
import { learnFrom, randomise } from "./optimiser.js";
import type { Schedule } from "./schedule.js";

/** The most recent stages, whose weights the network meets as its earlier selves. */
const EARLIER_SELVES = 8;
/** Of the usual learning rate, for weights that are good already. */
const FINE_TUNING = 0.5;
const Purpose = { start: 0, order: 1, earlier: 2 } as const;

export interface TrainingTable {
  /** Indexes into the job's entrants. The first is the trainee. */
  readonly players: readonly number[];
  /** Of all the games. */
  readonly share: number;
  /** Set where the table's win rate belongs on the curve. */
  readonly opponent?: string;
}

export interface Course {
  readonly conditions: TrainingConditions;
  /** The weights to start from, if not random ones. */
  readonly start?: Float32Array;
  readonly tables: readonly TrainingTable[];
  readonly schedule: Schedule;
}

/**
 * Plays and learns, going on from `saved`, and gives a checkpoint after each stage until it is done or interrupted.
 * While it learns from one round, the workers play the next.
 */
export async function* trainStages(
  course: Course,
  lessons: LessonScheduler,
  saved?: TrainingCheckpoint,
): AsyncGenerator<TrainingCheckpoint> {
  const { schedule, tables, conditions, start } = course;
  const key = seedKeys(lessons.scheduler.job.seed, "training").deck;
  const rngFor = (round: number, purpose: number): Rng => rngFromStream(new Stream().restart(key, round, purpose));
  const network = new Network();
  if (saved) network.state.set(saved.network);
  else if (start) network.weights.set(start);
  else randomise(network, rngFor(0, Purpose.start));
  const caution = start ? FINE_TUNING : 1;
  let { stages = 0, earlier = [network.weights.slice()], curve = [], total } = saved ?? {};

  function play(round: number): Promise<Played | undefined> {
    const batches = schedule
      .dealsInRound(round)
      .map(({ table, firstDeal, deals }) => ({ rules: 0, players: tables[table].players, firstDeal, deals }));
    const self = rngFor(round, Purpose.earlier).pick(earlier);
    return lessons.play(batches, { weights: network.weights.slice(), earlier: self, conditions });
  }

  while (stages < schedule.stages) {
    const [first, end] = [schedule.firstRoundInStage(stages), schedule.firstRoundInStage(stages + 1)];
    const tallies = new Map<number, Tally>();
    let played = await play(first);
    for (let round = first; round < end; round++) {
      if (!played) return;
      for (const [index, { table }] of schedule.dealsInRound(round).entries())
        tallies.set(table, addCounts(tallies.get(table), played.tallies[index]));
      [played] = await Promise.all([
        round + 1 < end ? play(round + 1) : undefined,
        learnFrom(
          { ...conditions, network },
          played.samples,
          caution * schedule.rateAt(round),
          rngFor(round, Purpose.order),
        ),
      ]);
    }
    const games = schedule.gamesBefore(end);
    const points = tables.flatMap(({ opponent }, table) => {
      const tally = tallies.get(table);
      return opponent !== undefined && tally ? [{ games, opponent, winRate: estimateRate(winSums(tally, 0)) }] : [];
    });
    stages++;
    earlier = [...earlier, network.weights.slice()].slice(-EARLIER_SELVES);
    curve = [...curve, ...points];
    total = sumTallies([...(total ? [total] : []), ...tallies.values()]);
    const progress = structuredClone(lessons.scheduler.progress);
    yield { stages, network: network.state.slice(), earlier, curve, progress, total };
  }
}
