import type { Estimate } from "../../stats/intervals.js";

export const HALVINGS = 7;
/** Each step of the bisection plays this many times as many deals as a candidate does. */
export const HALVING_SIZE = 4;

type Point = readonly number[];

/**
 * The last stretch to a target win rate. A search can settle on a plateau beside its target, so this halves the way
 * from there to a point that was seen to lie on the target's other side.
 */
export class TargetBisection {
  private above: Point | undefined;
  private below: Point | undefined;

  constructor(private readonly target: number) {}

  note(point: Point, { ci: [low, high] }: Estimate): void {
    if (low > this.target) this.above = point;
    if (high < this.target) this.below = point;
  }

  /** `measure` gives undefined after an interruption. */
  async closeIn(start: Point, measure: (point: Point) => Promise<number | undefined>): Promise<Point> {
    let { above, below } = this;
    let best = { point: start, miss: Number.POSITIVE_INFINITY };
    for (let step = 0, point = start; step <= HALVINGS; step++) {
      const rate = await measure(point);
      if (rate === undefined) break;
      const miss = Math.abs(rate - this.target);
      if (miss < best.miss) best = { point, miss };
      if (rate > this.target) above = point;
      else below = point;
      if (!above || !below) break;
      const other = below;
      point = above.map((value, axis) => (value + other[axis]) / 2);
    }
    return best.point;
  }
}
