// CMA-ES with the default constants of Nikolaus Hansen's tutorial (arXiv:1604.00772), on a Cholesky factor.
import type { Rng } from "../core/index.js";
import { cholesky, dot, type Matrix, solveLower, squareMatrix } from "./matrix.js";

/**
 * A sample may lie this far outside the cube, and is then scored on its face, so that most can lie on a bound that is
 * best. Any further and it is pulled in before it is learnt from, or the search would spread without end.
 */
const OVERHANG = 0.1;
const LONGEST_STEP = 0.5;

const clamp = (value: number, overhang: number): number => Math.min(1 + overhang, Math.max(0 - overhang, value));

function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - rng())) * Math.cos(2 * Math.PI * rng());
}

/** Climbs a noisy function on the unit cube: `sample` a generation, score it, and `learn` from the scores. */
export class Optimiser {
  private mean: number[];
  private covariance: Matrix;
  private factor: Matrix;
  private stepPath: number[];
  private shapePath: number[];
  /** The generation, as offsets from the mean, in steps. */
  private offsets: number[][] = [];
  private readonly weights: number[];

  constructor(
    start: readonly number[],
    private step: number,
    private readonly population: number,
    private readonly rng: Rng,
  ) {
    this.mean = [...start];
    this.covariance = squareMatrix(start.length, (row, column) => Number(row === column));
    this.factor = this.covariance;
    this.stepPath = start.map(() => 0);
    this.shapePath = start.map(() => 0);
    const parents = Math.floor(population / 2);
    const weights = Array.from({ length: parents }, (_, rank) => Math.log((parents + 0.5) / (rank + 1)));
    const total = weights.reduce((sum, weight) => sum + weight);
    this.weights = weights.map((weight) => weight / total);
  }

  /** The best guess so far. */
  get centre(): number[] {
    return this.mean.map((value) => clamp(value, 0));
  }

  sample(): number[][] {
    const { mean, step, factor } = this;
    const points = Array.from({ length: this.population }, () => {
      const draw = mean.map(() => normal(this.rng));
      return factor.map((row, axis) => clamp(mean[axis] + step * dot(row, draw), OVERHANG));
    });
    this.offsets = points.map((point) => point.map((value, axis) => (value - mean[axis]) / step));
    return points.map((point) => point.map((value) => clamp(value, 0)));
  }

  /** `scores` follow the last sample. Higher is better, and only their order counts. */
  learn(scores: readonly number[]): void {
    // If all candidates tie, the only thing to learn is that the search must look further out.
    if (scores.every((score) => score === scores[0])) {
      this.step = Math.min(LONGEST_STEP, this.step * 1.4);
      return;
    }
    const { weights } = this;
    const size = this.mean.length;
    const parents = [...scores.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, weights.length)
      .map((index) => this.offsets[index]);
    const move = this.mean.map((_, axis) => this.weighted(parents.map((offsets) => offsets[axis])));
    this.mean = this.mean.map((value, axis) => value + this.step * move[axis]);

    const mass = 1 / dot(weights, weights);
    const follow = (path: number[], rate: number, towards: number[]): number[] =>
      path.map((value, axis) => (1 - rate) * value + Math.sqrt(rate * (2 - rate) * mass) * towards[axis]);
    const stepRate = (mass + 2) / (size + mass + 5);
    this.stepPath = follow(this.stepPath, stepRate, solveLower(this.factor, move));
    this.shapePath = follow(this.shapePath, (4 + mass / size) / (size + 4 + (2 * mass) / size), move);
    this.reshape(parents, mass);

    const damping = 1 + 2 * Math.max(0, Math.sqrt((mass - 1) / (size + 1)) - 1) + stepRate;
    const usualLength = Math.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size));
    const excess = Math.sqrt(dot(this.stepPath, this.stepPath)) / usualLength - 1;
    this.step = Math.min(LONGEST_STEP, this.step * Math.exp((stepRate / damping) * excess));
    // Outside the cube all scores tie, so the mean stays where some samples still fall inside.
    this.mean = this.mean.map((value, axis) => clamp(value, (this.step * Math.sqrt(this.covariance[axis][axis])) / 2));
  }

  /** The mean of a value of each parent, in which the better count for more. */
  private weighted(values: readonly number[]): number {
    return dot(this.weights, values);
  }

  private reshape(parents: readonly number[][], mass: number): void {
    const { covariance, shapePath } = this;
    const size = shapePath.length;
    const byPath = 2 / ((size + 1.3) * (size + 1.3) + mass);
    const byParents = Math.min(1 - byPath, (2 * (mass - 1.75 + 1 / mass)) / ((size + 2) * (size + 2) + mass));
    this.covariance = squareMatrix(
      size,
      (row, column) =>
        (1 - byPath - byParents) * covariance[row][column] +
        byPath * shapePath[row] * shapePath[column] +
        byParents * this.weighted(parents.map((offsets) => offsets[row] * offsets[column])),
    );
    this.factor = cholesky(this.covariance);
  }
}
