import type { Entrant, Source } from "../../bots/entrant.js";
import type { Strategy } from "../../bots/strategy.js";
import type { OpenLesson } from "../../runner/table/play-chunk.js";
import type { TrainingConditions } from "../model/evaluator.js";
import { createModel } from "../model/model.js";
import { Network } from "../model/network.js";
import { Learner } from "./learner.js";
import { SampleBuffer, type Samples } from "./samples.js";

/** The weights for a chunk in which a network that is being trained has seats. */
export interface Lesson {
  readonly conditions: TrainingConditions;
  readonly weights: Float32Array;
  /** Those of an earlier self. Without them the network only plays its best, and gives no samples. */
  readonly earlier?: Float32Array;
}

function lessonEntrant(label: string): Entrant {
  return { label, source: { kind: "builtin", name: `(${label})`, folder: "" }, hash: label, specs: {}, params: {} };
}

/** These two entrants have no code of their own: a chunk's lesson plays them. */
export const TRAINEE = lessonEntrant("model");
export const EARLIER_SELF = lessonEntrant("earlier selves");

/** A network's memory is slow to make and to collect, so it is used again. */
const spare: { own: Network; earlier: Network; samples: SampleBuffer }[] = [];

/** One chunk's use of a lesson. */
class LessonPlay implements OpenLesson {
  private readonly kit = spare.pop() ?? { own: new Network(), earlier: new Network(), samples: new SampleBuffer() };

  constructor(private readonly lesson: Lesson) {
    this.kit.own.weights.set(lesson.weights);
    this.kit.earlier.weights.set(lesson.earlier ?? []);
  }

  strategyFor({ kind, name }: Source): Strategy | undefined {
    const { lesson, kit } = this;
    const isTrainee = name === TRAINEE.source.name;
    if (kind !== "builtin" || !(isTrainee || name === EARLIER_SELF.source.name)) return undefined;
    const trained = { ...lesson.conditions, network: isTrainee ? kit.own : kit.earlier };
    if (isTrainee && lesson.earlier)
      return { create: ({ rules, rng }) => new Learner(trained, rules, rng, kit.samples) };
    return { create: createModel(() => trained).player };
  }

  finish(): Samples {
    spare.push(this.kit);
    return this.kit.samples.take();
  }
}

export const openLesson = (lesson: unknown): OpenLesson => new LessonPlay(lesson as Lesson);
