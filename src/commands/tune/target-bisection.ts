import type { Estimate } from "../../stats/intervals.js";
import type { Point } from "./param-space.js";

export const HALVINGS = 7;

export interface Ends {
  above?: Point;
  below?: Point;
}

/**
 * The last stretch to a target win rate. A search can settle on a plateau beside its target, so this halves the way
 * from there to a point that was seen to lie on the target's other side.
 */
export class TargetBisection {
  /** The latest points lie nearest, but chance may have put them on the wrong side. The furthest are surer. */
  readonly latest: Ends = {};
  readonly furthest: Ends = {};
  private highest: number;
  private lowest: number;

  constructor(readonly target: number) {
    this.highest = target;
    this.lowest = target;
  }

  note(point: Point, { ci: [low, high] }: Estimate): void {
    const { latest, furthest } = this;
    if (low > this.target) latest.above = point;
    if (high < this.target) latest.below = point;
    if (low > this.highest) [furthest.above, this.highest] = [point, low];
    if (high < this.lowest) [furthest.below, this.lowest] = [point, high];
  }

  async closeIn(start: Point, { above, below }: Ends, measure: (point: Point) => Promise<number>): Promise<Point> {
    let best = { point: start, miss: Number.POSITIVE_INFINITY };
    for (let step = 0, point = start; step <= HALVINGS; step++) {
      const rate = await measure(point);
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
